#pragma once

#include "core/surface/colour.h"

#include <algorithm>

// The arithmetic that turns a colour of the art into a team's. Alpha is always the art's.

namespace tabard {

/// Below this a grey is black in a 5-bit channel, and would drop out of a clan mask.
inline constexpr std::uint8_t darkestClanGrey = 8;

constexpr std::uint8_t clanGrey(Rgba art)
{
    return std::max(art.luma(), darkestClanGrey);
}

/// The art's grey level AND the team's colour. Narrowing drops low bits, so the result is the same
/// whether the AND is done before it or after.
constexpr Rgba clanColour(Rgba art, Rgba team)
{
    return Rgba::fromBits(Rgba::grey(clanGrey(art)).bits() & team.bits()).withAlpha(art.a);
}

/// How light a colour looks, from 0 to 255 (Oklab's L).
std::uint8_t lightness(Rgba colour);

/// Art whose lightness() is `midtone` becomes the team's colour, and lighter and darker art keeps its
/// distance from that. A team near black or white is first moved inwards, to leave room for shading.
Rgba shadeColour(Rgba art, std::uint8_t midtone, Rgba team);

/// A shade of a ramp turned as painters turn it: towards violet blue the darker it is than `base`, and
/// towards yellow the lighter. `degrees` is the turn a quarter of the way from black to white.
Rgba hueShifted(Rgba shade, Rgba base, int degrees);

} // namespace tabard
