#include "core/render/flatten.h"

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
TexelImage mergeLayers(const Sprite& sprite, int frame, Rect area, const Merge& merge)
{
    TexelImage result(area.size());
    const ChunkGrid grid{sprite.size};
    grid.forEachIn(area, [&](int index) {
        const Rect place = grid.area(index);
        const Rect part = place.intersected(area);
        bool first = true;
        for (const auto& layer : sprite.layers) {
            const Cel* cel = layer->visible ? layer->cels[frame].get() : nullptr;
            const TexelImage* chunk = cel ? cel->chunks[index].get() : nullptr;
            if (!chunk)
                continue;
            if (std::exchange(first, false)) {
                result.paste(*chunk, chunk->bounds(), place.origin() - area.origin());
                continue;
            }
            for (int y = part.y; y < part.bottom(); ++y) {
                std::size_t from = chunk->offset(Point{part.x, y} - place.origin());
                std::size_t to = result.offset(Point{part.x, y} - area.origin());
                for (int x = 0; x < part.width; ++x, ++from, ++to)
                    result.set(to, merge(result[to], (*chunk)[from]));
            }
        }
    });
    return result;
}

} // namespace

TexelImage flatten(const Sprite& sprite, int frame, Rect area)
{
    return mergeLayers(sprite, frame, area, [](Texel below, Texel above) { return over(below, above); });
}

TexelImage flatten(const Sprite& sprite, int frame)
{
    return flatten(sprite, frame, sprite.bounds());
}

TexelImage flattenBeneathMask(const Sprite& sprite, int frame)
{
    return mergeLayers(sprite, frame, sprite.bounds(), [](Texel below, Texel above) {
        return above.mark.solid() && !below.clear() ? below : over(below, above);
    });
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
