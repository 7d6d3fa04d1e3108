#include "core/surface/hit_mask.h"

#include <bit>

namespace tabard {

HitMask::HitMask(const SurfaceView& picture, Pixel key)
    : size_(picture.size), words_(partsCovering(size_.width, 64) + 1), bits_(words_ * size_.height)
{
    forEachPoint(size_, [&](Point p, std::size_t) {
        if (((picture.at(p) ^ key) & picture.format.usedBits()) != 0)
            bits_[p.y * words_ + p.x / 64] |= std::uint64_t{1} << p.x % 64;
    });
}

std::uint64_t HitMask::bitsAt(Point p) const
{
    const std::size_t word = p.y * words_ + p.x / 64;
    const int shift = p.x % 64;
    return bits_[word] >> shift | bits_[word + 1] << 1 << (63 - shift);
}

std::optional<Point> HitMask::contact(Point at, const HitMask& other, Point otherAt) const
{
    const Rect both = Rect::at(at, size_).intersected(Rect::at(otherAt, other.size_));
    for (Point p = both.origin(); p.y < both.bottom(); ++p.y)
        for (p.x = both.x; p.x < both.right(); p.x += 64)
            if (const std::uint64_t shared = bitsAt(p - at) & other.bitsAt(p - otherAt); shared != 0)
                return Point{p.x + std::countr_zero(shared), p.y};
    return std::nullopt;
}

std::optional<Point> HitMask::solidIn(Rect area) const
{
    area = area.intersected(Rect::of(size_));
    for (Point p = area.origin(); p.y < area.bottom(); ++p.y)
        for (p.x = area.x; p.x < area.right(); p.x += 64)
            if (const int skipped = std::countr_zero(bitsAt(p)); skipped < std::min(area.right() - p.x, 64))
                return Point{p.x + skipped, p.y};
    return std::nullopt;
}

} // namespace tabard
