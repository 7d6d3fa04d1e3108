#include "core/edit/map_operations.h"

#include "core/model/map_diff.h"

#include <utility>

namespace tabard {

MapPtr settled(const MapPtr& before, TileMap after)
{
    for (std::size_t n = 0; n < std::min(after.layers.size(), before->layers.size()); ++n)
        if (after.layers[n] != before->layers[n] && sameLayer(*after.layers[n], *before->layers[n]))
            after.layers[n] = before->layers[n];
    if (after.selection && before->selection && *after.selection == *before->selection)
        after.selection = before->selection;
    return after.sharesAllWith(*before) && after.selection == before->selection &&
                   after.sprites == before->sprites
               ? before
               : std::make_shared<const TileMap>(std::move(after));
}

Result<MapPtr> perform(const MapPtr& map, const MapOperation& operation)
{
    return withinMemory([&] {
        TileMap copy = *map;
        return operation(copy).and_then([&] { return checkLayers(copy.layers); }).map([&] {
            return settled(map, std::move(copy));
        });
    });
}

Result<MapPtr> newMap(const MapGeometry& geometry, bool infinite, const std::string& layerName)
{
    return checkGeometry(geometry).map([&] {
        TileMap map{.geometry = geometry, .infinite = infinite, .nextLayerId = 2};
        map.layers = {
            std::make_shared<const MapLayer>(MapLayer{{.name = layerName, .kind = LayerKind::Tiles}, 1})};
        return std::make_shared<const TileMap>(std::move(map));
    });
}

Result<> checkEditable(const TileMap& map, int layer, LayerKind kind)
{
    if (map.layers[layer]->kind != kind)
        return fail(kind == LayerKind::Tiles ? Message::tr("choose a tile layer first")
                                             : Message::tr("choose or add an object layer first"));
    if (isLocked(map.layers, layer))
        return fail(Message::tr("this layer is locked; click its padlock to change it"));
    if (isHidden(map.layers, layer))
        return fail(Message::tr("this layer is hidden; click its eye to change it"));
    return {};
}

Result<int> addMapLayer(TileMap& map, int layer, const std::string& name, LayerKind kind)
{
    MapLayer added{{.name = name, .kind = kind}, map.nextLayerId++};
    for (const auto& other : map.layers)
        added.encoding = other->kind == LayerKind::Tiles ? other->encoding : added.encoding;
    return insertLayer(map.layers, layer, layer, std::move(added));
}

Result<int> duplicateMapLayer(TileMap& map, int layer)
{
    const LayerList<MapLayer> copies(map.layers.begin() + firstMemberOf(map.layers, layer),
                                     map.layers.begin() + layer + 1);
    map.layers.insert(map.layers.begin() + layer + 1, copies.begin(), copies.end());
    map.nextObjectId = map.freeObjectId();
    const int last = layer + static_cast<int>(copies.size());
    for (int copy = layer + 1; copy <= last; ++copy) {
        map.editLayer(copy).id = map.nextLayerId++;
        for (MapObject& object : map.editObjects(copy))
            object.id = map.nextObjectId++;
    }
    return last;
}

Result<int> removeMapLayer(TileMap& map, int layer)
{
    const int first = firstMemberOf(map.layers, layer);
    map.layers.erase(map.layers.begin() + first, map.layers.begin() + layer + 1);
    return first - 1;
}

Result<int> mergeMapLayer(TileMap& map, int layer)
{
    const auto upper = map.layers[layer];
    if (layer == 0 || map.layers[layer - 1]->depth != upper->depth ||
        map.layers[layer - 1]->kind != upper->kind || upper->kind == LayerKind::Image || upper->group())
        return fail(Message::tr("there is no layer below this one to merge with"));
    if (const auto editable = checkEditable(map, layer - 1, upper->kind); !editable)
        return fail(editable);
    CellDraft cells(map.layers[layer - 1]->cells);
    upper->cells.forEach([&](Point at, Cell cell) { cells.set(at, cell); });
    map.editLayer(layer - 1).cells = cells.freeze();
    std::ranges::copy(*upper->objects, std::back_inserter(map.editObjects(layer - 1)));
    return removeMapLayer(map, layer);
}

Result<> resizeMap(TileMap& map, Size size, Point shift)
{
    const MapGeometry before = map.geometry;
    MapGeometry& after = map.geometry;
    after.size = size;
    // Neighbours stay neighbours.
    after.shiftsEven =
        after.shiftsEven != (after.staggered() && ((after.shiftsColumns ? shift.x : shift.y) & 1) != 0);
    if (auto fits = checkGeometry(after); !fits)
        return fits;
    const Point by = after.boxOf(shift).origin() - before.boxOf({}).origin();
    const Position pixels{1.0 * by.x, 1.0 * by.y};
    for (int number = 0; number < map.layerCount(); ++number) {
        CellDraft cells;
        map.layers[number]->cells.forEach([&](Point at, Cell cell) {
            if (map.paintableCells().contains(at + shift))
                cells.set(at + shift, cell);
        });
        MapLayer& layer = map.editLayer(number);
        layer.cells = cells.freeze();
        if (layer.kind == LayerKind::Image)
            layer.look.offset = layer.look.offset + pixels;
        for (MapObject& object : map.editObjects(number))
            object.position =
                object.position + (after.isometric() ? Position{1.0 * shift.x * after.tile.height,
                                                                1.0 * shift.y * after.tile.height}
                                                     : pixels);
    }
    return {};
}

Result<> setInfinite(TileMap& map, bool infinite)
{
    Rect used;
    for (const auto& layer : map.layers)
        used = used.united(layer->cells.bounds());
    if (std::exchange(map.infinite, infinite) == infinite || used.empty())
        return {};
    if (!infinite)
        return resizeMap(map, used.size(), Point{} - used.origin());
    return map.paintableCells().intersected(used) == used
               ? Result<>()
               : fail(Message::tr("layer “%1” has tiles outside the map").arg(map.layers[0]->name));
}

} // namespace tabard
