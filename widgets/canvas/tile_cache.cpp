#include "widgets/canvas/tile_cache.h"

#include "core/render/flatten.h"
#include "widgets/workspace/bridge.h"

namespace tabard {
namespace {

TileCache::Tile makeTile(const Sprite& sprite, TileCache::Subject subject, Rect area)
{
    const TexelImage texels = flatten(sprite, subject.frame, area, {subject.reduction, true});
    const std::vector<Rgba> colours = viewColours(sprite, texels, subject.view);
    TileCache::Tile tile{
        toImage(viewOf(colours, texels.size())).convertToFormat(QImage::Format_ARGB32_Premultiplied), {}};
    if (subject.reduction == 1 && subject.view == MaskView::Both && !texels.marks().empty()) {
        forEachPoint(area.size(), [&](Point p, std::size_t i) {
            if (texels[i].mark.masked() && p.x > 0 && texels[i - 1].mark.masked())
                ++tile.masked.back().width;
            else if (texels[i].mark.masked())
                tile.masked.push_back(Rect::at(area.origin() + p, {1, 1}));
        });
    }
    return tile;
}

} // namespace

void TileCache::invalidate(const Sprite& sprite, const SpriteDiff& changes)
{
    if (changes.allArt())
        tiles_.clear();
    for (const auto& change : changes.cels)
        if (change.place.frame == subject_.frame)
            ChunkGrid{sprite.size}.forEachIn(change.area, [&](int chunk) { tiles_.erase(chunk); });
}

const TileCache::Tile& TileCache::tile(const Sprite& sprite, Subject subject, int chunk)
{
    // Several screens' worth, at any zoom.
    constexpr std::size_t mostFullTiles = 8192;
    if (subject != subject_ || tiles_.size() > mostFullTiles * subject.reduction * subject.reduction)
        tiles_.clear();
    subject_ = subject;

    const auto [entry, isNew] = tiles_.try_emplace(chunk);
    const auto drawnIn = [&](const auto& layer) {
        return layer->cels[subject.frame] && layer->cels[subject.frame]->chunks[chunk];
    };
    if (isNew && std::ranges::any_of(sprite.layers, drawnIn))
        entry->second = makeTile(sprite, subject, ChunkGrid{sprite.size}.area(chunk));
    return entry->second;
}

} // namespace tabard
