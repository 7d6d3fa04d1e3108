#pragma once

#include "core/surface/colour.h"

#include <algorithm>

// How engines and real games turn a colour of the art into a team's. Alpha is always the art's.

namespace tabard {

/// The art times the team's colour, by coverage.
Rgba multiplyColour(Rgba art, Rgba team, std::uint8_t coverage);

/// The art's grey level times the player's colour, by coverage.
Rgba widelandsColour(Rgba art, Rgba player, std::uint8_t coverage);

constexpr std::uint8_t brightestChannel(Rgba colour)
{
    return std::max({colour.r, colour.g, colour.b});
}

/// The art's brightest channel times the player's colour, in linear light.
Rgba openRaColour(Rgba art, Rgba player);

constexpr int wesnothLevel(Rgba colour)
{
    return (colour.r + colour.g + colour.b) / 3;
}

struct WesnothRange {
    Rgba darkest;
    Rgba middle;
    Rgba lightest;
};

/// `pivot` is the key that becomes the middle of the range; the others go by their wesnothLevel().
Rgba wesnothColour(Rgba key, Rgba pivot, const WesnothRange& range);

/// The brightness at which a step of an OpenTTD company's ramp shows as it is.
inline constexpr int neutralBrightness = 128;

/// The step at that brightness. What a channel cannot hold whitens the others.
Rgba openTtdColour(Rgba step, int brightness);

} // namespace tabard
