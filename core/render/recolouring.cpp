#include "core/render/recolouring.h"

#include "core/model/games.h"
#include "core/surface/game_colour.h"
#include "core/surface/team_colour.h"

namespace tabard {
namespace {

/// The region as the rule sees it: OpenTTD's has a ramp of its own.
Region sourceOf(const Sprite& sprite, int region)
{
    if (sprite.teamSetup->rule != Rule::OpenTtd || region >= regionsUnder(Rule::OpenTtd))
        return sprite.teamSetup->region(region);
    const std::span<const Rgba> ramp = companyRamp(region);
    return {{}, {ramp.begin(), ramp.end()}, lightness(ramp[companySteps / 2])};
}

Swatch teamStep(const Sprite& sprite, const Region& region, const TeamPaint& paint, std::size_t step)
{
    if (step < paint.ramp.size() &&
        (sprite.teamSetup->rule != Rule::OpenTtd || paint.ramp.size() == companySteps))
        return paint.ramp[step];
    return shadeColour(sprite.colourOf(region.ramp[step]), region.midtone, paint.colour);
}

/// A palette may hold one colour twice, so an equal swatch comes before the nearest colour.
std::size_t stepOf(const Sprite& sprite, const ColourRamp& ramp, Texel texel)
{
    auto step = std::ranges::find(ramp, sprite.swatchOf(texel));
    if (step == ramp.end()) {
        step = std::ranges::min_element(ramp, {}, [&](const Swatch& swatch) {
            return colourDistance(sprite.colourOf(swatch).opaque(), sprite.colourOf(texel).opaque());
        });
    }
    return step - ramp.begin();
}

} // namespace

Recolouring::Recolouring(const Sprite& sprite, TeamChoice team)
    : sprite_(&sprite), team_(team ? &sprite.teams().at(*team) : nullptr)
{
}

Swatch Recolouring::recolour(Texel texel) const
{
    const TeamSetup& setup = *sprite_->teamSetup;
    const Region& region = setup.region(texel.mark.region);
    const TeamPaint& paint = team_->paint(texel.mark.region);
    const Rgba art = sprite_->colourOf(texel);
    const std::uint8_t coverage = sprite_->softMask() ? texel.mark.coverage : 255;

    switch (setup.rule) {
    case Rule::Clan:
        return clanColour(art, paint.colour);
    case Rule::Multiply:
        return multiplyColour(art, paint.colour, coverage);
    case Rule::Wesnoth:
        return wesnothColour(wesnothKeyFor(art), wesnothPivot, {paint.darkest, paint.colour, paint.lightest});
    case Rule::Widelands:
        return widelandsColour(art, paint.colour, coverage);
    case Rule::OpenRa:
        return openRaColour(art, paint.colour);
    case Rule::OpenTtd: {
        const CompanyShade shade = companyShadeOf(art, texel.mark.region);
        const Swatch step = teamStep(*sprite_, sourceOf(*sprite_, texel.mark.region), paint, shade.step);
        return openTtdColour(sprite_->colourOf(step), shade.brightness).withAlpha(art.a);
    }
    case Rule::Shade:
    case Rule::Ramp:
        break;
    }
    if (setup.rule == Rule::Shade || region.ramp.empty())
        return mix(art, shadeColour(art, region.midtone, paint.colour), coverage);
    const Swatch step = teamStep(*sprite_, region, paint, stepOf(*sprite_, region.ramp, texel));
    // Alpha is always the art's, so an entry with another, the transparent one too, gives only its colour.
    if (sprite_->indexed() && std::holds_alternative<PaletteIndex>(step) &&
        sprite_->colourOf(sprite_->texelOf(step)).a == art.a)
        return step;
    return mix(art, sprite_->colourOf(step), coverage);
}

Swatch Recolouring::swatchOf(Texel texel)
{
    if (!team_ || !sprite_->takesTeam(texel.mark) || texel.clear())
        return sprite_->swatchOf(texel);
    return known_.obtain(texel, [&] { return recolour(texel); });
}

Rgba Recolouring::colourOf(Texel texel)
{
    return texel.clear() ? texel.value : sprite_->colourOf(swatchOf(texel));
}

std::vector<Rgba> Recolouring::apply(const TexelImage& image)
{
    std::vector<Rgba> colours(image.values().begin(), image.values().end());
    if (sprite_->indexed())
        for (Rgba& colour : colours)
            colour = sprite_->colourOf(Texel{colour, {}});
    const auto marks = team_ ? image.marks() : std::span<const TeamMark>();
    for (std::size_t i = 0; i < marks.size(); ++i)
        if (marks[i].masked())
            colours[i] = colourOf(image[i]);
    return colours;
}

ColourRamp completeRamp(const Sprite& sprite, const Team& team, int region)
{
    const Region source = sourceOf(sprite, region);
    ColourRamp ramp;
    for (std::size_t step = 0; step < source.ramp.size(); ++step)
        ramp.push_back(teamStep(sprite, source, team.paint(region), step));
    return ramp;
}

} // namespace tabard
