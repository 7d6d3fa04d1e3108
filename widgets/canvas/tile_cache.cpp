#include "widgets/canvas/tile_cache.h"

#include "core/render/flatten.h"
#include "widgets/workspace/bridge.h"

namespace tabard {

void TileCache::invalidate(const Sprite& sprite, const SpriteDiff& changes)
{
    if (changes.allArt())
        tiles_.clear();
    for (const auto& change : changes.cels)
        if (change.place.frame == subject_.frame)
            ChunkGrid{sprite.size}.forEachIn(change.area, [&](int chunk) { tiles_.erase(chunk); });
}

const QImage& TileCache::tile(const Sprite& sprite, Subject subject, int chunk)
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
    if (isNew && std::ranges::any_of(sprite.layers, drawnIn)) {
        const Rect area = ChunkGrid{sprite.size}.area(chunk);
        const std::vector<Rgba> colours =
            viewColours(sprite, flatten(sprite, subject.frame, area), subject.view);
        QImage image =
            toImage(viewOf(colours, area.size())).convertToFormat(QImage::Format_ARGB32_Premultiplied);
        if (subject.reduction > 1)
            image = image.scaled(partsCovering(area.width, subject.reduction),
                                 partsCovering(area.height, subject.reduction));
        entry->second = image;
    }
    return entry->second;
}

} // namespace tabard
