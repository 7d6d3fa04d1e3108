#pragma once

#include "core/commands/verbs.h"
#include "core/io/map_file.h"
#include "core/model/project.h"
#include "core/render/map_display.h"

namespace tabard {

/// Its objects' sprites are read as their projects say. Tilesets that have been widened are followed where
/// the map itself says how wide they were, and otherwise noted.
Result<LoadedMap> loadMap(const Path& file);
/// Reads the sprites and textures that its objects name and that it lacks.
void loadObjectFiles(TileMap& map, Stamps& inputs, Notes& notes);

/// All of it, or as much as the request's resolution holds. A PNG is indexed if that loses nothing.
Result<Surface> drawMap(const TileMap& map, const RenderRequest& request, const Project* project);

/// A picture, CSV, C arrays or Tiled's own files, by the output's name. `project` may be null.
Result<std::vector<OutputFile>> exportMap(const MapPtr& map, const Recipe& recipe, const Project* project);

std::string describe(const TileMap& map, bool json);

/// Fails if the source, which is no sprite, has options that are for sprites.
Result<> checkPlain(const Source& source);

} // namespace tabard
