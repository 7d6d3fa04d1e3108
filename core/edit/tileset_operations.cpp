#include "core/edit/map_operations.h"

#include <utility>

namespace tabard {
namespace {

/// A template's file is not rewritten, so an object whose tile gets another id overrides its template's.
void changeTiles(TileMap& map, const std::function<Cell(Cell)>& change)
{
    for (int number = 0; number < map.layerCount(); ++number) {
        const auto old = map.layers[number];
        CellDraft cells(old->cells);
        old->cells.forEach([&](Point at, Cell cell) {
            if (const Cell changed = change(cell); changed != cell)
                cells.set(at, changed);
        });
        MapObjects objects;
        for (MapObject object : *old->objects) {
            const bool tiled = !object.tile.empty();
            if (tiled && object.prototype) {
                MapObject prototype = *object.prototype;
                const Cell changed = prototype.tile.empty() ? Cell{} : change(prototype.tile);
                prototype.tile = changed.empty() ? Cell{} : changed.withId(prototype.tile.id());
                object.prototype = std::make_shared<const MapObject>(std::move(prototype));
            }
            object.tile = tiled ? change(object.tile) : Cell{};
            if (!tiled || !object.tile.empty())
                objects.push_back(std::move(object));
        }
        map.editLayer(number).cells = cells.freeze();
        map.editObjects(number) = std::move(objects);
    }
}

/// Of the tileset's picture as it is, as its file says, and as the map's numbers assume.
struct Columns {
    Columns(const TileMap& map, const Tileset& tileset)
        : grid(map.gridOf(tileset)), inFile(grid.width), inMap(grid.width)
    {
        if (grid.empty() || !map.pictures[tileset.image.picture].sprite)
            return;
        const int declared = tileset.gridIn(map.pictures[tileset.image.picture].declared).width;
        inFile = declared > 0 ? declared : grid.width;
        inMap = tileset.columnsAssumed > 0 ? tileset.columnsAssumed : inFile;
    }

    bool stale() const { return inFile != grid.width || inMap != grid.width; }
    /// A tile whose column is gone gets a number that no tile has.
    int renumbered(int id, int columns) const
    {
        const std::int64_t moved = id % columns < grid.width
                                       ? std::int64_t{id / columns} * grid.width + id % columns
                                       : std::int64_t{grid.width} * grid.height + id;
        return static_cast<int>(std::min<std::int64_t>(moved, limits::tilesInSet - 1));
    }

