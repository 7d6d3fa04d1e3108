#pragma once

#include "core/io/picture.h"
#include "core/io/slicing.h"

namespace tabard {

struct RegularSheet {
    PicturePtr picture;
    Slicing slicing;
};

/// Finds the sprites of an irregular sheet, and lays them out again in equal cells, row by row as they were,
/// each standing in the middle of its cell's floor. Small loose parts go with the sprite nearest to them.
Result<RegularSheet> gatherSprites(const Picture& picture, std::optional<Rgba> key);

} // namespace tabard
