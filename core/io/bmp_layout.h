#pragma once

#include "core/surface/pixel_format.h"

// What the BMP reader and writer both know about the format.

namespace tabard::bmp {

inline constexpr std::uint32_t fileHeaderSize = 14;
inline constexpr std::uint32_t coreHeaderSize = 12;
inline constexpr std::uint32_t infoHeaderSize = 40;
inline constexpr std::uint32_t v4HeaderSize = 108;

// NOLINTNEXTLINE(performance-enum-size): as wide as the field in the file
enum Compression : std::uint32_t { None, Rle8, Rle4, BitFields, Jpeg, Png, AlphaBitFields };

constexpr std::size_t pitch(int width, int bitsPerPixel)
{
    return (static_cast<std::size_t>(width) * bitsPerPixel + 31) / 32 * 4;
}

/// What a depth means in a file with no bit fields.
constexpr PixelFormat plainFormat(int bitsPerPixel)
{
    if (bitsPerPixel <= 8)
        return formats::index8;
    return bitsPerPixel == 16 ? formats::rgb555 : bitsPerPixel == 24 ? formats::rgb888 : formats::xrgb8888;
}

} // namespace tabard::bmp
