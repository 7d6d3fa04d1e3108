#pragma once

#include "core/model/sprite.h"

namespace tabard {

/// The sprite's regions, with each that is `fitted` measured from the art that it masks: its ramp is
/// those colours from dark to light, and its midtone is their median lightness.
std::vector<Region> fittedRegions(const Sprite& sprite);

} // namespace tabard
