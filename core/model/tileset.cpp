#include "core/model/tileset.h"

#include "core/model/limits.h"

namespace tabard {

std::pair<int, Milliseconds> TileInfo::frameAt(Milliseconds time) const
{
    std::int64_t total = 0;
    for (const TileFrame frame : animation)
        total += frame.milliseconds;
    std::int64_t left = total > 0 ? time.count() % total : 0;
    for (const TileFrame frame : animation) {
        left -= frame.milliseconds;
        if (left < 0)
            return {frame.id, Milliseconds(-left)};
    }
    return {animation.front().id, Milliseconds::max()};
}

Size Tileset::gridIn(Size picture) const
{
    const auto fitting = [this](int room, int length) {
        return std::max((room - margin + spacing) / std::max(length + spacing, 1), 0);
    };
    const int columns = fitting(picture.width, tile.width);
    return {columns,
            std::min(fitting(picture.height, tile.height), limits::tilesInSet / std::max(columns, 1))};
}

Rect Tileset::areaOf(int id, int columns) const
{
    return Rect::at(
        {margin + id % columns * (tile.width + spacing), margin + id / columns * (tile.height + spacing)},
        tile);
}

const TileInfo& Tileset::info(int id) const
{
    static const TileInfo usual;
    const auto found = tiles.find(id);
    return found != tiles.end() ? found->second : usual;
}

} // namespace tabard
