#pragma once

#include "core/edit/gesture.h"
#include "core/edit/map_operations.h"
#include "core/edit/stamp.h"
#include "core/edit/terrain_brush.h"

namespace tabard {

enum class MapTool : std::uint8_t {
    Stamp,
    Terrain,
    Eraser,
    Fill,
    Rectangle,
    Ellipse,
    Select,
    Wand,
    SameTile,
    Objects,
    AddRectangle,
    AddEllipse,
    AddPoint,
    AddPolygon,
    AddTile,
    /// The sprite editor's tool, on the tile under the pointer.
    Pixels,
};

constexpr bool worksOnObjects(MapTool tool)
{
    return tool >= MapTool::Objects && tool <= MapTool::AddTile;
}

/// What the artist has in hand on one map. It is not part of the document.
struct MapHand {
    TileStamp stamp;
    TerrainChoice terrain;
    /// The ids of the chosen objects, in the current layer.
    std::vector<int> objects;

    friend bool operator==(const MapHand&, const MapHand&) = default;
};

struct MapGestureStart {
    MapPtr map;
    int layer = 0;
    MapTool tool = MapTool::Stamp;
    /// Each cell takes one of the stamp's tiles, by their probabilities.
    bool random = false;
    MapHand hand;
    /// In the map's pixels.
    Pointer press;
    /// For the stamp: the cell to draw a straight line from.
    std::optional<Point> lineFrom;
    std::uint32_t seed = 1;
    /// For MapTool::Pixels, and the picture whose palette its swatches are of.
    ToolSettings pixels;
    int palettePicture = -1;

    /// The same in the layer's own pixels.
    Position inLayer(const Pointer& pointer) const { return pointer.position - map->lookOf(layer).offset; }
    Point cellOf(const Pointer& pointer) const { return map->geometry.cellAt(inLayer(pointer)); }
};

/// One use of a map tool. Dropping it abandons the edit.
class MapGesture {
public:
    explicit MapGesture(MapGestureStart start) : start_(std::move(start)), hand_(start_.hand) {}
    virtual ~MapGesture() = default;
    MapGesture(const MapGesture&) = delete;
    MapGesture& operator=(const MapGesture&) = delete;

    virtual void moveTo(const Pointer& pointer) = 0;
    /// The button went up. Returns whether that ends the gesture.
    virtual bool release() { return true; }
    /// The map as it looks so far: the one it started from, if nothing has changed.
    virtual MapPtr result() = 0;
    /// Whether that may take long, so that it is asked for only once, at the end and on a worker.
    virtual bool slow() const { return false; }

    /// What the artist has in hand by now.
    const MapHand& hand() const { return hand_; }
    /// Something to outline while it goes on, in the layer's pixels.
    const std::vector<Position>& band() const { return band_; }

protected:
    MapGestureStart start_;
    MapHand hand_;
    std::vector<Position> band_;
};

/// Fails, saying why, if the tool cannot be used there.
Result<std::unique_ptr<MapGesture>> beginMapGesture(const MapGestureStart& start);
Message labelOf(const MapGestureStart& start);

Result<std::unique_ptr<MapGesture>> beginTileGesture(const MapGestureStart& start);
Result<std::unique_ptr<MapGesture>> beginObjectGesture(const MapGestureStart& start);
Result<std::unique_ptr<MapGesture>> beginPixelGesture(const MapGestureStart& start);

/// The cells that are like the one at `seed`: all, or those joined to it side by side.
PixelSet cellsLike(const TileMap& map, int layer, Point seed, bool joined);
void selectCells(TileMap& map, const PixelSet& cells, Combine how = Combine::Replace);

/// The pixel of a tile that shows at a place of the map.
struct TileSpot {
    Cell cell;
    /// Of its picture's top left corner, in the map.
    Point corner;
    int picture = 0;
    Rect area;

    Position inPicture(const TileMap& map, Position pixel) const;
};
/// In the layer's cell there.
std::optional<TileSpot> tileSpotAt(const TileMap& map, int layer, Position pixel);

/// The handles of a chosen object, in its layer's pixels: its points, or else its corners, and last the one
/// that turns it.
std::vector<Position> handlesOf(const TileMap& map, const MapObject& object, double reach);

} // namespace tabard
