#include "core/surface/game_colour.h"

#include "core/surface/oklab.h"

namespace tabard {
namespace {

using ChannelOf = std::uint8_t Rgba::*;

template <class Formula>
Rgba byChannel(std::uint8_t alpha, const Formula& formula)
{
    const auto level = [&](ChannelOf channel) { return static_cast<std::uint8_t>(formula(channel)); };
    return {level(&Rgba::r), level(&Rgba::g), level(&Rgba::b), alpha};
}

} // namespace

Rgba multiplyColour(Rgba art, Rgba team, std::uint8_t coverage)
{
    constexpr int whole = 255 * 255;
    return byChannel(art.a, [&](ChannelOf c) {
        return (art.*c * (whole - coverage * (255 - team.*c)) + whole / 2) / whole;
    });
}

Rgba widelandsColour(Rgba art, Rgba player, std::uint8_t coverage)
{
    constexpr std::int64_t white = 255'000;
    const std::int64_t grey = 299 * art.r + 587 * art.g + 114 * art.b;
    return byChannel(art.a, [&](ChannelOf c) {
        return (white * art.*c * (255 - coverage) + grey * player.*c * coverage + white * 255 / 2) /
               (white * 255);
    });
}

Rgba openRaColour(Rgba art, Rgba player)
{
    const double value = toLinear(brightestChannel(art));
    return byChannel(art.a, [&](ChannelOf c) { return fromLinear(toLinear(player.*c) * value); });
}

// The game rounds each step to a float and then truncates, so this file is built without fused multiply-adds.
Rgba wesnothColour(Rgba key, Rgba pivot, const WesnothRange& range)
{
    const auto level = static_cast<float>(wesnothLevel(key));
    const auto middle = static_cast<float>(wesnothLevel(pivot));
    const bool dark = middle > 0 && level <= middle;
    const float share = dark ? level / middle : (255 - level) / (255 - middle);
    const Rgba end = dark ? range.darkest : range.lightest;
    return byChannel(key.a, [&](ChannelOf c) {
        return std::min(
            share * static_cast<float>(range.middle.*c) + (1 - share) * static_cast<float>(end.*c), 255.0F);
    });
}

Rgba openTtdColour(Rgba step, int brightness)
{
    const auto scaled = [&](ChannelOf c) { return step.*c * brightness / neutralBrightness; };
    int spill = 0;
    for (const ChannelOf c : {&Rgba::r, &Rgba::g, &Rgba::b})
        spill += std::max(scaled(c) - 255, 0);
    return byChannel(step.a, [&](ChannelOf c) {
        const int level = std::min(scaled(c), 255);
        return std::min(level + spill / 2 * (255 - level) / 256, 255);
    });
}

} // namespace tabard
