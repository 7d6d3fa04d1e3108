#pragma once

#include "core/edit/map_gesture.h"

namespace tabard {

/// Tiles or objects, with the map whose tilesets they are of.
struct MapClip {
    MapPtr from;
    TileStamp stamp;
    MapObjects objects;

    bool empty() const { return stamp.parts.empty() && objects.empty(); }
};

/// The chosen objects of an object layer, or the selected cells of a tile layer.
MapClip copyOf(const MapPtr& map, int layer, const MapHand& hand);
Result<> clearChosen(TileMap& map, int layer, const MapHand& hand);

/// The map gets the tilesets that it lacks. Tiles come back as a stamp; objects are added around `middle`, in
/// the layer's pixels, and come back chosen.
Result<MapHand> paste(TileMap& map, int layer, const MapClip& clip, MapHand hand, Position middle);

/// Calls `change` on each chosen object.
Result<> changeChosen(TileMap& map, int layer, const MapHand& hand,
                      const std::function<void(MapObject&)>& change);

/// A tile is mirrored in its place, and any object turns about its position.
void turnObject(MapObject& object, Turn turn);

} // namespace tabard
