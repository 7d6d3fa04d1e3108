#include "core/render/tile_merger.h"

#include "core/surface/blit.h"

namespace tabard {

TileMerger::Use TileMerger::add(const SurfaceView& picture, Point corner)
{
    SurfaceView part = picture.part(Rect::at(corner, tile_));
    part.palette = nullptr;
    const auto copy = [this](const SurfaceView& source, Flip flip) {
        Surface tile(tile_, source.format);
        blit(tile.view(), source, {}, flip);
        return tile;
    };
    const auto keyOf = [](const Surface& tile) {
        return std::string(tile.bytes().begin(), tile.bytes().end());
    };
    Surface tile = copy(part, Flip::None);
    const auto [found, isNew] = known_.try_emplace(keyOf(tile), Use{count()});
    const Use use = found->second;
    if (isNew && mirrors_)
        for (const auto& [flip, flags] : {std::pair(Flip::Horizontal, Cell::across),
                                          {Flip::Vertical, Cell::down},
                                          {Flip::Both, Cell::across | Cell::down}})
            known_.try_emplace(keyOf(copy(tile.view(), flip)), Use{count(), flags});
    if (isNew)
        tiles_.push_back(std::move(tile));
    return use;
}

Surface TileMerger::sheet(int columns) const
{
    Surface all({columns * tile_.width, partsCovering(count(), columns) * tile_.height},
                tiles_.at(0).format());
    for (int n = 0; n < count(); ++n)
        blit(all.view(), tiles_[n].view(), {n % columns * tile_.width, n / columns * tile_.height});
    return all;
}

} // namespace tabard
