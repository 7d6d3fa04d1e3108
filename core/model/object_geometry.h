#pragma once

#include "core/model/tile_map.h"

namespace tabard {

using Outline = std::vector<Position>;

Point rounded(Position position);
Position turnedAbout(Position point, Position pivot, double degrees);
Rect boundsOf(const Outline& outline);

/// Whether it is drawn as a tile, a sprite or a texture.
bool showsPicture(const TileMap& map, const MapObject& object);

/// The corners around it, in the map's pixels: top left, top right, bottom right, bottom left.
Outline frameOf(const TileMap& map, const MapObject& object);
/// Its shape. That of a point is one position, and a polyline's is not closed.
Outline outlineOf(const TileMap& map, const MapObject& object);

/// Its number among them: the one that is within `reach` of the pixel, and smallest.
std::optional<int> objectAt(const TileMap& map, const MapObjects& objects, Position pixel, double reach);

} // namespace tabard
