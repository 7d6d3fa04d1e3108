#include "core/render/recolouring.h"

#include "core/surface/team_colour.h"

namespace tabard {
namespace {

Swatch teamStep(const Sprite& sprite, const Region& region, const TeamPaint& paint, std::size_t step)
{
    if (step < paint.ramp.size())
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
    if (setup.rule != Rule::Shade && !texel.mark.solid())
        return sprite_->swatchOf(texel);

    switch (setup.rule) {
    case Rule::Shade:
        return mix(art, shadeColour(art, region.midtone, paint.colour), texel.mark.coverage);
    case Rule::Clan:
        return clanColour(art, paint.colour);
    case Rule::Ramp:
        break;
    }
    if (region.ramp.empty())
        return shadeColour(art, region.midtone, paint.colour);
    const Swatch step = teamStep(*sprite_, region, paint, stepOf(*sprite_, region.ramp, texel));
    // Alpha is always the art's, so an entry with another, the transparent one too, gives only its colour.
    if (sprite_->indexed() && std::holds_alternative<PaletteIndex>(step) &&
        sprite_->colourOf(sprite_->texelOf(step)).a == art.a)
        return step;
    return sprite_->colourOf(step).withAlpha(art.a);
}

Swatch Recolouring::swatchOf(Texel texel)
{
    if (!team_ || !texel.mark.masked() || texel.clear())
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
    const Region& source = sprite.teamSetup->region(region);
    ColourRamp ramp;
    for (std::size_t step = 0; step < source.ramp.size(); ++step)
        ramp.push_back(teamStep(sprite, source, team.paint(region), step));
    return ramp;
}

} // namespace tabard
