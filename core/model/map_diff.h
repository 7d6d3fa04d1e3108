#pragma once

#include "core/model/tile_map.h"

namespace tabard {

/// What differs between two maps. Equal pointers end the search, so it costs as much as the edit.
struct MapDiff {
    /// Any pixel may look different.
    bool everything = true;
    /// If not: those that may.
    std::vector<Rect> areas;
    /// The list of layers, or something in one but its cells and objects.
    bool layers = true;
    /// Tilesets or pictures.
    bool tiles = true;
};

bool sameLayer(const MapLayer& a, const MapLayer& b);

MapDiff diff(const TileMap& before, const TileMap& after);

/// Roughly how much memory `map` holds that `other` does not share.
std::size_t bytesNotShared(const TileMap& map, const TileMap& other);

} // namespace tabard
