#pragma once

#include "core/io/file.h"
#include "core/model/tile_map.h"

namespace tabard {

/// As Tiled writes them: a file for each tile layer, with tiles counted from 0, and -1 for none.
Result<std::vector<OutputFile>> mapAsCsv(const TileMap& map, const Path& file);

/// An array for each tile layer, of the numbers that the map's own file has.
Result<std::vector<OutputFile>> mapAsArrays(const TileMap& map, const Path& file);

/// Regular backgrounds: one palette, the different 8x8 tiles, and a map for each visible tile layer.
Result<std::vector<OutputFile>> mapForGba(const TileMap& map, const Path& file);

} // namespace tabard
