#pragma once

#include "core/surface/blit.h"

#include <cmath>

// What the surface core must do, written as plainly as possible and sharing no arithmetic with it.

namespace tabard::test::reference {

/// The bits of `mask` in `pixel`, from the top down and repeated as needed, written into `into`.
inline Pixel moveChannel(Pixel pixel, Pixel mask, Pixel into)
{
    const int top = 31 - std::countl_zero(mask);
    Pixel result = 0;
    for (int bit = 31, taken = 0; bit >= 0 && mask != 0; --bit)
        if ((into >> bit & 1) != 0)
            result |= (pixel >> (top - taken++ % std::popcount(mask)) & 1) << bit;
    return result;
}

inline Pixel converted(Pixel pixel, const PixelFormat& from, const PixelFormat& to)
{
    Pixel result = from.hasAlpha() ? 0 : to.masks()[3];
    for (int c = 0; c < 4; ++c)
        result |= moveChannel(pixel, from.masks()[c], to.masks()[c]);
    for (int byte = 0; byte < 4 && to.bytesPerPixel() == 4; ++byte)
        if ((to.usedBits() >> 8 * byte & 0xFF) == 0)
            result |= 0xFFU << 8 * byte;
    return result;
}

inline Pixel blended(Pixel below, const PixelFormat& format, Rgba above)
{
    const Rgba old = Rgba::fromBits(converted(below, format, formats::abgr8888));
    const double top = above.a * 255.0;
    const double bottom = old.a * (255.0 - above.a);
    const auto average = [&](int from, int to) {
        return static_cast<std::uint8_t>(
            std::lrint(static_cast<float>((to * top + from * bottom) / (top + bottom))));
    };
    const Rgba result = above.a == 0
                            ? old
                            : Rgba{average(old.r, above.r), average(old.g, above.g), average(old.b, above.b),
                                   static_cast<std::uint8_t>(std::lrint((top + bottom) / 255))};
    return converted(result.bits(), formats::abgr8888, format);
}

/// Sets each target pixel that the source covers to `result(source point, old pixel)`.
template <class Function>
void draw(const MutableView& target, Size source, Point at, Flip flip, const Function& result)
{
    forEachPoint(source, [&](Point offset, std::size_t) {
        const Point from{
            flip == Flip::Horizontal || flip == Flip::Both ? source.width - 1 - offset.x : offset.x,
            flip == Flip::Vertical || flip == Flip::Both ? source.height - 1 - offset.y : offset.y};
        if (Rect::of(target.size).contains(at + offset))
            target.set(at + offset, result(from, target.at(at + offset)));
    });
}

} // namespace tabard::test::reference
