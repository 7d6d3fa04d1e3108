#include "core/surface/tile_blit.h"

#include "core/surface/kernels/kernels.h"

namespace tabard {

TileBank::Number TileBank::add(const SurfaceView& tile, std::optional<Pixel> key)
{
    kernels::require(tile.size == tile_ && tile.format == format_,
                     "tabard::TileBank::add: another size or format");
    const std::size_t first = lines_.size();
    lines_.resize(first + (tileBytes_ + sizeof(Line) - 1) / sizeof(Line));
    const MutableView copy{reinterpret_cast<std::uint8_t*>(lines_.data() + first), tile_,
                           RowLayout{}.pitch(tile_.width, format_), format_};
    // With a clear pixel's unused bits zeroed, the kernel can compare a pixel whole.
    const kernels::Key test = kernels::Key::of(format_, key);
    bool opaque = true;
    forEachPoint(tile_, [&](Point p, std::size_t) {
        const bool clear = (tile.at(p) & test.bits) == test.value;
        copy.set(p, clear ? test.value : tile.at(p));
        opaque = opaque && !clear;
    });
    entries_.push_back({static_cast<std::ptrdiff_t>(first * sizeof(Line)), test.value, opaque});
    return static_cast<Number>(entries_.size() - 1);
}

void drawTiles(const MutableView& target, const TileBank& bank, const TileLayers& map, Point scroll,
               bool wraps)
{
    kernels::require(target.format == bank.format(), "tabard::drawTiles: the formats differ");
    if (!map.size.empty() && !bank.tileSize().empty() && !target.size.empty())
        kernels::tiles({target, &bank, map, scroll, wraps});
}

} // namespace tabard
