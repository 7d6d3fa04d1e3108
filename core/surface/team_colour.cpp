#include "core/surface/team_colour.h"
#include "core/surface/oklab.h"

#include <cmath>
#include <numbers>

namespace tabard {
namespace {

/// Follows `distance` at first, then bends so as never to reach `room`.
double eased(double distance, double room)
{
    return room * distance / std::sqrt(room * room + distance * distance);
}

} // namespace

std::uint8_t lightness(Rgba colour)
{
    return static_cast<std::uint8_t>(std::lround(255 * toOklab(colour).l));
}

Rgba shadeColour(Rgba art, std::uint8_t midtone, Rgba team)
{
    constexpr double darkestBase = 0.32;
    constexpr double lightestBase = 0.89;
    constexpr double darkestShadow = 0.08;
    // Darkened yellow looks olive, so its shadows turn towards orange, as a painter's would.
    constexpr double yellowHue = 1.85;
    constexpr double yellowWidth = 0.4;
    constexpr double yellowTurn = 1.7;

    const Oklab base = toOklab(team);
    const double middle = std::clamp(base.l, darkestBase, lightestBase);
    const double offset = (lightness(art) - midtone) / 255.0;
    const bool lit = offset >= 0;
    const double l = middle + eased(offset, lit ? 1 - middle : middle - darkestShadow);

    const double fade = lit ? 1 - 0.7 * (l - middle) / (1 - middle) : l / middle;
    const double chroma = std::hypot(base.a, base.b) * fade;
    double hue = std::atan2(base.b, base.a);
    if (!lit) {
        const double fromYellow = (hue - yellowHue) / yellowWidth;
        hue -= yellowTurn * (middle - l) * std::exp(-fromYellow * fromYellow);
    }
    return toSrgb({l, chroma * std::cos(hue), chroma * std::sin(hue)}).withAlpha(art.a);
}

Rgba hueShifted(Rgba shade, Rgba base, int degrees)
{
    constexpr double degree = std::numbers::pi / 180;
    constexpr double cool = 285 * degree;
    constexpr double warm = 100 * degree;

    const Oklab colour = toOklab(shade);
    const double offset = colour.l - toOklab(base).l;
    const double hue = std::atan2(colour.b, colour.a);
    // Yellow is opposite violet, and darkens through orange rather than green.
    double gap = std::remainder((offset < 0 ? cool : warm) - hue, 2 * std::numbers::pi);
    if (offset < 0 && gap > 160 * degree)
        gap -= 2 * std::numbers::pi;
    const double most = std::abs(offset) * 4 * degrees * degree;
    const double turned = hue + std::clamp(gap, -most, most);
    const double chroma = std::hypot(colour.a, colour.b);
    return toSrgb({colour.l, chroma * std::cos(turned), chroma * std::sin(turned)}).withAlpha(shade.a);
}

} // namespace tabard
