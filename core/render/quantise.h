#pragma once

#include "core/surface/colour.h"

#include <span>
#include <vector>

namespace tabard {

struct WeightedColour {
    Rgba colour;
    std::int64_t weight = 1;
};

/// At most `count` (1 to 256) distinct colours that stand for all of `colours` with the least error
/// that it can find. If there are no more than that, they come back exactly, in their order.
std::vector<Rgba> quantise(std::span<const WeightedColour> colours, int count);

/// Orders colours as an artist would lay them out: greys, then hue by hue, each from dark to light.
void sortByHue(std::vector<Rgba>& colours);

} // namespace tabard
