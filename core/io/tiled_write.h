#pragma once

#include "core/io/file.h"
#include "core/model/tile_map.h"

namespace tabard {

/// Ours. On a tileset: the columns of its picture that the map's numbers go by.
inline constexpr const char* columnsAttribute = "tabard-columns";
/// Ours, in a bundle: this tileset or picture is newer than its file.
inline constexpr const char* editedAttribute = "tabard-edited";

/// The numbers of the pictures that it uses.
std::vector<int> picturesOf(const Tileset& tileset);

// Each is XML unless the name ends in .json, .tmj, .tsj or .tj. Paths are written from the file's folder.

/// A bundle holds the tilesets and pictures that have been edited, too.
Bytes encodeTiledMap(const TileMap& map, const Path& file, bool bundle = false);
Bytes encodeTiledTileset(const TileMap& map, const Tileset& tileset, const Path& file);
/// Its tile's tileset, if it has one, is in a file of its own.
Bytes encodeTiledTemplate(const TileMap& map, MapObject object, const Path& file);

/// A picture that was made or painted here, as a file of this name would hold it.
Result<Bytes> encodeMapPicture(const Sprite& sprite, const Path& file);

} // namespace tabard
