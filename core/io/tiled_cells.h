#pragma once

#include "core/io/file.h"
#include "core/model/tile_map.h"

#include <pugixml.hpp>

namespace tabard {

/// Cells as Tiled's files number them.
using Gids = std::vector<std::uint32_t>;

/// Of a data element. Throws BadTiled.
CellEncoding encodingOf(pugi::xml_node data);
void setEncoding(pugi::xml_node data, CellEncoding encoding);

/// From a data or chunk element. Nothing unless it holds just so many.
std::optional<Gids> readGids(pugi::xml_node holder, CellEncoding encoding, std::size_t count);
void writeGids(pugi::xml_node holder, CellEncoding encoding, const Gids& gids, int columns);

/// The numbers that a map's tiles have in its file.
class TileNumbers {
public:
    /// Each tileset keeps the numbers that it had, where there is room.
    explicit TileNumbers(const TileMap& map);

    /// 0 for one that the file need not list.
    int firstOf(int tileset) const { return firsts_[tileset + 1]; }
    std::uint32_t of(Cell cell) const
    {
        return cell.empty()
                   ? 0
                   : cell.flags() | static_cast<std::uint32_t>(firsts_[cell.tileset() + 1] + cell.id());
    }
    Gids of(const CellGrid& cells, Rect area) const;

private:
    std::array<int, limits::tilesets + 1> firsts_{};
};

/// Whether an object's file must give its tile.
bool overridesTile(const MapObject& object);

} // namespace tabard
