#pragma once

#include "core/surface/geometry.h"

namespace tabard {

/// Bayer's 8x8 threshold at a pixel, between 0 and 1. It is tied to the canvas, so it does not crawl.
constexpr double bayerThreshold(Point p)
{
    int rank = 0;
    for (int bit = 0; bit < 3; ++bit)
        rank = rank << 2 | ((p.x ^ p.y) >> bit & 1) << 1 | (p.y >> bit & 1);
    return (rank + 0.5) / 64;
}

} // namespace tabard
