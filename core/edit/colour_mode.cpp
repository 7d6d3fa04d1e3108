#include "core/edit/colour_mode.h"

#include "core/edit/selection_operations.h"
#include "core/model/parallel.h"
#include "core/model/task.h"
#include "core/model/texel_map.h"
#include "core/render/quantise.h"

namespace tabard {
namespace {

/// Turns the cels of one layer, frame after frame, into indices.
class Indexer {
public:
    Indexer(const Palette& palette, std::uint8_t transparent, Dithering dithering)
        : palette_(palette), matcher_(palette, paintableIndices(palette, transparent)), dithering_(dithering)
    {
    }

    CelPtr convert(const CelPtr& cel)
    {
        if (cel == lastSource_)
            return lastResult_;
        const Rect area = cel->usedArea();
        TexelImage image = cel->read(area);
        for (std::size_t i = 0; i < image.count(); ++i)
            if (!image[i].value.solid())
                image.set(i, {});
        const auto unchanged = [&](Point p) {
            const bool still = dithering_ == Dithering::Diffusion && lastResult_ &&
                               lastSource_->at(p).value == cel->at(p).value;
            return still ? std::optional(palette_[lastResult_->at(p).index()]) : std::nullopt;
        };
        Ditherer{dithering_, [&](Rgba colour) { return palette_[matcher_.nearest(colour)]; }, unchanged}
            .apply(image.values(), area);
        for (Rgba& value : image.values())
            value = value.a == 0 ? value : Texel::ofIndex(matcher_.nearest(value.opaque())).value;
        lastSource_ = cel;
        return lastResult_ = makeCel(cel->grid.canvas, image, image.bounds(), area.origin());
    }

private:
    const Palette& palette_;
    PaletteMatcher matcher_;
    Dithering dithering_;
    CelPtr lastSource_;
    CelPtr lastResult_;
};

std::vector<Rgba> coloursFor(const Sprite& sprite, int count)
{
    TexelTally tally;
    sprite.forEachChunk([&](CelPlace place, const Chunk& chunk, Rect) {
        if (sprite.layers[place.layer]->kind == LayerKind::Reference)
            return;
        stopIfCancelled();
        chunk.forEachRun([&](Texel texel, std::size_t, std::size_t length) {
            if (texel.value.solid())
                tally[{texel.value.opaque(), {}}] += static_cast<std::int64_t>(length);
        });
    });
    std::vector<WeightedColour> colours;
    for (const auto& [texel, weight] : tally.entries())
        colours.push_back({texel.value, weight});
    std::vector<Rgba> chosen = quantise(colours, count);
    sortByHue(chosen);
    return chosen;
}

} // namespace

void changeRamps(TeamSetup& setup, const std::function<Swatch(const Swatch&)>& change)
{
    for (Region& region : setup.regions)
        std::ranges::transform(region.ramp, region.ramp.begin(), change);
    for (Team& team : setup.teams)
        for (TeamPaint& paint : team.paints)
            std::ranges::transform(paint.ramp, paint.ramp.begin(), change);
}

void changeEveryTexel(Draft& draft, const std::function<Texel(Texel)>& change)
{
    const SpritePtr sprite = draft.snapshot();
    // Texels that float would keep their old meaning.
    select(draft, {}, Combine::Add);
    sprite->forEachChunk([&](CelPlace place, const Chunk&, Rect area) {
        draft.cel(place).update(area, [&](Texel old, Point) { return old.clear() ? old : change(old); });
    });
}

Result<> makeIndexed(Draft& draft, Indexing how)
{
    const SpritePtr old = draft.snapshot();
    if (old->indexed())
        return {};
    std::vector<Rgba> colours =
        how.colours ? coloursFor(*old, *how.colours - 1)
                    : std::vector(old->palette->colours().begin(), old->palette->colours().end());
    if (colours.empty())
        colours.push_back(Rgba::grey(0));
    // Swatches keep their numbers, so the transparent entry goes after them.
    if (std::ssize(colours) == Palette::capacity)
        return fail(Message::tr("the palette has no room for a transparent entry"));
    const auto transparent = static_cast<std::uint8_t>(how.colours ? 0 : colours.size());
    colours.insert(colours.begin() + transparent, old->colourKey);
    const auto palette = std::make_shared<const Palette>(colours);

    select(draft, {}, Combine::Add);
    changeRamps(draft.teamSetup(), [&](const Swatch& step) { return old->colourOf(step); });
    std::vector<Layer*> layers(old->layers.size());
    for (int layer = 0; layer < old->layerCount(); ++layer)
        layers[layer] = &draft.layer(layer);
    parallelFor(layers.size(), [&](std::size_t layer) {
        Indexer indexer(*palette, transparent, how.dithering);
        Steps steps(old->frameCount());
        for (int frame = 0; frame < old->frameCount(); ++frame) {
            steps.next();
            if (const CelPtr& cel = old->layers[layer]->cels[frame])
                layers[layer]->setCel(frame, indexer.convert(cel));
        }
    });
    draft.reshape([&](Sprite& sprite) {
        sprite.mode = ColourMode::Indexed;
        sprite.palette = palette;
        sprite.transparentIndex = transparent;
    });
    return {};
}

void makeRgba(Draft& draft)
{
    const SpritePtr old = draft.snapshot();
    changeEveryTexel(draft, [&](Texel texel) {
        const Rgba colour = old->colourOf(texel);
        return colour.a == 0 ? Texel{} : Texel{colour, texel.mark};
    });
    changeRamps(draft.teamSetup(), [&](const Swatch& step) { return old->colourOf(step); });
    draft.reshape([](Sprite& sprite) {
        sprite.mode = ColourMode::Rgba;
        sprite.transparentIndex.reset();
        sprite.cycles.clear();
    });
}

} // namespace tabard
