#pragma once

#include "core/model/draft.h"
#include "core/model/texel_map.h"

namespace tabard {

/// For each region, the art that it masks in the exported layers, as unmasked texels weighted by coverage.
std::vector<TexelTally> maskedArt(const Sprite& sprite);

/// Measures each region that is `fitted` from the art that it masks in the visible layers: its ramp is
/// those colours from dark to light, and its midtone is their median lightness.
void fitRegions(Draft& draft);

} // namespace tabard
