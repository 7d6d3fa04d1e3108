#include "core/surface/pixel_format.h"

#include <algorithm>

namespace tabard {

Pixel PixelFormat::pack(Rgba colour) const
{
    const auto values = std::bit_cast<std::array<std::uint8_t, 4>>(colour);
    Pixel pixel = fillerBits();
    for (int c = 0; c < 4; ++c)
        pixel |= Rescale::between(8, channel(c).bits)(values[c]) << channel(c).shift;
    return pixel;
}

Rgba PixelFormat::unpack(Pixel pixel) const
{
    std::array<std::uint8_t, 4> values{};
    for (int c = 0; c < 4; ++c) {
        const Pixel field = (pixel & masks_[c]) >> channel(c).shift;
        values[c] = static_cast<std::uint8_t>(Rescale::between(channel(c).bits, 8)(field));
    }
    const auto colour = std::bit_cast<Rgba>(values);
    return hasAlpha() ? colour : colour.opaque();
}

std::string_view nameOf(const PixelFormat& format)
{
    const auto* found = std::ranges::find(displayFormats, format, &NamedFormat::format);
    return found == displayFormats.end() ? std::string_view() : found->name;
}

} // namespace tabard
