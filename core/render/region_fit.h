#pragma once

#include "core/model/draft.h"

namespace tabard {

/// Measures each region that is `fitted` from the art that it masks in the visible layers: its ramp is
/// those colours from dark to light, and its midtone is their median lightness.
void fitRegions(Draft& draft);

} // namespace tabard
