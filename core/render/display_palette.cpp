#include "core/render/display_palette.h"

#include "core/model/limits.h"
#include "core/render/flatten.h"
#include "core/render/quantise.h"

namespace tabard {
namespace {

constexpr int firstRampIndex = 1;

/// A masked texel as a point to be clustered: its colour, with coverage in place of alpha.
Rgba shadePoint(Texel texel)
{
    return texel.value.withAlpha(texel.mark.coverage);
}

using RegionShades = std::array<std::vector<WeightedColour>, limits::regions>;

/// At most `count` steps in all, but one at least for each region in use; each region dark to light.
std::vector<Texel> chooseRampSteps(const RegionShades& shades, int count)
{
    std::array<int, limits::regions> shares{};
    for (int round = 0; round < Palette::capacity; ++round) {
        for (int region = 0; region < limits::regions; ++region) {
            if (round < std::ssize(shades[region]) && (round == 0 || count > 0)) {
                ++shares[region];
                --count;
            }
        }
    }
    std::vector<Texel> steps;
    for (std::uint8_t region = 0; region < limits::regions; ++region) {
        std::vector<Rgba> points = quantise(shades[region], std::max(shares[region], 1));
        std::ranges::sort(points, {}, [](Rgba point) { return std::pair(point.luma(), point.bits()); });
        for (const Rgba point : points)
            steps.push_back({point.opaque(), {point.a, region}});
    }
    return steps;
}

} // namespace

DisplayPalette::DisplayPalette(const Sprite& sprite) : sprite_(&sprite), keepsIndices_(sprite.keepsIndices())
{
    const TexelTally tally = tallyTexels(sprite);
    needsClear_ = std::ranges::any_of(
        tally.entries(), [&](const auto& entry) { return !sprite.colourOf(entry.texel).solid(); });
    if (sprite.gamePalette)
        adopt(tally);
    else if (sprite.indexed())
        extend(tally);
    else
        generate(tally);
}

void DisplayPalette::generate(const TexelTally& tally)
{
    std::vector<WeightedColour> art;
    RegionShades shades;
    int shadeCount = 0;
    for (const auto& [texel, count] : tally.entries()) {
        if (!texel.value.solid())
            continue;
        if (sprite_->takesTeam(texel.mark)) {
            shades[texel.mark.region].push_back({shadePoint(texel), count});
            ++shadeCount;
        } else {
            art.push_back({texel.value.opaque(), count});
        }
    }

    // When not everything fits, the art keeps up to half of the palette and the ramps share the rest.
    const int room = Palette::capacity - firstRampIndex;
    const int ramps = static_cast<int>(sprite_->teams().size()) + 1;
    const auto artShare = static_cast<int>(std::min<std::size_t>(art.size(), room / 2));
    rampSteps_ = chooseRampSteps(shades, (room - artShare) / ramps);

    clearIndex_ = palette_.append(sprite_->colourKey);
    for (int ramp = 0; ramp < ramps; ++ramp) {
        Recolouring colours(*sprite_, ramp == 0 ? TeamChoice() : ramp - 1);
        for (const Texel step : rampSteps_)
            palette_.append(colours.colourOf(step));
    }

    std::vector<Rgba> artColours = quantise(art, Palette::capacity - palette_.size());
    sortByHue(artColours);
    std::vector<std::uint8_t> artIndices(artColours.size());
    std::ranges::transform(artColours, artIndices.begin(),
                           [&](Rgba colour) { return palette_.append(colour); });
    matcher_ = PaletteMatcher(palette_, artIndices);
    lossy_ =
        std::ssize(rampSteps_) < shadeCount ||
        std::ranges::any_of(
            art, [&](const WeightedColour& c) { return palette_[matcher_.nearest(c.colour)] != c.colour; });
}

void DisplayPalette::extend(const TexelTally& tally)
{
    palette_ = *sprite_->palette;
    std::vector<std::uint8_t> spare = sprite_->unusedIndices();
    clearIndex_ = sprite_->transparentIndex;
    if (!clearIndex_ && !spare.empty()) {
        clearIndex_ = spare.front();
        spare.erase(spare.begin());
    }

    std::vector<WeightedColour> wanted;
    for (int team = 0; team < std::ssize(sprite_->teams()); ++team) {
        Recolouring colours(*sprite_, team);
        const auto start = std::ssize(wanted);
        for (const auto& [texel, count] : tally.entries()) {
            const Swatch swatch = colours.swatchOf(texel);
            if (const auto* colour = std::get_if<Rgba>(&swatch); colour && !texel.clear())
                wanted.push_back({*colour, count});
        }
        std::ranges::sort(wanted.begin() + start, wanted.end(), {}, [](const WeightedColour& c) {
            return std::pair(c.colour.luma(), c.colour.bits());
        });
    }
    if (!spare.empty()) {
        const std::vector<Rgba> added = quantise(wanted, static_cast<int>(spare.size()));
        for (std::size_t i = 0; i < added.size(); ++i)
            palette_.set(spare[i], added[i]);
    }
    matcher_ = PaletteMatcher(palette_, paintableIndices(palette_, clearIndex_));
    lossy_ = std::ranges::any_of(
        wanted, [&](const WeightedColour& c) { return palette_[matcher_.nearest(c.colour)] != c.colour; });
}

void DisplayPalette::adopt(const TexelTally& tally)
{
    palette_ = *sprite_->gamePalette;
    clearIndex_ = keepsIndices_ ? sprite_->transparentIndex : clearEntryOf(palette_, sprite_->colourKey);
    matcher_ = PaletteMatcher(palette_, paintableIndices(palette_, clearIndex_));
    for (int team = -1; team < std::ssize(sprite_->teams()); ++team) {
        Recolouring recolouring(*sprite_, team < 0 ? TeamChoice() : team);
        lossy_ = lossy_ || std::ranges::any_of(tally.entries(), [&](const auto& entry) {
                     const Rgba colour = recolouring.colourOf(entry.texel);
                     return colour.solid() &&
                            palette_[indexOf(entry.texel, {}, recolouring)].opaque() != colour.opaque();
                 });
    }
}

int DisplayPalette::rampStepOf(Texel texel)
{
    return knownSteps_.obtain(texel, [&] {
        const auto nearest = std::ranges::min_element(rampSteps_, {}, [&](Texel step) {
            return std::pair(step.mark.region != texel.mark.region,
                             colourDistance(shadePoint(step), shadePoint(texel)));
        });
        return static_cast<int>(nearest - rampSteps_.begin());
    });
}

std::uint8_t DisplayPalette::indexOf(Texel texel, TeamChoice team, Recolouring& colours)
{
    if (keepsIndices_) {
        const Swatch swatch = colours.swatchOf(texel);
        const auto* index = std::get_if<PaletteIndex>(&swatch);
        return index ? static_cast<std::uint8_t>(*index) : matcher_.nearest(std::get<Rgba>(swatch));
    }
    if (sprite_->gamePalette)
        return matcher_.nearest(colours.colourOf(texel).opaque());
    if (!sprite_->takesTeam(texel.mark) || rampSteps_.empty())
        return matcher_.nearest(texel.value.opaque());
    const int ramp = team ? *team + 1 : 0;
    return static_cast<std::uint8_t>(firstRampIndex + ramp * std::ssize(rampSteps_) + rampStepOf(texel));
}

} // namespace tabard
