#pragma once

#include "core/model/draft.h"
#include "core/model/result.h"

namespace tabard {

/// In an indexed sprite this changes every pixel that has the index.
void setPaletteColour(Draft& draft, std::uint8_t index, Rgba colour);

/// A full palette gives up an unused entry that repeats an earlier one, as the padding in many files does.
Result<> addPaletteColour(Draft& draft, Rgba colour);

/// An empty sprite of one frame, with the starting palette. If it is indexed, entry 0 is transparent.
Result<Sprite> newSprite(Size size, ColourMode mode, std::string layerName);

} // namespace tabard
