#pragma once

#include "core/model/sprite.h"
#include "core/surface/surface.h"

namespace tabard {

/// A sheet for each team of an RGBA sprite, which all have the same indices and differ in their palettes.
/// They lose nothing. There are none if the frames have more than 256 texels. `grid` is columns and rows.
std::optional<std::vector<Surface>> indexedTeamSheets(const Sprite& sprite, FrameRange frames, Size grid);

} // namespace tabard
