#pragma once

#include "core/model/result.h"
#include "core/model/texture.h"

#include <variant>

namespace tabard {

/// One value of a scene or a texture, as its file, the inspector and the console all know it. It points into
/// the document that it was made from.
struct Field {
    struct Choice {
        /// An enum's.
        std::uint8_t* number = nullptr;
        std::vector<std::pair<std::string_view, Message>> options;
    };
    /// What a text names.
    enum class Names : std::uint8_t { Nothing, Tag, Team, Actor, Block, View };

    std::string_view id;
    Message label;
    std::variant<bool*, int*, double*, std::string*, Rgba*, Path*, std::vector<Size>*, Choice> value;
    double least = -1e6;
    double most = 1e6;
    Names names = Names::Nothing;
    /// False while the other values give it nothing to do.
    bool applies = true;

    /// Paths are spelt from `folder`, unless that is empty.
    std::string text(const Path& folder) const;
    /// Fails, saying what it must be, and then changes nothing.
    Result<> set(std::string_view text, const Path& folder) const;
};

using Fields = std::vector<Field>;

} // namespace tabard
