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
        toImage(viewOf(colours, texels.size())).convertToFormat(QImage::Format_ARGB32_Premultiplied), {}};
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
    if (std::exchange(canvas_, sprite.size) != sprite.size)
        lastShown_.clear();
    if (changes.allArt())
        tiles_.clear();
    for (const auto& change : changes.cels) {
        ChunkGrid{sprite.size}.forEachIn(change.area, [&](int chunk) {
            tiles_.erase(tiles_.lower_bound({change.place.frame, chunk, Skin::Itself}),
                         tiles_.upper_bound({change.place.frame, chunk, Skin::After}));
        });
    }
}

void TileCache::begin(Look look)
{
    // Several screens' worth, at any zoom.
    constexpr std::size_t mostFullTiles = 8192;
    const std::size_t most = mostFullTiles * std::min(look.reduction * look.reduction, 32);
    if (std::exchange(look_, look) != look)
        tiles_.clear();
    if (tiles_.size() > most)
        std::erase_if(tiles_, [this](const auto& entry) { return entry.second.repaint != repaint_; });
    if (lastShown_.size() > most)
        lastShown_.clear();
    ++repaint_;
}

const TileCache::Tile& TileCache::tile(const Sprite& sprite, int frame, int chunk, Skin skin,
                                       PaintBudget& budget)
{
    static const Tile blank;
    const auto drawnIn = [&](const auto& layer) {
        return layer->cels[frame] && layer->cels[frame]->chunks[chunk];
    };
    auto kept = tiles_.find({frame, chunk, skin});
    if (kept == tiles_.end()) {
        if (std::ranges::none_of(sprite.layers, drawnIn)) {
            if (skin == Skin::Itself)
                lastShown_.erase(chunk);
            return blank;
        }
        if (!budget.allows())
            return skin == Skin::Itself ? lastShown_[chunk] : blank;
        kept = tiles_
                   .emplace(std::tuple(frame, chunk, skin),
                            Kept{makeTile(sprite, look_, frame, ChunkGrid{sprite.size}.area(chunk), skin)})
                   .first;
    }
    kept->second.repaint = repaint_;
    if (skin == Skin::Itself)
        lastShown_[chunk].picture = kept->second.tile.picture;
    return kept->second.tile;
}

} // namespace tabard
