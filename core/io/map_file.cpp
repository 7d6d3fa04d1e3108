#include "core/io/map_file.h"

#include "core/io/byte_reader.h"
#include "core/io/open_file.h"

#include "core/io/tiled_read.h"
#include "core/model/object_geometry.h"
#include "core/model/parallel.h"

#include <atomic>
#include <fstream>

namespace tabard {
namespace {

bool hasKey(std::string_view text, std::string_view key)
{
    for (std::size_t at = text.find(key); at != std::string_view::npos; at = text.find(key, at + 1))
        if (const std::size_t next = text.find_first_not_of(" \t\r\n", at + key.size());
            next != std::string_view::npos && text[next] == ':')
            return true;
    return false;
}

Result<> take(MapPicture& picture, const Result<Opened>& opened)
{
    if (!opened)
        return fail(opened);
    const auto* still = std::get_if<PicturePtr>(&*opened);
    const auto type = pictureTypeOf(picture.file);
    picture.paintable = still && (picture.file.empty() || (type && *type <= PictureType::Pcx));
    if (still)
        return importSheet({.art = {*still, {}}}, {}).map([&](const Imported& imported) {
            picture.sprite = imported.sprite;
        });
    const auto* imported = std::get_if<Imported>(&*opened);
    picture.sprite = imported ? imported->sprite : std::get<SpritePtr>(*opened);
    return {};
}

void loadPictures(TiledReader& reader)
{
    std::vector<MapPicture>& pictures = reader.map.pictures;
    for (MapPicture& picture : pictures) {
        reader.inputs.add(picture.file);
        picture.read = picture.edited ? Stamp::Missing : stampOf(picture.file);
    }
    std::vector<Result<>> results(pictures.size());
    std::atomic<std::int64_t> bytes = 0;
    parallelFor(pictures.size(), [&](std::size_t n) {
        const auto inside = reader.embedded.find(static_cast<int>(n));
        if (limits::checkDecodedBytes(bytes))
            results[n] = take(pictures[n], inside != reader.embedded.end() ? decodeFile(inside->second)
                                                                           : openFile(pictures[n].file));
        bytes += pictures[n].sprite ? pictures[n].sprite->texelBytes() : 0;
    });
    if (const auto fits = limits::checkDecodedBytes(bytes); !fits)
        throw BadTiled(fits.error().cause);
    for (std::size_t n = 0; n < pictures.size(); ++n) {
        if (!results[n] && pictures[n].file.empty())
            throw BadTiled(results[n].error().cause);
        if (!results[n])
            reader.notes.push_back(Message::tr("%1 is marked and kept")
                                       .arg(pathText(pictures[n].file.filename()))
                                       .because(results[n].error().cause));
    }
}

/// Old files have none, and each must be a number of its own.
void settleIds(TileMap& map)
{
    for (const auto& layer : map.layers)
        map.nextLayerId = std::max(map.nextLayerId, layer->id + 1);
    if (std::ranges::any_of(map.layers, [](const auto& layer) {
            return std::ranges::count(*layer->objects, 0, &MapObject::id) > 0;
        }))
        map.nextObjectId = map.freeObjectId();
    for (int number = 0; number < map.layerCount(); ++number) {
        if (map.layers[number]->id == 0)
            map.editLayer(number).id = map.nextLayerId++;
        if (std::ranges::count(*map.layers[number]->objects, 0, &MapObject::id) > 0)
            for (MapObject& object : map.editObjects(number))
                object.id = object.id == 0 ? map.nextObjectId++ : object.id;
    }
}

/// A tileset or a template is shown on a map made for it.
void layOut(TileMap& map, const Path& file)
{
    MapLayer layer = map.layers.empty() ? MapLayer{{.kind = LayerKind::Tiles}} : *map.layers[0];
    layer.name = pathText(file.stem());
    if (map.subject == TileMap::Subject::Tileset) {
        const Tileset& tileset = *map.tilesets[0];
        const std::vector<int> ids = map.idsOf(tileset);
        const auto count = static_cast<int>(ids.size());
        const int columns =
            std::max(tileset.collection() ? std::min(count, 8) : map.gridOf(tileset).width, 1);
        map.geometry.size = {columns, std::max(partsCovering(count, columns), 1)};
        map.geometry.tile = {std::max(tileset.tile.width, 1), std::max(tileset.tile.height, 1)};
        CellDraft cells;
        for (int n = 0; n < count; ++n)
            cells.set({n % columns, n / columns}, Cell::of(0, ids[n]));
        layer.cells = cells.freeze();
    } else if (map.subject == TileMap::Subject::Template) {
        MapObject object = layer.objects->front();
        const Rect area = boundsOf(frameOf(map, object)).grown(32).intersected(Rect{}.grown(limits::side));
        object.position = {-1.0 * area.x, -1.0 * area.y};
        map.geometry.size = {area.width / map.geometry.tile.width + 1,
                             area.height / map.geometry.tile.height + 1};
        layer.objects = std::make_shared<const MapObjects>(1, object);
    }
    map.layers = {std::make_shared<const MapLayer>(std::move(layer))};
}

void noteUnknownTiles(const TileMap& map, Notes& notes)
{
    std::vector<int> counts(map.tilesets.size());
    std::ranges::transform(map.tilesets, counts.begin(), [&](const auto& tileset) {
        return static_cast<int>(map.gridOf(*tileset).area());
    });
    for (const auto& layer : map.layers) {
        std::int64_t unknown = 0;
        layer->cells.forEach([&](Point, Cell cell) {
            const Tileset* tileset = map.tilesetOf(cell);
            const bool known =
                tileset && (cell.id() < counts[cell.tileset()] || tileset->missing ||
                            tileset->info(cell.id()).image.picture >= 0 ||
                            (!tileset->collection() && !map.pictures[tileset->image.picture].sprite));
            unknown += known ? 0 : 1;
        });
        if (unknown > 0)
            notes.push_back(Message::tr("Tiles of layer “%1” that no tileset has, marked and kept: %2.")
                                .arg(layer->name)
                                .arg(unknown));
    }
}

/// `saved` is the same picture as it was last saved; null if the map did not have it then.
bool repainted(const MapPicture& picture, const MapPicture* saved)
{
    return saved ? saved->sprite != picture.sprite && (picture.edited || saved->edited) : picture.edited;
}

} // namespace

bool isMapFile(const Path& file)
{
    std::array<char, 64> start{};
    if (std::error_code error; std::filesystem::is_regular_file(file, error))
        std::ifstream(file, std::ios::binary).read(start.data(), start.size() - 1);
    const std::string_view text(start.data());
    const std::size_t first = text.find_first_not_of(" \t\r\n\xEF\xBB\xBF");
    const std::string_view rest = text.substr(std::min(first, text.size()));
    if (rest.starts_with("<?xml") || rest.starts_with("<map") || rest.starts_with("<tileset") ||
        rest.starts_with("<template") || rest.starts_with("<!--"))
        return true;
    if (!rest.starts_with('{') || hasKey(rest, "\"kind\""))
        return false;
    const Bytes bytes = readFile(file).value_or(Bytes());
    return hasKey(asText(bytes), "\"tilewidth\"") ||
           (hasKey(asText(bytes), "\"object\"") &&
            asText(bytes).find("\"template\"") != std::string_view::npos);
}

std::optional<TileMap::Subject> mapSubjectOf(const Path& name)
{
    using enum TileMap::Subject;
    const std::string extension = extensionOf(name);
    if (extension == ".tmx" || extension == ".tmj" || extension == ".json")
        return Map;
    if (extension == ".tsx" || extension == ".tsj")
        return Tileset;
    return extension == ".tx" || extension == ".tj" ? std::optional(Template) : std::nullopt;
}

Result<MapPicture> readMapPicture(const Path& file)
{
    MapPicture picture{.file = file, .read = stampOf(file)};
    return take(picture, openFile(file)).map([&] { return picture; });
}

Result<LoadedMap> readMap(const Path& file)
{
    return withinMemory(
        [&]() -> Result<LoadedMap> {
            try {
                TiledReader reader(std::filesystem::absolute(file).lexically_normal());
                TileMap& map = reader.map;
                loadPictures(reader);
                if (map.subject != TileMap::Subject::Map || map.layers.empty())
                    layOut(map, file);
                settleIds(map);

                noteUnknownTiles(map, reader.notes);
                return LoadedMap{std::make_shared<const TileMap>(std::move(map)), std::move(reader.notes),
                                 std::move(reader.inputs)};
            } catch (const BadTiled& error) {
                return fail(error.cause, pathText(file));
            }
        },
        pathText(file));
}

void addFilesOf(const TileMap& map, Stamps& files)
{
    for (const MapPicture& picture : map.pictures)
        files.add(picture.file);
    for (const auto& tileset : map.tilesets)
        files.add(tileset->file);
    for (const auto& texture : map.textures)
        files.add(pathFromText(texture.first));
    for (const auto& sprite : map.sprites)
        files.add(pathFromText(sprite.first));
    for (const auto& layer : map.layers)
        for (const MapObject& object : *layer->objects)
            files.add(object.templateFile);
}

TileMap standingFor(TileMap map, const Path& file)
{
    if (map.subject == TileMap::Subject::Tileset) {
        Tileset& tileset = map.editTileset(0);
        tileset.file = file;
        tileset.edited = false;
    } else if (map.subject == TileMap::Subject::Template) {
        MapObject& object = map.editObjects(0).at(0);
        object.prototype = std::make_shared<const MapObject>(object);
        object.templateFile = file;
        object.data = {};
    }
    return map;
}

MapPtr withPictureFiles(const MapPtr& map, const Path& file)
{
    TileMap named = *map;
    int number = 0;
    for (MapPicture& picture : named.pictures) {
        while (!picture.embedded && picture.file.empty()) {
            const Path free =
                file.parent_path() / pathFromText(pathText(file.stem()) + "_tiles" +
                                                  (++number > 1 ? std::to_string(number) : "") + ".png");
            picture.file = stampOf(free) == Stamp::Missing ? free : Path();
            picture.edited = true;
        }
    }
    return number > 0 ? std::make_shared<const TileMap>(std::move(named)) : map;
}

Result<std::vector<OutputFile>> encodeMap(const TileMap& map, const Path& file, const TileMap* saved)
{
    using Subject = TileMap::Subject;
    const Path whole = std::filesystem::absolute(file).lexically_normal();
    const Subject subject =
        extensionOf(file) == ".json" ? map.subject : mapSubjectOf(file).value_or(map.subject);
    if (subject != map.subject && subject != Subject::Map)
        return fail(Message::tr("a map's name must end in .tmx or .tmj"), pathText(file));
    if (subject != Subject::Map &&
        (map.layerCount() != 1 ||
         (subject == Subject::Tileset ? map.tilesets.size() : map.layers[0]->objects->size()) != 1))
        return fail(Message::tr("that file holds one tileset or one object; save this as a map"),
                    pathText(file));
    std::vector<OutputFile> files{
        {file, subject == Subject::Map ? encodeTiledMap(map, whole)
               : subject == Subject::Tileset
                   ? encodeTiledTileset(map, *map.tilesets[0], whole)
                   : encodeTiledTemplate(map, map.layers[0]->objects->front(), whole)}};
    const TileMap none;
    const TileMap& old = saved ? *saved : none;
    const auto repaintedInside = [&](int number) {
        return map.pictures[number].embedded &&
               repainted(map.pictures[number],
                         number < std::ssize(old.pictures) ? &old.pictures[number] : nullptr);
    };
    for (const auto& tileset : map.tilesets) {
        const auto was = std::ranges::find(old.tilesets, tileset->file, &Tileset::file);
        const bool edited = was != old.tilesets.end() ? *was != tileset && (tileset->edited || (*was)->edited)
                                                      : tileset->edited;
        if (!tileset->file.empty() && !tileset->missing &&
            (edited || std::ranges::any_of(picturesOf(*tileset), repaintedInside)))
            files.push_back({tileset->file, encodeTiledTileset(map, *tileset, tileset->file)});
    }
    for (const MapPicture& picture : map.pictures) {
        const auto was = std::ranges::find(old.pictures, picture.file, &MapPicture::file);
        if (picture.file.empty() || !picture.sprite || !picture.paintable ||
            !repainted(picture, was != old.pictures.end() ? &*was : nullptr))
            continue;
        auto bytes = encodeMapPicture(*picture.sprite, picture.file);
        if (!bytes)
            return fail(bytes, pathText(picture.file));
        files.push_back({picture.file, std::move(*bytes)});
    }
    return files;
}

} // namespace tabard
