#pragma once

#include "core/surface/surface.h"

#include <vector>

namespace tabard {

/// Which pixels of a picture are solid, a bit each, for collisions by pixel.
class HitMask {
public:
    HitMask() = default;
    /// Those that are not `key`.
    HitMask(const SurfaceView& picture, Pixel key);

    Size size() const { return size_; }
    /// A pixel that is solid in both, with their top left corners at those places; nothing if there is none.
    std::optional<Point> contact(Point at, const HitMask& other, Point otherAt) const;

    /// A solid pixel in that part of it; nothing if there is none.
    std::optional<Point> solidIn(Rect area) const;

private:
    /// The 64 pixels from `p` to the right.
    std::uint64_t bitsAt(Point p) const;

    Size size_;
    /// In a row, with one to spare.
    std::size_t words_ = 0;
    std::vector<std::uint64_t> bits_;
};

} // namespace tabard
