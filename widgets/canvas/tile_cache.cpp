#include "widgets/canvas/tile_cache.h"

#include "core/render/flatten.h"
#include "widgets/workspace/bridge.h"

namespace tabard {
namespace {

TileCache::Tile makeTile(const Sprite& sprite, TileCache::Look look, int frame, Rect area,
                         TileCache::Skin skin)
{
    const bool itself = skin == TileCache::Skin::Itself;
    const TexelImage texels = flatten(sprite, frame, area, {look.reduction, itself});
    std::vector<Rgba> colours = viewColours(sprite, texels, itself ? look.view : MaskView::Art);
    for (Rgba& colour : itself ? std::span<Rgba>() : colours)
        colour = mix(colour, Rgba::hex(skin == TileCache::Skin::Before ? 0xFF4040 : 0x40A0FF), 130);
    TileCache::Tile tile{
        toImage(viewOf(colours, texels.size())).convertToFormat(QImage::Format_ARGB32_Premultiplied),
        {},
        false};
    if (itself && look.reduction == 1 && look.view == MaskView::Both && !texels.marks().empty()) {
        const PixelSet masked =
            pixelsWhere(area, [&](Point p) { return texels.at(p - area.origin()).mark.masked(); });
        std::ranges::transform(masked.spans(), std::back_inserter(tile.masked), &Span::area);
    }
    return tile;
}

} // namespace

void TileCache::invalidate(const Sprite& sprite, const SpriteDiff& changes)
{
    const auto spoil = [](auto first, auto end) {
        std::for_each(first, end, [](auto& entry) { entry.second.stale = true; });
    };
    if (changes.structure)
        tiles_.clear();
    if (changes.palette && sprite.indexed())
        spoil(tiles_.begin(), tiles_.end());
    for (const auto& change : changes.cels) {
        ChunkGrid{sprite.size}.forEachIn(change.area, [&](int chunk) {
            spoil(tiles_.lower_bound({change.place.frame, chunk, Skin::Itself}),
                  tiles_.upper_bound({change.place.frame, chunk, Skin::After}));
        });
    }
}

const TileCache::Tile& TileCache::tile(const Sprite& sprite, Look look, int frame, int chunk, Skin skin,
                                       PaintBudget& budget)
{
    // Several screens' worth, at any zoom.
    constexpr std::size_t mostFullTiles = 8192;
    if (look != look_ || tiles_.size() > mostFullTiles * std::min(look.reduction * look.reduction, 32))
        tiles_.clear();
    look_ = look;

    Tile& kept = tiles_[{frame, chunk, skin}];
    const auto drawnIn = [&](const auto& layer) {
        return layer->cels[frame] && layer->cels[frame]->chunks[chunk];
    };
    if (kept.stale && budget.allows())
        kept = std::ranges::any_of(sprite.layers, drawnIn)
                   ? makeTile(sprite, look, frame, ChunkGrid{sprite.size}.area(chunk), skin)
                   : Tile{.stale = false};
    return kept;
}

} // namespace tabard
