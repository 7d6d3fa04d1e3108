#pragma once

#include "core/io/file.h"
#include "core/model/tile_map.h"

namespace tabard {

/// Whether it holds one of Tiled's maps, tilesets or templates, by its content.
bool isMapFile(const Path& file);
/// What such a name is for; nothing if it is not one of Tiled's. A .json may be anything, and counts as a
/// map.
std::optional<TileMap::Subject> mapSubjectOf(const Path& name);

struct LoadedMap {
    MapPtr map;
    /// What is missing.
    Notes notes;
    /// Every file that was read, as it was beforehand.
    Stamps inputs;
    /// The map before its tiles were renumbered for a picture's new width; null if they were not.
    MapPtr asRead;
};

/// A tileset, template or picture that cannot be read is noted, and the map keeps its references to it.
Result<LoadedMap> readMap(const Path& file);
Result<MapPicture> readMapPicture(const Path& file);
/// Adds the files that the map refers to.
void addFilesOf(const TileMap& map, Stamps& files);

/// A map that was read from a tileset's or a template's file, with that tileset or object referring to the
/// file.
TileMap standingFor(TileMap map, const Path& file);

/// Gives each picture that was made here a file beside the map's, under a name that is free.
MapPtr withPictureFiles(const MapPtr& map, const Path& file);

/// The map's file, then those of the tilesets and pictures that differ from `saved`. Without `saved`, those
/// that have been edited.
Result<std::vector<OutputFile>> encodeMap(const TileMap& map, const Path& file, const TileMap* saved);

} // namespace tabard
