#include "core/render/blend.h"

#include <cmath>

namespace tabard {
namespace {

using Channels = std::array<double, 3>;

/// a * b / 255, rounded; `a` may be negative.
int scaled(int a, int b)
{
    const int product = a * b + 128;
    return ((product >> 8) + product) >> 8;
}

int divided(int a, int b)
{
    return (a * 255 + b / 2) / b;
}

int hardLight(int below, int above)
{
    return above < 128 ? scaled(below, 2 * above)
                       : below + (2 * above - 255) - scaled(below, 2 * above - 255);
}

int softLight(int below, int above)
{
    const double b = below / 255.0;
    const double s = above / 255.0;
    const double lifted = b <= 0.25 ? ((16 * b - 12) * b + 4) * b : std::sqrt(b);
    return static_cast<int>(
        std::lround(255 * (s <= 0.5 ? b - (1 - 2 * s) * b * (1 - b) : b + (2 * s - 1) * (lifted - b))));
}

int blendChannel(int below, int above, BlendMode mode)
{
    switch (mode) {
    case BlendMode::Multiply:
        return scaled(below, above);
    case BlendMode::Screen:
        return below + above - scaled(below, above);
    case BlendMode::Overlay:
        return hardLight(above, below);
    case BlendMode::Darken:
        return std::min(below, above);
    case BlendMode::Lighten:
        return std::max(below, above);
    case BlendMode::ColourDodge:
        return below == 0 ? 0 : below >= 255 - above ? 255 : divided(below, 255 - above);
    case BlendMode::ColourBurn:
        return below == 255 ? 255 : 255 - below >= above ? 0 : 255 - divided(255 - below, above);
    case BlendMode::HardLight:
        return hardLight(below, above);
    case BlendMode::SoftLight:
        return softLight(below, above);
    case BlendMode::Difference:
        return std::abs(below - above);
    case BlendMode::Exclusion:
        return below + above - 2 * scaled(below, above);
    case BlendMode::Addition:
        return std::min(below + above, 255);
    case BlendMode::Subtract:
        return std::max(below - above, 0);
    case BlendMode::Divide:
        return below == 0 ? 0 : below >= above ? 255 : divided(below, above);
    default:
        return above;
    }
}

double luminosity(const Channels& c)
{
    return 0.3 * c[0] + 0.59 * c[1] + 0.11 * c[2];
}

double saturation(const Channels& c)
{
    return std::ranges::max(c) - std::ranges::min(c);
}

Channels withLuminosity(Channels c, double wanted)
{
    const double shift = wanted - luminosity(c);
    for (double& value : c)
        value += shift;
    const double level = luminosity(c);
    const auto [least, most] = std::ranges::minmax(c);
    for (double& value : c) {
        if (least < 0)
            value = level + (value - level) * level / (level - least);
        if (most > 1)
            value = level + (value - level) * (1 - level) / (most - level);
    }
    return c;
}

Channels withSaturation(Channels c, double wanted)
{
    const auto [least, most] = std::ranges::minmax(c);
    for (double& value : c)
        value = most > least ? (value - least) * wanted / (most - least) : 0;
    return c;
}

/// The colour that the mode makes of two opaque ones, with the upper one's alpha.
Rgba blendColour(Rgba below, Rgba above, BlendMode mode)
{
    const auto byte = [](auto value) { return static_cast<std::uint8_t>(value); };
    if (mode < BlendMode::Hue || mode > BlendMode::Luminosity)
        return {byte(blendChannel(below.r, above.r, mode)), byte(blendChannel(below.g, above.g, mode)),
                byte(blendChannel(below.b, above.b, mode)), above.a};
    const Channels b{below.r / 255.0, below.g / 255.0, below.b / 255.0};
    const Channels s{above.r / 255.0, above.g / 255.0, above.b / 255.0};
    const Channels c =
        mode == BlendMode::Hue          ? withLuminosity(withSaturation(s, saturation(b)), luminosity(b))
        : mode == BlendMode::Saturation ? withLuminosity(withSaturation(b, saturation(s)), luminosity(b))
        : mode == BlendMode::Colour     ? withLuminosity(s, luminosity(b))
                                        : withLuminosity(b, luminosity(s));
    const auto level = [&](double value) { return byte(std::clamp(255 * value, 0.0, 255.0)); };
    return {level(c[0]), level(c[1]), level(c[2]), above.a};
}

Texel over(Texel below, Texel above)
{
    if (above.value.a == 255 || below.clear())
        return above;
    const int top = above.value.a;
    const int alpha = top + below.value.a - scaled(below.value.a, top);
    const auto share = [&](int from, int to) {
        return static_cast<std::uint8_t>(from + (to - from) * top / alpha);
    };
    const bool topRegion = above.mark.coverage * top >= below.mark.coverage * (alpha - top);
    return {{share(below.value.r, above.value.r), share(below.value.g, above.value.g),
             share(below.value.b, above.value.b), static_cast<std::uint8_t>(alpha)},
            {share(below.mark.coverage, above.mark.coverage), (topRegion ? above : below).mark.region}};
}

Rgba towards(Rgba from, Rgba to, int amount)
{
    const auto moved = [&](int a, int b) { return static_cast<std::uint8_t>(a + scaled(b - a, amount)); };
    return {moved(from.r, to.r), moved(from.g, to.g), moved(from.b, to.b), from.a};
}

} // namespace

Texel blend(Texel below, Texel above, BlendMode mode, std::uint8_t opacity)
{
    above.value.a = static_cast<std::uint8_t>(scaled(above.value.a, opacity));
    // A clear texel still replaces a blank one, to keep the colour under its alpha of 0.
    if (above.clear())
        return below == Texel{} ? Texel{above.value, {}} : below;
    Texel result = over(below, above);
    if (mode == BlendMode::Normal || below.clear())
        return result;

    // The mode counts for as much as there is something beneath to blend with.
    const Rgba blended = over(below, {blendColour(below.value, above.value, mode), {}}).value;
    result.value =
        towards(towards(result.value, blended, below.value.a), blended, scaled(below.value.a, above.value.a));
    // Such a layer shades what is beneath it, which must go on taking the team's colour.
    result.mark = above.mark.masked() ? result.mark : below.mark;
    return result;
}

} // namespace tabard
