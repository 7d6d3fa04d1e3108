#pragma once

#include "core/model/recipe.h"
#include "core/model/result.h"

#include <span>

namespace tabard {

/// A part of a recipe, as the command line and project files spell it.
struct Option {
    enum class Section : std::uint8_t { Reading, Editing, Drawing, Sheet, Atlas };
    /// A flag takes any text as yes. A list may be given many times.
    enum class Kind : std::uint8_t { Flag, Number, Text, List };

    Section section = Section::Reading;
    std::string_view name;
    Kind kind = Kind::Text;
    std::string shape;
    const char* help = "";
    /// False if the text is not such a value.
    std::function<bool(Recipe&, std::string_view)> set;
    /// Nothing if the recipe leaves it as it usually is.
    std::function<std::vector<std::string>(const Recipe&)> given;
};

/// Section by section.
std::span<const Option> recipeOptions();

/// An option that would be ignored is a mistake to report. `joined` files become the frames of one sprite.
Result<> checkUsage(const Source& source, bool joined);
Result<> checkUsage(const Recipe& recipe);

} // namespace tabard
