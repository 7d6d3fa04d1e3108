#pragma once

#include "core/surface/surface.h"

namespace tabard {

/// A stretch, which mirrors if it is negative, and then a clockwise turn. Both are about a pivot.
struct Warp {
    double degrees = 0;
    double across = 1;
    double down = 1;

    /// Where an area lands, with both counted from the pivot.
    Rect boundsOf(Rect area) const;
    friend bool operator==(const Warp&, const Warp&) = default;
};

/// Draws the source so that its `pivot`, which may lie outside it, lands on `at`. Each pixel is the nearest
/// of the source's; those that are `key`, or that the source does not cover, stay as they are. Both surfaces
/// have one format, and the rules at the top of blit.h hold. A stretch below 1/1024 draws nothing.
void blitWarped(const MutableView& target, const SurfaceView& source, Point at, Point pivot, const Warp& warp,
                std::optional<Pixel> key = {});

} // namespace tabard
