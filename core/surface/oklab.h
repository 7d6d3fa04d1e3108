#pragma once

#include "core/surface/colour.h"

namespace tabard {

/// An sRGB channel as linear light from 0 to 1, and back.
double toLinear(std::uint8_t channel);
std::uint8_t fromLinear(double x);

/// Björn Ottosson's Oklab, in which equal steps of `l` look equal.
struct Oklab {
    double l = 0;
    double a = 0;
    double b = 0;
};

Oklab toOklab(Rgba colour);
/// Gives up chroma, never lightness, to fit sRGB.
Rgba toSrgb(Oklab colour);

/// Black is 1 from white, and about 0.02 can just be seen.
double distance(Oklab x, Oklab y);

} // namespace tabard
