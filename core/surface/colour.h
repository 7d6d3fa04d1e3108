#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>

namespace tabard {

static_assert(std::endian::native == std::endian::little, "Pixel values are little-endian in memory");

/// An sRGB colour with straight (not premultiplied) alpha. In memory it is one abgr8888 pixel.
struct Rgba {
    std::uint8_t r = 0;
    std::uint8_t g = 0;
    std::uint8_t b = 0;
    std::uint8_t a = 0;

    /// The opaque colour 0xRRGGBB.
    static constexpr Rgba hex(std::uint32_t rgb)
    {
        return {static_cast<std::uint8_t>(rgb >> 16), static_cast<std::uint8_t>(rgb >> 8),
                static_cast<std::uint8_t>(rgb), 255};
    }
    static constexpr Rgba grey(std::uint8_t level) { return {level, level, level, 255}; }
    static constexpr Rgba fromBits(std::uint32_t bits) { return std::bit_cast<Rgba>(bits); }

    constexpr std::uint32_t bits() const { return std::bit_cast<std::uint32_t>(*this); }
    constexpr Rgba withAlpha(std::uint8_t alpha) const { return {r, g, b, alpha}; }
    constexpr Rgba opaque() const { return withAlpha(255); }

    /// Whether the colour is drawn where transparency is all or nothing, as with a colour key.
    constexpr bool solid() const { return a >= 128; }

    /// The grey level by BT.601 weights. A grey is its own level.
    constexpr std::uint8_t luma() const
    {
        return static_cast<std::uint8_t>((299 * r + 587 * g + 114 * b + 500) / 1000);
    }

    friend constexpr bool operator==(Rgba x, Rgba y) { return x.bits() == y.bits(); }
};

/// `from` moved towards `to` by amount / 255, rounded to nearest.
constexpr std::uint8_t mix(std::uint8_t from, std::uint8_t to, std::uint8_t amount)
{
    return static_cast<std::uint8_t>((from * (255 - amount) + to * amount + 127) / 255);
}

/// Mixes red, green and blue; the alpha is that of `from`.
constexpr Rgba mix(Rgba from, Rgba to, std::uint8_t amount)
{
    return {mix(from.r, to.r, amount), mix(from.g, to.g, amount), mix(from.b, to.b, amount), from.a};
}

/// Each channel times the other's, alpha too.
constexpr Rgba multiplied(Rgba x, Rgba y)
{
    return {mix(0, x.r, y.r), mix(0, x.g, y.g), mix(0, x.b, y.b), mix(0, x.a, y.a)};
}

/// The largest difference in red, green or blue.
constexpr int channelGap(Rgba x, Rgba y)
{
    return std::max({x.r - y.r, y.r - x.r, x.g - y.g, y.g - x.g, x.b - y.b, y.b - x.b});
}

/// Weights of red, green, blue and alpha in colourDistance().
inline constexpr int distanceWeights[4] = {3, 6, 2, 4};

/// A squared distance weighted towards what the eye notices.
constexpr int colourDistance(Rgba x, Rgba y)
{
    const int differences[4] = {x.r - y.r, x.g - y.g, x.b - y.b, x.a - y.a};
    int sum = 0;
    for (int c = 0; c < 4; ++c)
        sum += distanceWeights[c] * differences[c] * differences[c];
    return sum;
}

} // namespace tabard
