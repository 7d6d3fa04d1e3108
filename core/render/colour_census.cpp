#include "core/render/colour_census.h"

#include "core/render/display.h"
#include "core/render/flatten.h"
#include "core/render/generated_art.h"
#include "core/render/quantise.h"

namespace tabard {

void ColourCensus::add(Rgba colour, std::int64_t count)
{
    if (colour.solid())
        tally_[{colour.opaque(), {}}] += count;
}

void ColourCensus::add(const Sprite& sprite, std::span<const TeamChoice> teams)
{
    const TexelTally texels = tallyTexels(sprite);
    for (const TeamChoice team : teams) {
        Recolouring colours(sprite, team);
        for (const auto& [texel, count] : texels.entries())
            add(colours.colourOf(texel), count);
    }
    for (const ColourCycle& cycle : sprite.cycles)
        for (int index = cycle.first; index <= cycle.last; ++index)
            add((*sprite.palette)[index], 1);
}

void ColourCensus::add(const TileMap& map)
{
    const Lineup asDrawn(1);
    for (const MapPicture& picture : map.pictures)
        if (picture.sprite)
            add(*picture.sprite, asDrawn);
    for (const auto& [file, sprite] : map.sprites) {
        if (!sprite)
            continue;
        add(*sprite, asDrawn);
        add(*sprite, everyTeam(*sprite));
    }
    for (const auto& [file, texture] : map.textures)
        if (const auto baked = texture ? bakeTexture(*texture, {64, 64}, {}).value_or(nullptr) : nullptr)
            add(*baked, everyTeam(*baked));
}

void ColourCensus::add(const ColourCensus& other)
{
    for (const auto& [texel, count] : other.tally_.entries())
        tally_[texel] += count;
}

Palette ColourCensus::palette() const
{
    std::vector<WeightedColour> weighted;
    for (const auto& [texel, count] : tally_.entries())
        weighted.push_back({texel.value, count});
    std::vector<Rgba> colours = quantise(weighted, Palette::capacity - 1);
    sortByHue(colours);
    colours.insert(colours.begin(), Rgba{});
    return Palette(colours);
}

} // namespace tabard
