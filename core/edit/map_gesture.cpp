#include "core/edit/map_gesture.h"

namespace tabard {

Result<std::unique_ptr<MapGesture>> beginMapGesture(const MapGestureStart& start)
{
    const bool objects = worksOnObjects(start.tool);
    const bool reads = !objects && start.tool >= MapTool::Select;
    if (const auto editable =
            checkEditable(*start.map, start.layer, objects ? LayerKind::Objects : LayerKind::Tiles);
        !editable && (!reads || start.map->layers[start.layer]->kind != LayerKind::Tiles) &&
        start.tool != MapTool::Select)
        return fail(editable);
    if (start.map->subject == TileMap::Subject::Tileset && !reads && !start.press.secondary)
        return fail(
            Message::tr("this is a tileset, not a map: paint its pixels, or change its tiles' properties"));
    return start.tool == MapTool::Pixels ? beginPixelGesture(start)
           : objects                     ? beginObjectGesture(start)
                                         : beginTileGesture(start);
}

Message labelOf(const MapGestureStart& start)
{
    switch (start.tool) {
    case MapTool::Stamp:
        return Message::tr("Stamp");
    case MapTool::Terrain:
        return Message::tr("Terrain");
    case MapTool::Eraser:
        return traitsOf(Tool::Eraser).label();
    case MapTool::Fill:
    case MapTool::Rectangle:
    case MapTool::Ellipse:
        return traitsOf(Tool::Fill).label();
    case MapTool::Select:
    case MapTool::Wand:
    case MapTool::SameTile:
        return traitsOf(Tool::Wand).label();
    case MapTool::Objects:
        return Message::tr("Change Objects");
    case MapTool::Pixels:
        return Message::tr("Paint a Tile");
    default:
        return Message::tr("New Object");
    }
}

} // namespace tabard
