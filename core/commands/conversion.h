#pragma once

#include "core/commands/project_sprite.h"
#include "core/io/sheet_export.h"

namespace tabard {

/// What a recipe makes, ready to be written.
struct Conversion {
    std::vector<OutputFile> files;
    Stamps inputs;
    Notes notes;
};

/// `project` may be null.
Result<Conversion> convertIn(const Project* project, const Recipe& recipe);

/// Of a sprite that is loaded already, by the output's name. The recipe's source only gives it a name.
Result<std::vector<OutputFile>> exportSprite(const SpritePtr& sprite, const Recipe& recipe, Notes& notes);
/// The files that it reads, as far as that is known without decoding any picture.
std::vector<Path> inputsOf(const Project* project, const Recipe& recipe);

/// The sprite comes back with one more team if a colour was asked for.
Result<std::pair<SpritePtr, ExportSettings>> settingsFor(const SpritePtr& sprite, const Recipe& recipe);
/// The other way: all of a recipe but its source and output. The frames are all, or a tag's.
Recipe recipeFor(const Sprite& sprite, const ExportSettings& settings);

} // namespace tabard
