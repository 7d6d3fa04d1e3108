#pragma once

#include "core/surface/surface.h"

namespace tabard {

/// Magnifies what the target holds around `centre`. Where x² + y² < radius² - strength², the pixel at (x, y)
/// from the centre comes from m (x, y), with m = strength / sqrt(radius² - x² - y²).
void applyLens(const MutableView& target, Point centre, int radius, int strength);

/// Moves every pixel towards the colour by its alpha. The target is not indexed: fade its palette instead.
void fade(const MutableView& target, Rgba colour);
Palette faded(const Palette& palette, Rgba colour);

/// Stars in three groups, which scroll at one, two and three times the speed and repeat without end.
struct Starfield {
    /// So many in each area of this size.
    int count = 0;
    Size period;
    std::uint32_t seed = 1;
    /// From the slowest group to the fastest.
    std::array<Pixel, 3> colours{};
};

/// The slowest group is moved by (x, y).
void drawStars(const MutableView& target, const Starfield& stars, double x, double y);

} // namespace tabard
