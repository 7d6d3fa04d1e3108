#include "core/edit/map_clip.h"

#include "core/model/object_geometry.h"
#include <cmath>

namespace tabard {
namespace {

auto chosenBy(const MapHand& hand)
{
    return [ids = std::set(hand.objects.begin(), hand.objects.end())](const MapObject& object) {
        return ids.contains(object.id);
    };
}

} // namespace

MapClip copyOf(const MapPtr& map, int layer, const MapHand& hand)
{
    MapClip clip{map};
    const MapLayer& source = *map->layers[layer];
    std::ranges::copy_if(*source.objects, std::back_inserter(clip.objects), chosenBy(hand));
    if (map->selection)
        clip.stamp =
            TileStamp::of(map->geometry, *map->selection, [&](Point at) { return source.cells.at(at); });
    return clip;
}

Result<> clearChosen(TileMap& map, int layer, const MapHand& hand)
{
    const bool objects = map.layers[layer]->kind == LayerKind::Objects;
    return checkEditable(map, layer, objects ? LayerKind::Objects : LayerKind::Tiles).map([&] {
        std::erase_if(map.editObjects(layer), chosenBy(hand));
        CellDraft cells(map.layers[layer]->cells);
        if (map.selection)
            map.layers[layer]->cells.forEach([&](Point at, Cell) {
                if (map.selection->contains(at))
                    cells.set(at, {});
            });
        map.editLayer(layer).cells = cells.freeze();
    });
}

Result<MapHand> paste(TileMap& map, int layer, const MapClip& clip, MapHand hand, Position middle)
{
    if (const auto editable =
            checkEditable(map, layer, clip.objects.empty() ? LayerKind::Tiles : LayerKind::Objects);
        !editable)
        return fail(editable);
    std::map<int, Result<int>> tilesets;
    const auto adopted = [&](Cell cell) {
        if (!clip.from->tilesetOf(cell))
            return cell;
        if (!tilesets.contains(cell.tileset()))
            tilesets[cell.tileset()] = adoptTileset(map, *clip.from, cell.tileset());
        return Cell::of(tilesets[cell.tileset()].value_or(-1), cell.id(), cell.flags());
    };
    if (clip.objects.empty())
        hand.stamp.parts.clear();
    for (const auto& [place, cell] : clip.stamp.parts)
        hand.stamp.parts.push_back({place, adopted(cell)});

    Rect area;
    for (const MapObject& object : clip.objects)
        area = area.united(boundsOf(frameOf(*clip.from, object)));
    const Point by =
        rounded(map.geometry.fromPixels(middle) -
                clip.from->geometry.fromPixels({area.x + area.width / 2.0, area.y + area.height / 2.0}));
    hand.objects.clear();
    map.nextObjectId = clip.objects.empty() ? map.nextObjectId : map.freeObjectId();
    MapObjects& objects = map.editObjects(layer);
    for (MapObject object : clip.objects) {
        hand.objects.push_back(object.id = map.nextObjectId++);
        object.position = object.position + Position{1.0 * by.x, 1.0 * by.y};
        object.tile = adopted(object.tile);
        if (object.prototype) {
            MapObject prototype = *object.prototype;
            prototype.tile = adopted(prototype.tile);
            object.prototype = std::make_shared<const MapObject>(std::move(prototype));
        }
        if (const Property* sprite = clip.from->spriteOf(object) ? object.property(spriteProperty) : nullptr)
            map.sprites.insert(*clip.from->sprites.find(sprite->value));
        if (clip.from->textureOf(object))
            map.textures.insert(*clip.from->textures.find(object.property(textureProperty)->value));
        objects.push_back(std::move(object));
    }
    for (const auto& tileset : tilesets)
        if (!tileset.second)
            return fail(tileset.second);
    return hand;
}

Result<> changeChosen(TileMap& map, int layer, const MapHand& hand,
                      const std::function<void(MapObject&)>& change)
{
    return checkEditable(map, layer, LayerKind::Objects).map([&, chosen = chosenBy(hand)] {
        for (MapObject& object : map.editObjects(layer))
            if (chosen(object))
                change(object);
    });
}

void turnObject(MapObject& object, Turn turn)
{
    if (turn == Turn::Right || turn == Turn::Left) {
        object.degrees = std::remainder(object.degrees + (turn == Turn::Right ? 90 : -90), 360);
        return;
    }
    object.tile = object.tile.empty() ? object.tile : turned(object.tile, turn, false);
    for (Position& point : object.points)
        point = turn == Turn::Across ? Position{0 - point.x, point.y} : Position{point.x, 0 - point.y};
}

} // namespace tabard
