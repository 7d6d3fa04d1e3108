#pragma once

#include "core/model/tile_map.h"

// Edits to a copy of a map. Layers and tilesets are given by number, and must exist.

namespace tabard {

using MapOperation = std::function<Result<>(TileMap&)>;

/// The same pointer as before if nothing changed.
Result<MapPtr> perform(const MapPtr& map, const MapOperation& operation);
/// Gives layers that are equal to the earlier map's the same pointers, and that map if all is equal.
MapPtr settled(const MapPtr& before, TileMap after);

Result<MapPtr> newMap(const MapGeometry& geometry, bool infinite, const std::string& layerName);

/// Fails, saying why, unless the layer is of this kind, shown and unlocked.
Result<> checkEditable(const TileMap& map, int layer, LayerKind kind);

/// These return the layer's new number.
Result<int> addMapLayer(TileMap& map, int layer, const std::string& name, LayerKind kind);
Result<int> duplicateMapLayer(TileMap& map, int layer);
Result<int> removeMapLayer(TileMap& map, int layer);
Result<int> mergeMapLayer(TileMap& map, int layer);

/// The old cell (0, 0) goes to `shift`. Tiles outside are dropped; objects are kept.
Result<> resizeMap(TileMap& map, Size size, Point shift);
/// A finite map is then as large as what it holds.
Result<> setInfinite(TileMap& map, bool infinite);

/// Its number among the map's, which may have that file already.
int addPicture(TileMap& map, MapPicture picture);
/// With the pictures that it uses. Returns its number in `map`, which may have it already.
Result<int> adoptTileset(TileMap& map, const TileMap& from, int tileset);
/// With one picture it is cut as `cut` says, and with several it is a collection.
Result<> addTileset(TileMap& map, Tileset cut, const std::vector<MapPicture>& pictures);
void addToCollection(TileMap& map, int tileset, const std::vector<MapPicture>& pictures);
/// Its tiles are taken off the map.
void removeTileset(TileMap& map, int tileset);

/// Renumbers the tiles of each tileset whose picture has gained or lost columns, so that the map looks as it
/// did. With `onlyNoted`, just those for which the map itself says how many there were. Returns their names.
std::vector<std::string> followColumns(TileMap& map, bool onlyNoted);
/// The names of those that it would renumber.
std::vector<std::string> widenedTilesets(const TileMap& map);

/// Cuts a picture into cells, and makes a tileset of the different ones and a map of that.
Result<MapPtr> mapFromMockUp(const Sprite& picture, Size cell, bool mirrors, const std::string& name);

} // namespace tabard
