#pragma once

#include "core/surface/pixel_format.h"

namespace tabard::kernels {

/// The three channels of a 16-bit format, in the order of another format's first three bytes.
using HighColour = std::array<Channel, 3>;

/// Nothing unless `format` has two bytes, no alpha and channels of under 8 bits, and `bytes` has its colours
/// in its first three bytes.
inline std::optional<HighColour> highColourOf(const PixelFormat& format, const PixelFormat& bytes)
{
    if (format.bytesPerPixel() != 2 || format.hasAlpha() || bytes.colourBits() != 0xFFFFFF ||
        (bytes.hasAlpha() && bytes.usedBits() != ~Pixel{0}))
        return std::nullopt;
    HighColour channels;
    for (int c = 0; c < 3; ++c) {
        // PixelFormat::channel() counts bits through a library call, which would show in a small blit.
        const int low = std::countr_zero(format.masks()[c]);
        const Channel channel{low, 32 - std::countl_zero(format.masks()[c]) - low};
        const int shift = std::countr_zero(bytes.masks()[c]) & 24;
        if (channel.bits < 1 || channel.bits > 7 || bytes.masks()[c] != 0xFFU << shift)
            return std::nullopt;
        channels[shift / 8] = channel;
    }
    return channels;
}

} // namespace tabard::kernels
