#pragma once

#include "core/surface/colour.h"

#include <array>
#include <span>
#include <string_view>

namespace tabard {

/// Full colour vision, or that of a player with no cones for red, for green or for blue.
enum class Vision : std::uint8_t { Full, Protanopia, Deuteranopia, Tritanopia };
inline constexpr std::array<std::string_view, 4> visionNames{"full", "protanopia", "deuteranopia",
                                                             "tritanopia"};

/// By the model of Machado, Oliveira and Fernandes (2009). Alpha stays.
Rgba seenWith(Vision vision, Rgba colour);
void seeWith(Vision vision, std::span<Rgba> colours);

/// How far apart the two look, in Oklab.
double apparentDistance(Vision vision, Rgba x, Rgba y);

} // namespace tabard
