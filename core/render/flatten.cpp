#include "core/render/flatten.h"

#include "core/model/cel_draft.h"
#include "core/model/task.h"
#include "core/render/blend.h"

#include <cstring>
#include <utility>

namespace tabard {
namespace {

int opaqueRun(std::span<const Rgba> values)
{
    return static_cast<int>(std::ranges::find_if(values, [](Rgba value) { return value.a != 255; }) -
                            values.begin());
}

bool allBlank(std::span<const Rgba> row)
{
    static constexpr std::array<Rgba, ChunkGrid::side> blank{};
    return std::memcmp(row.data(), blank.data(), row.size_bytes()) == 0;
}

/// Merges a run of layers into a picture of `area`, taking every `step`-th texel.
class Compositor {
public:
    Compositor(const Sprite& sprite, int frame, Rect area, FlattenOptions options)
        : sprite_(sprite), frame_(frame), area_(area), options_(options)
    {
    }

    /// Layers `first` up to `end`, which are whole layers or groups at one depth.
    TexelImage merged(int first, int end) const
    {
        TexelImage result(
            {partsCovering(area_.width, options_.step), partsCovering(area_.height, options_.step)});
        bool blank = true;
        add(result, blank, first, end);
        return result;
    }

private:
    void add(TexelImage& result, bool& blank, int first, int end) const
    {
        for (int members = first, index = first; index < end; ++index) {
            const Layer& layer = *sprite_.layers[index];
            if (layer.depth != sprite_.layers[end - 1]->depth)
                continue;
            const int firstMember = std::exchange(members, index + 1);
            if (!layer.visible || (layer.kind == LayerKind::Reference && !options_.references))
                continue;
            if (const Cel* cel = layer.cels[frame_].get()) {
                addCel(result, *cel, layer, std::exchange(blank, false) && plain(layer));
            } else if (firstMember < index && plain(layer)) {
                add(result, blank, firstMember, index);
            } else if (firstMember < index) {
                const TexelImage group = merged(firstMember, index);
                for (std::size_t i = 0; i < group.count(); ++i)
                    result.set(i, blend(result[i], group[i], layer.blend, layer.opacity));
                blank = false;
            }
        }
    }

    bool plain(const Layer& layer) const
    {
        return sprite_.indexed() || (layer.opacity == 255 && layer.blend == BlendMode::Normal);
    }

    void addCel(TexelImage& result, const Cel& cel, const Layer& layer, bool copies) const
    {
        const int step = options_.step;
        cel.grid.forEachIn(area_, [&](int index) {
            const TexelImage* chunk = cel.chunks[index].get();
            if (!chunk)
                return;
            const Point corner = cel.grid.area(index).origin() - area_.origin();
            if (copies && step == 1) {
                result.paste(*chunk, chunk->bounds(), corner);
                return;
            }
            const Rect part = Rect::at(corner, chunk->size()).intersected(Rect::of(area_.size()));
            const Point begin{partsCovering(part.x, step), partsCovering(part.y, step)};
            const Point end{partsCovering(part.right(), step), partsCovering(part.bottom(), step)};
            for (int y = begin.y; y < end.y && begin.x < end.x; ++y)
                addRow(result, {begin.x, y}, end.x - begin.x, *chunk,
                       Point{begin.x * step, y * step} - corner, layer);
        });
    }

    void addRow(TexelImage& result, Point to, int count, const TexelImage& chunk, Point from,
                const Layer& layer) const
    {
        const int step = options_.step;
        const bool normal = plain(layer);
        const bool onlyWhereClear = options_.beneathMask && layer.clanGreys();
        const bool pastesRuns = normal && step == 1 && !onlyWhereClear;
        const std::size_t source = chunk.offset(from);
        if (step == 1 && chunk.marks().empty() && allBlank(chunk.values().subspan(source, count)))
            return;
        for (int x = 0; x < count; ++x) {
            if (const int length = pastesRuns ? opaqueRun(chunk.values().subspan(source + x, count - x)) : 0;
                length > 3) {
                result.paste(chunk, {from.x + x, from.y, length, 1}, to + Point{x, 0});
                x += length - 1;
                continue;
            }
            const Texel above = chunk[source + std::size_t{1} * x * step];
            const std::size_t i = result.offset(to) + x;
            if (above == Texel{} || (onlyWhereClear && above.mark.solid() && !result[i].clear()))
                continue;
            result.set(i, !normal                ? blend(result[i], above, layer.blend, layer.opacity)
                          : above.value.a == 255 ? above
                                                 : blend(result[i], above));
        }
    }

    const Sprite& sprite_;
    int frame_;
    Rect area_;
    FlattenOptions options_;
};

} // namespace

TexelImage flatten(const Sprite& sprite, int frame, Rect area, FlattenOptions options)
{
    stopIfCancelled();
    return Compositor(sprite, frame, area, options).merged(0, sprite.layerCount());
}

TexelImage flatten(const Sprite& sprite, int frame)
{
    return flatten(sprite, frame, sprite.bounds());
}

Rect usedArea(const Sprite& sprite, int frame)
{
    Rect used;
    for (const auto& layer : sprite.layers)
        if (const CelPtr& cel = layer->cels[frame]; cel && layer->visible)
            used = used.united(cel->usedArea());
    return used;
}

SpritePtr artBeneathMask(const Sprite& sprite)
{
    Layer art;
    for (int frame = 0; frame < sprite.frameCount(); ++frame) {
        const TexelImage merged = flatten(sprite, frame, sprite.bounds(), {.beneathMask = true});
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
    const std::vector<bool> exported = sprite.exportedLayers();
    sprite.forEachChunk([&](CelPlace place, const TexelImage& chunk, Rect area) {
        if (!frames.contains(place.frame) || !exported[place.layer] || bounds.intersected(area) == area)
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
        const Rect used = usedArea(sprite, frame);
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
