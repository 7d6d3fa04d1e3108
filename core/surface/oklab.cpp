#include "core/surface/oklab.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace tabard {
namespace {

using Linear = std::array<double, 3>;

Linear linearOf(Oklab colour)
{
    const auto cube = [](double x) { return x * x * x; };
    const double l = cube(colour.l + 0.3963377774 * colour.a + 0.2158037573 * colour.b);
    const double m = cube(colour.l - 0.1055613458 * colour.a - 0.0638541728 * colour.b);
    const double s = cube(colour.l - 0.0894841775 * colour.a - 1.2914855480 * colour.b);
    return {4.0767416621 * l - 3.3077115913 * m + 0.2309699292 * s,
            -1.2684380046 * l + 2.6097574011 * m - 0.3413193965 * s,
            -0.0041960863 * l - 0.7034186147 * m + 1.7076147010 * s};
}

} // namespace

double toLinear(std::uint8_t channel)
{
    static const auto table = [] {
        std::array<double, 256> values{};
        for (int level = 0; level < 256; ++level) {
            const double x = level / 255.0;
            values[level] = x <= 0.04045 ? x / 12.92 : std::pow((x + 0.055) / 1.055, 2.4);
        }
        return values;
    }();
    return table[channel];
}

std::uint8_t fromLinear(double x)
{
    x = std::clamp(x, 0.0, 1.0);
    const double encoded = x <= 0.0031308 ? 12.92 * x : 1.055 * std::pow(x, 1 / 2.4) - 0.055;
    return static_cast<std::uint8_t>(std::lround(255 * encoded));
}

Oklab toOklab(Rgba colour)
{
    const double r = toLinear(colour.r);
    const double g = toLinear(colour.g);
    const double b = toLinear(colour.b);
    const double l = std::cbrt(0.4122214708 * r + 0.5363325363 * g + 0.0514459929 * b);
    const double m = std::cbrt(0.2119034982 * r + 0.6806995451 * g + 0.1073969566 * b);
    const double s = std::cbrt(0.0883024619 * r + 0.2817188376 * g + 0.6299787005 * b);
    return {0.2104542553 * l + 0.7936177850 * m - 0.0040720468 * s,
            1.9779984951 * l - 2.4285922050 * m + 0.4505937099 * s,
            0.0259040371 * l + 0.7827717662 * m - 0.8086757660 * s};
}

Rgba toSrgb(Oklab colour)
{
    const auto withChroma = [&](double share) {
        return linearOf({colour.l, colour.a * share, colour.b * share});
    };
    const auto fits = [&](double share) {
        return std::ranges::all_of(withChroma(share), [](double x) { return x > -1e-4 && x < 1.0001; });
    };
    double share = 1;
    if (!fits(share)) {
        share = 0;
        for (int halvings = 1; halvings <= 8; ++halvings) {
            const double more = share + std::ldexp(1.0, -halvings);
            share = fits(more) ? more : share;
        }
    }
    const Linear linear = withChroma(share);
    return {fromLinear(linear[0]), fromLinear(linear[1]), fromLinear(linear[2]), 255};
}

double distance(Oklab x, Oklab y)
{
    return std::hypot(x.l - y.l, x.a - y.a, x.b - y.b);
}

} // namespace tabard
