#include "core/model/map_diff.h"

#include "core/model/diff.h"
#include "core/model/object_geometry.h"

namespace tabard {
namespace {

bool sameSettings(const MapLayer& a, const MapLayer& b)
{
    return a.style() == b.style() && a.id == b.id && a.look == b.look && a.data == b.data &&
           a.keepsOrder == b.keepsOrder && a.image == b.image && a.repeatsAcross == b.repeatsAcross &&
           a.repeatsDown == b.repeatsDown;
}

/// Within the chunk.
Rect changedCells(const CellGrid& before, const CellGrid& after, Point place)
{
    const Rect area = CellGrid::areaOf(place);
    const std::vector<Cell> old = before.read(area);
    const std::vector<Cell> now = after.read(area);
    Rect changed;
    forEachPoint(area.size(), [&](Point p, std::size_t i) {
        if (old[i] != now[i])
            changed = changed.united(Rect::at(area.origin() + p, {1, 1}));
    });
    return changed;
}

} // namespace

bool sameLayer(const MapLayer& a, const MapLayer& b)
{
    bool same = sameSettings(a, b) && a.encoding == b.encoding &&
                (a.objects == b.objects || *a.objects == *b.objects);
    a.cells.forEachDifference(b.cells, [&](Point place) {
        same = same && a.cells.chunk(place) && b.cells.chunk(place) &&
               *a.cells.chunk(place) == *b.cells.chunk(place);
    });
    return same;
}

MapDiff diff(const TileMap& before, const TileMap& after)
{
    MapDiff changes;
    changes.layers = !std::ranges::equal(before.layers, after.layers, [](const auto& a, const auto& b) {
        return a == b || sameSettings(*a, *b);
    });
    changes.tiles = before.tilesets != after.tilesets || before.pictures != after.pictures ||
                    before.sprites != after.sprites || before.textures != after.textures;
    changes.everything = changes.layers || changes.tiles || before.geometry != after.geometry ||
                         before.infinite != after.infinite || before.background != after.background;
    constexpr std::size_t mostAreas = 256;
    for (int layer = 0; layer < after.layerCount() && !changes.everything; ++layer) {
        const MapLayer& old = *before.layers[layer];
        const MapLayer& now = *after.layers[layer];
        if (&old == &now)
            continue;
        const Point offset = rounded(after.lookOf(layer).offset);
        const int overhang = after.overhang();
        now.cells.forEachDifference(old.cells, [&](Point place) {
            if (changes.areas.size() < mostAreas)
                changes.areas.push_back(after.geometry.pixelsOf(changedCells(old.cells, now.cells, place))
                                            .grown(overhang)
                                            .translated(offset));
        });
        // Those between the ones that both lists start and end with.
        const auto [oldFirst, nowFirst] = std::ranges::mismatch(*old.objects, *now.objects);
        const auto [oldEnd, nowEnd] = std::mismatch(old.objects->rbegin(), std::reverse_iterator(oldFirst),
                                                    now.objects->rbegin(), std::reverse_iterator(nowFirst));
        for (const std::span<const MapObject> some :
             {std::span(oldFirst, oldEnd.base()), std::span(nowFirst, nowEnd.base())})
            for (const MapObject& object : some)
                changes.areas.push_back(boundsOf(frameOf(after, object)).grown(1).translated(offset));
        changes.everything = changes.areas.size() >= mostAreas;
    }
    return changes;
}

std::size_t bytesNotShared(const TileMap& map, const TileMap& other)
{
    std::size_t bytes = sizeof map + map.pictures.size() * sizeof(MapPicture) +
                        (map.selection ? map.selection->spans().size() * sizeof(Span) : 0);
    for (const auto& layer : map.layers) {
        const auto found = std::ranges::find(other.layers, layer->id, &MapLayer::id);
        const MapLayer none;
        const MapLayer& twin = found != other.layers.end() ? **found : none;
        layer->cells.forEachDifference(twin.cells, [&](Point place) {
            bytes += layer->cells.chunk(place) ? sizeof(CellGrid::Chunk) : 0;
        });
        bytes += layer->objects != twin.objects ? layer->objects->size() * sizeof(MapObject) : 0;
    }
    for (const auto& tileset : map.tilesets)
        bytes += std::ranges::count(other.tilesets, tileset) == 0
                     ? (tileset->tiles.size() + 1) * sizeof(TileInfo)
                     : 0;
    for (std::size_t n = 0; n < std::min(map.pictures.size(), other.pictures.size()); ++n)
        if (const SpritePtr& ours = map.pictures[n].sprite;
            ours && other.pictures[n].sprite && ours != other.pictures[n].sprite)
            bytes += bytesNotShared(*ours, *other.pictures[n].sprite);
    return bytes;
}

} // namespace tabard
