#include "core/render/flatten.h"

#include "core/model/cel_draft.h"

#include <utility>

namespace tabard {
namespace {

Texel over(Texel below, Texel above)
{
    // A clear texel still replaces a blank one, to keep the colour under its alpha of 0.
    if (above.clear())
        return below == Texel{} ? above : below;
    if (above.value.a == 255 || below.clear())
        return above;

    const int top = above.value.a;
    const int alpha = top + below.value.a - mix(0, below.value.a, above.value.a);
    const auto blend = [&](int from, int to) {
        return static_cast<std::uint8_t>(from + (to - from) * top / alpha);
    };
    const bool topRegion = above.mark.coverage * top >= below.mark.coverage * (alpha - top);
    return {{blend(below.value.r, above.value.r), blend(below.value.g, above.value.g),
             blend(below.value.b, above.value.b), static_cast<std::uint8_t>(alpha)},
            {blend(below.mark.coverage, above.mark.coverage), (topRegion ? above : below).mark.region}};
}

template <class Merge>
TexelImage mergeLayers(const Sprite& sprite, int frame, Rect area, int step, const Merge& merge)
{
    TexelImage result({partsCovering(area.width, step), partsCovering(area.height, step)});
    const ChunkGrid grid{sprite.size};
    grid.forEachIn(area, [&](int index) {
        const Rect place = grid.area(index);
        const Rect part = place.intersected(area).translated(Point{} - area.origin());
        const Point begin{partsCovering(part.x, step), partsCovering(part.y, step)};
        const Point end{partsCovering(part.right(), step), partsCovering(part.bottom(), step)};
        bool first = true;
        for (const auto& layer : sprite.layers) {
            const Cel* cel = layer->visible ? layer->cels[frame].get() : nullptr;
            const TexelImage* chunk = cel ? cel->chunks[index].get() : nullptr;
            if (!chunk)
                continue;
            if (std::exchange(first, false) && step == 1) {
                result.paste(*chunk, chunk->bounds(), place.origin() - area.origin());
                continue;
            }
            for (int y = begin.y; y < end.y; ++y) {
                std::size_t from =
                    chunk->offset(area.origin() + Point{begin.x * step, y * step} - place.origin());
                std::size_t to = result.offset({begin.x, y});
                for (int x = begin.x; x < end.x; ++x, from += step, ++to)
                    result.set(to, merge(result[to], (*chunk)[from]));
            }
        }
    });
    return result;
}

} // namespace

TexelImage flatten(const Sprite& sprite, int frame, Rect area, int step)
{
    return mergeLayers(sprite, frame, area, step,
                       [](Texel below, Texel above) { return over(below, above); });
}

TexelImage flatten(const Sprite& sprite, int frame)
{
    return flatten(sprite, frame, sprite.bounds());
}

SpritePtr artBeneathMask(const Sprite& sprite)
{
    Layer art;
    for (int frame = 0; frame < sprite.frameCount(); ++frame) {
        const TexelImage merged =
            mergeLayers(sprite, frame, sprite.bounds(), 1, [](Texel below, Texel above) {
                return above.mark.solid() && !below.clear() ? below : over(below, above);
            });
        TexelImage unmasked(sprite.size);
        std::ranges::copy(merged.values(), unmasked.values().begin());
        art.cels.set(frame, makeCel(sprite.size, unmasked, unmasked.bounds()));
    }
    Sprite result = sprite;
    result.layers = {std::make_shared<const Layer>(std::move(art))};
    return std::make_shared<const Sprite>(std::move(result));
}

Rect artBounds(const Sprite& sprite, FrameRange frames)
{
    Rect bounds;
    sprite.forEachChunk([&](CelPlace place, const TexelImage& chunk, Rect area) {
        if (!frames.contains(place.frame) || !sprite.layers[place.layer]->visible ||
            bounds.intersected(area) == area)
            return;
        for (int y = 0; y < area.height; ++y) {
            const auto row = chunk.values().subspan(chunk.offset({0, y}), area.width);
            const auto drawn = [](Rgba value) { return value.a != 0; };
            const auto left = static_cast<int>(std::ranges::find_if(row, drawn) - row.begin());
            const auto right =
                static_cast<int>(row.rend() - std::ranges::find_if(row.rbegin(), row.rend(), drawn));
            if (left < right)
                bounds = bounds.united({area.x + left, area.y + y, right - left, 1});
        }
    });
    return bounds;
}

TexelTally tallyTexels(const Sprite& sprite)
{
    TexelTally tally;
    for (int frame = 0; frame < sprite.frameCount(); ++frame) {
        Rect used;
        for (const auto& layer : sprite.layers)
            if (const CelPtr& cel = layer->cels[frame]; cel && layer->visible)
                used = used.united(cel->usedArea());
        if (used != sprite.bounds())
            tally[Texel{}] += static_cast<std::int64_t>(sprite.size.area() - used.size().area());

        for (int y = used.y; y < used.bottom(); y += ChunkGrid::side) {
            const TexelImage band =
                flatten(sprite, frame, used.intersected({used.x, y, used.width, ChunkGrid::side}));
            band.forEachRun([&](Texel texel, std::size_t, std::size_t length) {
                tally[texel.clear() ? Texel{} : texel] += static_cast<std::int64_t>(length);
            });
        }
    }
    return tally;
}

} // namespace tabard
