#include "core/edit/colour_mode.h"

#include "core/edit/dither.h"
#include "core/edit/selection_operations.h"
#include "core/model/texel_map.h"
#include "core/render/quantise.h"

namespace tabard {
namespace {

using Levels = std::array<int, 3>;

Levels levelsOf(Rgba colour)
{
    return {colour.r, colour.g, colour.b};
}

Rgba clamped(Levels levels)
{
    const auto byte = [](int level) { return static_cast<std::uint8_t>(std::clamp(level, 0, 255)); };
    return {byte(levels[0]), byte(levels[1]), byte(levels[2]), 255};
}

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
        // Sixteenths of error owed to this row and the next, with a spare pixel at each end.
        std::array<std::vector<Levels>, 2> owed;
        owed[1].resize(area.width + 2);
        forEachPoint(area.size(), [&](Point p, std::size_t i) {
            if (p.x == 0)
                owed = {std::move(owed[1]), std::vector<Levels>(area.width + 2)};
            const Texel texel = image[i];
            if (!texel.value.solid()) {
                image.set(i, {});
                return;
            }
            const Rgba colour = texel.value.opaque();
            const std::uint8_t index =
                dithering_ == Dithering::Diffusion
                    ? diffused(texel, p + area.origin(), &owed[0][p.x + 1], &owed[1][p.x + 1])
                : dithering_ == Dithering::Ordered ? ordered(colour, p + area.origin())
                                                   : matcher_.nearest(colour);
            image.set(i, {Texel::ofIndex(index).value, texel.mark});
        });
        lastSource_ = cel;
        return lastResult_ = makeCel(cel->grid.canvas, image, image.bounds(), area.origin());
    }

private:
    /// Mixes the nearest entry with the nearest on the colour's other side.
    std::uint8_t ordered(Rgba colour, Point p)
    {
        const std::uint8_t first = matcher_.nearest(colour);
        const Levels wanted = levelsOf(colour);
        const Levels near = levelsOf(palette_[first]);
        std::uint8_t second = first;
        for (int reach = 1; second == first && reach <= 16; reach *= 2)
            second = matcher_.nearest(
                clamped({wanted[0] + reach * (wanted[0] - near[0]), wanted[1] + reach * (wanted[1] - near[1]),
                         wanted[2] + reach * (wanted[2] - near[2])}));
        const Levels far = levelsOf(palette_[second]);
        int along = 0;
        int length = 0;
        for (int c = 0; c < 3; ++c) {
            along += (wanted[c] - near[c]) * (far[c] - near[c]);
            length += (far[c] - near[c]) * (far[c] - near[c]);
        }
        return along > bayerThreshold(p) * length ? second : first;
    }

    std::uint8_t diffused(Texel texel, Point p, Levels* here, Levels* below)
    {
        Levels wanted = levelsOf(texel.value);
        for (int c = 0; c < 3; ++c)
            wanted[c] = std::clamp(wanted[c] + (*here)[c] / 16, 0, 255);
        const bool still = lastResult_ && lastSource_->at(p).value == texel.value;
        const std::uint8_t index = still ? lastResult_->at(p).index() : matcher_.nearest(clamped(wanted));
        const Levels got = levelsOf(palette_[index]);
        for (int c = 0; c < 3 && !still; ++c) {
            const int error = wanted[c] - got[c];
            here[1][c] += 7 * error;
            below[-1][c] += 3 * error;
            below[0][c] += 5 * error;
            below[1][c] += error;
        }
        return index;
    }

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
    for (int layer = 0; layer < old->layerCount(); ++layer) {
        Indexer indexer(*palette, transparent, how.dithering);
        old->layers[layer]->cels.forEach([&](int frame, const Cel&) {
            draft.checkStop();
            draft.layer(layer).setCel(frame, indexer.convert(old->cel({layer, frame})));
        });
    }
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
