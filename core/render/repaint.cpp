#include "core/render/repaint.h"

#include "core/model/games.h"
#include "core/render/quantise.h"
#include "core/render/region_fit.h"
#include "core/surface/game_colour.h"
#include "core/surface/team_colour.h"

namespace tabard {

std::size_t stepNearest(std::span<const Rgba> steps, int wanted, RampFit::Tone tone)
{
    return std::ranges::min_element(steps, {}, [&](Rgba step) { return std::abs(tone(step) - wanted); }) -
           steps.begin();
}

RampFit::RampFit(const Sprite& sprite, const Region& region, const TexelTally& art,
                 std::span<const Rgba> steps, Rgba middle, Tone tone)
    : midtone_(region.midtone), middle_(middle), tone_(tone), steps_(steps.begin(), steps.end())
{
    // Painted art is left to its nearest steps, unless the ramp is too short to show any shading that way.
    constexpr std::size_t mostShadesApart = 8;
    constexpr std::size_t shortRamp = 4;
    if (art.size() > std::min(steps.size(), mostShadesApart) && steps.size() > shortRamp)
        return;

    std::vector<WeightedColour> colours;
    for (const auto& [texel, weight] : art.entries())
        colours.push_back({sprite.colourOf(texel).opaque(), weight});
    std::vector<Rgba> shades = quantise(colours, static_cast<int>(steps.size()));
    std::ranges::sort(shades, {}, [](Rgba shade) { return std::pair(lightness(shade), shade.bits()); });
    std::vector<Rgba> rising = steps_;
    std::ranges::sort(rising, {}, tone);

    std::size_t least = 0;
    for (std::size_t n = 0; n < shades.size(); ++n) {
        const std::size_t rank = std::clamp(stepNearest(rising, wantedTone(shades[n]), tone), least,
                                            steps.size() - shades.size() + n);
        shades_.emplace_back(shades[n], std::ranges::find(steps_, rising[rank]) - steps_.begin());
        least = rank + 1;
    }
}

int RampFit::wantedTone(Rgba art) const
{
    return tone_(shadeColour(art, midtone_, middle_));
}

std::size_t RampFit::stepOf(Rgba art) const
{
    if (shades_.empty())
        return stepNearest(steps_, wantedTone(art), tone_);
    return std::ranges::min(shades_, {},
                            [&](const auto& shade) { return colourDistance(shade.first, art.opaque()); })
        .second;
}

Repainting::Repainting(const Sprite& sprite, Rule rule) : sprite_(sprite), rule_(rule)
{
    if (rule != Rule::Wesnoth && rule != Rule::OpenTtd)
        return;
    constexpr Rgba wesnothMiddle = Rgba::hex(0xEE3D96);
    const std::vector<TexelTally> art = maskedArt(sprite);
    for (int region = 0; region < regionsUnder(rule); ++region) {
        const std::span<const Rgba> steps = rule == Rule::Wesnoth ? wesnothKeys() : companyRamp(region);
        fits_.emplace_back(sprite, sprite.teamSetup->region(region),
                           art[region < std::ssize(art) ? region : 0], steps,
                           rule == Rule::Wesnoth ? wesnothMiddle : steps[companySteps / 2], lightness);
    }
}

Rgba Repainting::repaint(Texel texel) const
{
    const Rgba art = sprite_.colourOf(texel);
    const int region = texel.mark.region;
    if (darkens(rule_)) {
        const Rgba pale = shadeColour(art, sprite_.teamSetup->region(region).midtone, paleMidtone);
        const bool soft = rule_ == Rule::Multiply || rule_ == Rule::Widelands;
        return soft ? mix(art, pale, texel.mark.coverage) : texel.mark.solid() ? pale : art;
    }
    if (fits_.empty() || !texel.mark.solid())
        return art;

    const RampFit& fit = fits_[region];
    if (rule_ == Rule::Wesnoth)
        return wesnothKeys()[fit.stepOf(art)].withAlpha(art.a);
    const Rgba step = companyRamp(region)[fit.stepOf(art)].withAlpha(art.a);
    if (fit.keepsShadesApart())
        return step;
    Rgba best = step;
    const auto gap = [wanted = fit.wantedTone(art)](Rgba colour) {
        return std::abs(lightness(colour) - wanted);
    };
    for (int brightness = neutralBrightness / 2; brightness < 3 * neutralBrightness / 2; brightness += 2)
        best = std::ranges::min(best, openTtdColour(step, brightness), {}, gap);
    return best;
}

Rgba Repainting::colourOf(Texel texel)
{
    if (texel.clear() || !texel.mark.masked() || texel.mark.region >= regionsUnder(rule_))
        return sprite_.colourOf(texel);
    return known_.obtain(texel, [&] { return repaint(texel); });
}

} // namespace tabard
