#include "core/model/diff.h"

#include <unordered_set>

namespace tabard {
namespace {

const SharedArray<Chunk>& chunksOf(const CelPtr& cel)
{
    static const SharedArray<Chunk> none;
    return cel ? cel->chunks : none;
}

/// Calls `visit(place, a's cel, b's cel)` where the two differ. A layer that one lacks counts as blank.
template <class Visit>
void forEachChangedCel(const Sprite& a, const Sprite& b, const Visit& visit)
{
    static const SharedArray<Cel> none;
    for (int layer = 0; layer < std::max(a.layerCount(), b.layerCount()); ++layer) {
        const auto& first = layer < a.layerCount() ? a.layers[layer]->cels : none;
        const auto& second = layer < b.layerCount() ? b.layers[layer]->cels : none;
        if (&first != &second)
            first.forEachDifference(
                second, [&](int frame) { visit(CelPlace{layer, frame}, first[frame], second[frame]); });
    }
}

bool sameStructure(const Sprite& a, const Sprite& b)
{
    return a.size == b.size && a.mode == b.mode && a.frameCount() == b.frameCount() &&
           std::ranges::equal(a.layers, b.layers, [](const auto& x, const auto& y) {
               return x == y || (x->style() == y->style() && x->links == y->links);
           });
}

} // namespace

SpriteDiff diff(const Sprite& before, const Sprite& after)
{
    SpriteDiff changes{.structure = !sameStructure(before, after),
                       .palette = before.palette != after.palette || before.colourKey != after.colourKey ||
                                  before.transparentIndex != after.transparentIndex ||
                                  before.cycles != after.cycles,
                       .timeline = before.timeline != after.timeline,
                       .teams = before.teamSetup != after.teamSetup,
                       .selection = before.selection != after.selection};
    changes.recoloured = changes.palette && after.indexed();
    if (changes.structure)
        return changes;
    const ChunkGrid grid{after.size};
    forEachChangedCel(before, after, [&](CelPlace place, const CelPtr& was, const CelPtr& is) {
        Rect area;
        chunksOf(was).forEachDifference(chunksOf(is),
                                        [&](int index) { area = area.united(grid.area(index)); });
        changes.cels.push_back({place, area});
    });
    return changes;
}

std::size_t bytesNotShared(const Sprite& sprite, const Sprite& other)
{
    // A cel that only moved to another frame or layer is still shared.
    std::unordered_set<const Cel*> seen;
    forEachChangedCel(sprite, other,
                      [&](CelPlace, const CelPtr&, const CelPtr& theirs) { seen.insert(theirs.get()); });

    constexpr std::size_t bookkeeping = 1024;
    std::size_t bytes = bookkeeping + (sprite.palette != other.palette ? sizeof(Palette) : 0) +
                        (sprite.timeline != other.timeline ? sprite.frameCount() * sizeof(Frame) : 0);
    if (const Selection* selection = sprite.selection.get();
        selection && selection != other.selection.get()) {
        bytes += selection->pixels.spans().size() * sizeof(Span);
        for (const Floating& floating : selection->floating)
            bytes += floating.texels->bytes();
    }
    forEachChangedCel(sprite, other, [&](CelPlace, const CelPtr& ours, const CelPtr& theirs) {
        bytes += sizeof(CelPtr);
        if (!ours || !seen.insert(ours.get()).second)
            return;
        bytes += bookkeeping;
        ours->chunks.forEachDifference(chunksOf(theirs), [&](int index) {
            bytes += ours->chunks[index] ? ours->chunks[index]->bytes() : 0;
        });
    });
    return bytes;
}

} // namespace tabard
