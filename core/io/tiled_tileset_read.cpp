#include "core/io/base64.h"
#include "core/io/tiled_read.h"

#include <climits>

namespace tabard {
namespace {

/// Before Tiled 1.5 they had another form, which is kept unread.
bool areModern(const TiledElement& sets)
{
    return !sets.node().find_node([](pugi::xml_node node) {
        const std::string_view name = node.name();
        return name == "wangcornercolor" || name == "wangedgecolor" ||
               std::string_view(node.attribute("wangid").value()).starts_with("0x");
    });
}

TerrainSet readTerrainSet(TiledElement element)
{
    TerrainSet set{element.text("name"),
                   element.choice("type", TerrainSet::kindNames, TerrainSet::Kind::Mixed)};
    for (TiledElement& colour : element.children("wangcolor"))
        set.terrains.push_back({colour.text("name"), colour.colour("color").value_or(Rgba::grey(128)),
                                colour.real("probability", 1), colour.gameData("class")});
    const int count = std::min(static_cast<int>(set.terrains.size()), TerrainSet::mostTerrains);
    for (TiledElement& tile : element.children("wangtile")) {
        TerrainMarks& marks = set.marks[tile.number("tileid", 0, limits::tilesInSet - 1)];
        const std::string text = tile.text("wangid");
        const std::vector<std::string_view> words = split(text, ',');
        for (std::size_t n = 0; n < marks.size(); ++n) {
            const int mark = words.size() == marks.size() ? parseInt(words[n]).value_or(-1) : -1;
            if (mark < 0 || mark > count)
                tile.reject("wangid", Message::tr("“%1” is not a known value").arg(text));
            marks[n] = static_cast<std::uint8_t>(mark);
        }
    }
    set.data = element.gameData("class", {"wangcolor", "wangtile"});
    return set;
}

} // namespace

PictureUse TiledReader::readImage(TiledElement element)
{
    std::string packed = element.child("data").node().child_value();
    if (const std::string_view source = element.node().attribute("source").value();
        source.starts_with("data:"))
        packed = element.text("source").substr(source.find(',') + 1);
    std::erase_if(packed, [](char c) { return static_cast<unsigned char>(c) <= ' '; });
    MapPicture picture{
        element.path("source"),
        nullptr,
        {element.number("width", 0, limits::side, 0), element.number("height", 0, limits::side, 0)}};
    picture.edited = element.flag(editedAttribute);
    picture.embedded = !packed.empty() && !picture.edited;
    element.text("format");
    PictureUse use{-1, element.colour("trans"), element.unread({"data"})};
    if (picture.file.empty() && packed.empty())
        return use;
    const auto next = static_cast<int>(map.pictures.size());
    use.picture = picture.file.empty() ? next : pictureNumbers_.try_emplace(picture.file, next).first->second;
    if (use.picture == next)
        map.pictures.push_back(picture);
    if (!packed.empty())
        embedded[use.picture] = decodeBase64(packed).value_or(Bytes());
    return use;
}

TileInfo TiledReader::readTile(TiledElement element)
{
    TileInfo info{element.real("probability", 1)};
    for (TiledElement& frame : element.child("animation").children("frame"))
        info.animation.push_back(
            {frame.number("tileid", 0, limits::tilesInSet - 1), frame.number("duration", 0, INT_MAX)});
    if (TiledElement group = element.child("objectgroup")) {
        for (const TiledElement& object : group.children("object"))
            info.collision.push_back(readObject(object, {}));
        info.collisionData = group.gameData("class", {"object"});
    }
    info.image = readImage(element.child("image"));
    if (element.has("width") && element.has("height"))
        info.part = Rect{element.number("x", 0, limits::side, 0), element.number("y", 0, limits::side, 0),
                         element.number("width", 0, limits::side), element.number("height", 0, limits::side)};
    info.data = element.gameData("type", {"animation", "objectgroup", "image"});
    return info;
}

void TiledReader::readTileset(Tileset& tileset, TiledElement element)
{
    if (element.name() != "tileset")
        throw BadTiled(Message::tr("it is not one of Tiled's maps, tilesets or templates"));
    tileset.name = element.text("name");
    tileset.tile = {element.number("tilewidth", 0, limits::side),
                    element.number("tileheight", 0, limits::side)};
    tileset.margin = element.number("margin", 0, limits::side, 0);
    tileset.spacing = element.number("spacing", 0, limits::side, 0);
    tileset.alignment = element.choice("objectalignment", Tileset::alignmentNames, Tileset::unaligned);
    tileset.image = readImage(element.child("image"));
    element.text("tilecount");
    // A collection's is how the artist likes to see it.
    if (!tileset.collection())
        element.text("columns");
    TiledElement offset = element.child("tileoffset");
    tileset.offset = {offset.number("x", -limits::side, limits::side, 0),
                      offset.number("y", -limits::side, limits::side, 0)};
    TiledElement turns = element.child("transformations");
    tileset.turns = {turns.flag("hflip"), turns.flag("vflip"), turns.flag("rotate"),
                     turns.flag("preferuntransformed")};
    for (TiledElement& tile : element.children("tile")) {
        const int id = tile.number("id", 0, limits::tilesInSet - 1);
        tileset.tiles[id] = readTile(tile);
    }
    const bool modern = areModern(element.child("wangsets"));
    for (const TiledElement& set : element.child("wangsets").children(modern ? "wangset" : "none"))
        tileset.terrainSets.push_back(readTerrainSet(set));
    tileset.data = element.gameData(
        "class", {"image", "tileoffset", "transformations", "tile", modern ? "wangsets" : ""});
}

void TiledReader::addTileset(TiledElement reference, Numbering& numbering, bool borrowed)
{
    Tileset tileset{.borrowed = borrowed, .firstNumber = reference.number("firstgid", 1, 1 << 27, 1)};
    tileset.columnsAssumed = reference.number(columnsAttribute, 0, limits::side, 0);
    tileset.file = reference.path("source");
    tileset.edited = reference.flag(editedAttribute);
    const auto twin = std::ranges::find(map.tilesets, tileset.file, &Tileset::file);
    const bool known = !tileset.file.empty() && twin != map.tilesets.end();
    numbering[tileset.firstNumber] =
        static_cast<int>((known ? twin : map.tilesets.end()) - map.tilesets.begin());
    if (known)
        return;
    if (std::ssize(map.tilesets) == limits::tilesets)
        throw BadTiled(Message::tr("a map has at most %1 tilesets").arg(limits::tilesets));
    if (tileset.file.empty() || tileset.edited) {
        readTileset(tileset, reference);
    } else {
        try {
            pugi::xml_document document;
            readTileset(tileset, open(document, tileset.file));
        } catch (const BadTiled& error) {
            notes.push_back(Message::tr("%1 is marked and kept")
                                .arg(pathText(tileset.file.filename()))
                                .because(error.cause));
            tileset = {
                pathText(tileset.file.stem()), tileset.file, true, false, borrowed, tileset.firstNumber};
        }
    }
    map.tilesets.push_back(std::make_shared<const Tileset>(std::move(tileset)));
}

} // namespace tabard
