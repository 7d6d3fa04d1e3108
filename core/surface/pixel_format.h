#pragma once

#include "core/surface/colour.h"

#include <array>
#include <optional>
#include <string_view>

namespace tabard {

/// The bits of one pixel in some format, as a little-endian value.
using Pixel = std::uint32_t;

/// A run of adjacent bits in a pixel; `bits` is 0 for a channel that the format lacks.
struct Channel {
    int shift = 0;
    int bits = 0;
};

/// How a pixel of 1 to 4 bytes holds a colour: as a palette index, or in channels given by masks.
///
/// A channel is narrowed by dropping low bits and widened by repeating its top bits. Unused bits are
/// written as 0, except that a wholly unused byte of a 4-byte pixel is 255.
class PixelFormat {
public:
    /// Red, green, blue and alpha.
    using Masks = std::array<Pixel, 4>;
    static constexpr int alphaChannel = 3;
    static constexpr int maxChannelBits = 16;

    /// The 8-bit indexed format.
    constexpr PixelFormat() = default;

    /// Nothing unless each mask is one run of at most 16 bits inside the pixel, no two overlap, and
    /// there is some colour.
    static constexpr std::optional<PixelFormat> fromMasks(int bytesPerPixel, Masks masks)
    {
        if (bytesPerPixel < 1 || bytesPerPixel > 4 || (masks[0] | masks[1] | masks[2]) == 0)
            return std::nullopt;
        Pixel taken = 0;
        for (const Pixel mask : masks) {
            const int bits = std::popcount(mask);
            const bool oneRun = mask == 0 || std::countl_zero(mask) + bits + std::countr_zero(mask) == 32;
            const bool inside = 32 - std::countl_zero(mask) <= 8 * bytesPerPixel;
            if (!oneRun || !inside || bits > maxChannelBits || (mask & taken) != 0)
                return std::nullopt;
            taken |= mask;
        }
        PixelFormat format;
        format.bytesPerPixel_ = bytesPerPixel;
        format.masks_ = masks;
        return format;
    }

    constexpr int bytesPerPixel() const { return bytesPerPixel_; }
    constexpr int bitsPerPixel() const { return 8 * bytesPerPixel_; }
    constexpr const Masks& masks() const { return masks_; }
    constexpr Pixel colourBits() const { return masks_[0] | masks_[1] | masks_[2]; }
    constexpr bool indexed() const { return colourBits() == 0; }
    constexpr bool hasAlpha() const { return masks_[alphaChannel] != 0; }

    /// The bits that tell one pixel from another.
    constexpr Pixel usedBits() const { return indexed() ? 0xFF : colourBits() | masks_[alphaChannel]; }

    /// The unused bits that are written as 1.
    constexpr Pixel fillerBits() const
    {
        Pixel filler = 0;
        for (Pixel byte = 0xFF; bytesPerPixel_ == 4 && byte != 0; byte <<= 8)
            filler |= (usedBits() & byte) == 0 ? byte : 0;
        return filler;
    }

    constexpr Channel channel(int number) const
    {
        const Pixel mask = masks_[number];
        return mask == 0 ? Channel{} : Channel{std::countr_zero(mask), std::popcount(mask)};
    }

    /// For formats that are not indexed.
    Pixel pack(Rgba colour) const;
    Rgba unpack(Pixel pixel) const;

    friend constexpr bool operator==(const PixelFormat& a, const PixelFormat& b)
    {
        return a.bytesPerPixel_ == b.bytesPerPixel_ && a.masks_[0] == b.masks_[0] &&
               a.masks_[1] == b.masks_[1] && a.masks_[2] == b.masks_[2] && a.masks_[3] == b.masks_[3];
    }

private:
    int bytesPerPixel_ = 1;
    Masks masks_{};
};

/// Changes a channel's width: the result is `value * factor >> shift`.
struct Rescale {
    Pixel factor = 0;
    int shift = 0;

    static constexpr Rescale between(int fromBits, int toBits)
    {
        Rescale rescale;
        int filled = 0;
        for (; fromBits > 0 && filled < toBits; filled += fromBits)
            rescale.factor |= Pixel{1} << filled;
        rescale.shift = filled > toBits ? filled - toBits : 0;
        return rescale;
    }
    constexpr Pixel operator()(Pixel value) const { return value * factor >> shift; }
};

/// A name lists the channels from the top bit down: rgb888 is the bytes B, G, R.
namespace formats {
inline constexpr PixelFormat index8;
inline constexpr PixelFormat rgb555 = *PixelFormat::fromMasks(2, {0x7C00, 0x03E0, 0x001F, 0});
inline constexpr PixelFormat bgr555 = *PixelFormat::fromMasks(2, {0x001F, 0x03E0, 0x7C00, 0});
inline constexpr PixelFormat rgb565 = *PixelFormat::fromMasks(2, {0xF800, 0x07E0, 0x001F, 0});
inline constexpr PixelFormat bgr565 = *PixelFormat::fromMasks(2, {0x001F, 0x07E0, 0xF800, 0});
inline constexpr PixelFormat rgb888 = *PixelFormat::fromMasks(3, {0xFF0000, 0xFF00, 0xFF, 0});
inline constexpr PixelFormat bgr888 = *PixelFormat::fromMasks(3, {0xFF, 0xFF00, 0xFF0000, 0});
inline constexpr PixelFormat xrgb8888 = *PixelFormat::fromMasks(4, {0xFF0000, 0xFF00, 0xFF, 0});
inline constexpr PixelFormat xbgr8888 = *PixelFormat::fromMasks(4, {0xFF, 0xFF00, 0xFF0000, 0});
inline constexpr PixelFormat argb8888 = *PixelFormat::fromMasks(4, {0xFF0000, 0xFF00, 0xFF, 0xFF000000});
/// The layout of Rgba.
inline constexpr PixelFormat abgr8888 = *PixelFormat::fromMasks(4, {0xFF, 0xFF00, 0xFF0000, 0xFF000000});
} // namespace formats

struct NamedFormat {
    std::string_view name;
    PixelFormat format;
};

/// The formats that an emulated display can have.
inline constexpr std::array<NamedFormat, 10> displayFormats{{
    {"index8", formats::index8},
    {"rgb555", formats::rgb555},
    {"bgr555", formats::bgr555},
    {"rgb565", formats::rgb565},
    {"bgr565", formats::bgr565},
    {"rgb888", formats::rgb888},
    {"bgr888", formats::bgr888},
    {"xrgb8888", formats::xrgb8888},
    {"xbgr8888", formats::xbgr8888},
    {"argb8888", formats::argb8888},
}};

/// Empty for a format that is not among displayFormats.
std::string_view nameOf(const PixelFormat& format);

} // namespace tabard