    Size grid;
    int inFile;
    int inMap;
};

void renumber(Tileset& tileset, const Columns& columns)
{
    const auto moved = [&](int id) { return columns.renumbered(id, columns.inFile); };
    for (auto& [id, info] : std::exchange(tileset.tiles, {})) {
        for (TileFrame& frame : info.animation)
            frame.id = moved(frame.id);
        tileset.tiles[moved(id)] = std::move(info);
    }
    for (TerrainSet& set : tileset.terrainSets)
        for (const auto& [id, marks] : std::exchange(set.marks, {}))
            set.marks[moved(id)] = marks;
}

} // namespace

int addPicture(TileMap& map, MapPicture picture)
{
    const auto twin = std::ranges::find_if(map.pictures, [&](const MapPicture& other) {
        return picture.file.empty() ? other.sprite == picture.sprite : other.file == picture.file;
    });
    const auto number = static_cast<int>(twin - map.pictures.begin());
    if (twin == map.pictures.end())
        map.pictures.push_back(std::move(picture));
    return number;
}

Result<int> adoptTileset(TileMap& map, const TileMap& from, int tileset)
{
    Tileset copy = *from.tilesets[tileset];
    const auto adopt = [&](PictureUse& use) {
        if (use.picture < 0)
            return;
        // What was painted on a file is for the other map to save.
        MapPicture picture = from.pictures[use.picture];
        picture.edited = picture.edited && picture.file.empty();
        use.picture = addPicture(map, std::move(picture));
    };
    adopt(copy.image);
    for (auto& tile : copy.tiles)
        adopt(tile.second.image);
    const auto twin = std::ranges::find_if(map.tilesets, [&](const auto& other) {
        return other->file == copy.file &&
               (!copy.file.empty() ||
                (other->name == copy.name && other->tile == copy.tile && other->image == copy.image));
    });
    const auto number = static_cast<int>(twin - map.tilesets.begin());
    if (number == limits::tilesets)
        return fail(Message::tr("a map has at most %1 tilesets").arg(limits::tilesets));
    copy.firstNumber = 1;
    copy.borrowed = false;
    copy.columnsAssumed = map.gridOf(copy).width;
    if (twin == map.tilesets.end())
        map.tilesets.push_back(std::make_shared<const Tileset>(std::move(copy)));
    return number;
}

void removeTileset(TileMap& map, int tileset)
{
    changeTiles(map, [tileset](Cell cell) {
        return cell.tileset() < tileset    ? cell
               : cell.tileset() == tileset ? Cell{}
                                           : Cell::of(cell.tileset() - 1, cell.id(), cell.flags());
    });
    map.tilesets.erase(map.tilesets.begin() + tileset);
}

std::vector<std::string> widenedTilesets(const TileMap& map)
{
    std::vector<std::string> names;
    for (const auto& tileset : map.tilesets)
        if (Columns(map, *tileset).stale())
            names.push_back(tileset->name);
    return names;
}

std::vector<std::string> followColumns(TileMap& map, bool onlyNoted)
{
    std::vector<std::string> names;
    const TileMap before = map;
    for (int number = 0; number < std::ssize(map.tilesets); ++number) {
        const Tileset& old = *before.tilesets[number];
        const Columns columns(before, old);
        // Tilesets of one picture share what the file says of its width, so they go together.
        const bool noted = std::ranges::any_of(before.tilesets, [&](const auto& other) {
            return other->image.picture == old.image.picture && other->columnsAssumed > 0;
        });
        if (columns.grid.empty() || !before.pictures[old.image.picture].sprite ||
            (columns.stale() && onlyNoted && !noted))
            continue;
        Tileset& tileset = map.editTileset(number);
        tileset.edited = old.edited || columns.inFile != columns.grid.width;
        tileset.columnsAssumed = columns.grid.width;
        map.pictures[old.image.picture].declared = {};
        if (!columns.stale())
            continue;
        names.push_back(tileset.name);
        renumber(tileset, columns);
        if (map.subject != TileMap::Subject::Tileset)
            changeTiles(map, [&](Cell cell) {
                return cell.tileset() == number ? cell.withId(columns.renumbered(cell.id(), columns.inMap))
                                                : cell;
            });
    }
    return names;
}

void addToCollection(TileMap& map, int tileset, const std::vector<MapPicture>& pictures)
{
    Tileset& collection = map.editTileset(tileset);
    for (const MapPicture& picture : pictures) {
        collection.tiles[collection.tiles.empty() ? 0 : collection.tiles.rbegin()->first + 1].image.picture =
            addPicture(map, picture);
        collection.tile = {std::max(collection.tile.width, picture.size().width),
                           std::max(collection.tile.height, picture.size().height)};
    }
}

Result<> addTileset(TileMap& map, Tileset cut, const std::vector<MapPicture>& pictures)
{
    if (std::ssize(map.tilesets) == limits::tilesets)
        return fail(Message::tr("a map has at most %1 tilesets").arg(limits::tilesets));
    if (pictures.size() == 1) {
        cut.image.picture = addPicture(map, pictures[0]);
        cut.columnsAssumed = map.gridOf(cut).width;
        if (map.gridOf(cut).empty())
            return fail(Message::tr("no whole tile fits in the picture"));
    }
    map.tilesets.push_back(std::make_shared<const Tileset>(std::move(cut)));
    if (pictures.size() != 1)
        addToCollection(map, static_cast<int>(map.tilesets.size()) - 1, pictures);
    return {};
}

} // namespace tabard
