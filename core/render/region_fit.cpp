#include "core/render/region_fit.h"

#include "core/model/texel_map.h"
#include "core/render/quantise.h"
#include "core/surface/team_colour.h"

namespace tabard {
namespace {

std::uint8_t medianLightness(const std::vector<WeightedColour>& colours)
{
    std::array<std::int64_t, 256> histogram{};
    std::int64_t total = 0;
    for (const WeightedColour& sample : colours) {
        histogram[lightness(sample.colour)] += sample.weight;
        total += sample.weight;
    }
    std::uint8_t level = 0;
    for (std::int64_t below = histogram[0]; 2 * below < total; below += histogram[level])
        ++level;
    return level;
}

void fit(Region& region, const Sprite& sprite, const TexelTally& masked)
{
    // Pixel art has a few shades, which all become steps; painted art is reduced to a classic ramp.
    constexpr std::size_t mostExactSteps = 32;
    constexpr int reducedSteps = 16;

    std::vector<WeightedColour> colours;
    region.ramp.clear();
    for (const auto& [texel, weight] : masked.entries()) {
        colours.push_back({sprite.colourOf(texel).opaque(), weight});
        region.ramp.push_back(sprite.swatchOf(texel));
    }
    if (!sprite.indexed() && colours.size() > mostExactSteps) {
        const std::vector<Rgba> steps = quantise(colours, reducedSteps);
        region.ramp.assign(steps.begin(), steps.end());
    }
    std::ranges::sort(region.ramp, {}, [&](const Swatch& step) {
        return std::pair(lightness(sprite.colourOf(step)), sprite.texelOf(step).id());
    });
    region.midtone = colours.empty() ? Region{}.midtone : medianLightness(colours);
}

} // namespace

std::vector<TexelTally> maskedArt(const Sprite& sprite)
{
    const std::vector<bool> exported = sprite.exportedLayers();
    std::vector<TexelTally> masked(sprite.teamSetup->regions.size());
    sprite.forEachChunk([&](CelPlace place, const Chunk& chunk, Rect) {
        for (const Chunk::MaskedColour& colour : chunk.maskedColours)
            if (exported[place.layer] && colour.region < masked.size())
                masked[colour.region][Texel{colour.value, {}}] += colour.coverage;
    });
    return masked;
}

void fitRegions(Draft& draft)
{
    const Sprite& sprite = draft.current();
    std::vector<Region> regions = sprite.teamSetup->regions;
    if (std::ranges::none_of(regions, &Region::fitted))
        return;

    const std::vector<TexelTally> masked = maskedArt(sprite);
    for (std::size_t number = 0; number < regions.size(); ++number)
        if (regions[number].fitted)
            fit(regions[number], sprite, masked[number]);
    draft.teamSetup().regions = std::move(regions);
}

} // namespace tabard
