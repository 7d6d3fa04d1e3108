#include "core/io/tiled_write.h"

#include "core/io/base64.h"
#include "core/io/sheet_export.h"
#include "core/io/tiled_cells.h"
#include "core/io/tiled_json.h"
#include "core/model/project.h"
#include "core/model/spelling.h"

#include <fmt/format.h>
#include <set>
#include <sstream>
#include <utility>

namespace tabard {
namespace {

using Node = pugi::xml_node;

template <class Value>
void set(Node node, const char* key, const Value& value)
{
    node.remove_attribute(key);
    if constexpr (std::is_same_v<Value, bool>)
        node.append_attribute(key) = value ? "1" : "0";
    else
        node.append_attribute(key) = fmt::format("{}", value).c_str();
}

template <class Value>
void setUnless(Node node, const char* key, const Value& value, const std::type_identity_t<Value>& usual = {})
{
    if (value != usual)
        set(node, key, value);
}

void addUsual(Node node, const char* key, const char* value)
{
    if (!node.attribute(key))
        node.append_attribute(key) = value;
}

std::string tiledColour(Rgba c)
{
    return c.a == 255 ? fmt::format("#{:02x}{:02x}{:02x}", c.r, c.g, c.b)
                      : fmt::format("#{:02x}{:02x}{:02x}{:02x}", c.a, c.r, c.g, c.b);
}

/// XML cannot hold them, even as references.
std::string withoutControls(const std::string& xml)
{
    std::string kept;
    std::size_t from = 0;
    for (std::size_t at = xml.find("&#"); at != std::string::npos; at = xml.find("&#", from)) {
        const std::string_view reference = std::string_view(xml).substr(at, 5);
        kept.append(xml, from, at - from)
            .append(reference == "&#09;" || reference == "&#10;" || reference == "&#13;" ? reference : "");
        from = at + reference.size();
    }
    return kept.append(xml, from);
}

class Writer {
public:
    Writer(const TileMap& map, const Path& file, bool bundle)
        : map_(map), folder_(file.parent_path()), bundle_(bundle),
          json_(std::set<std::string>{".json", ".tmj", ".tsj", ".tj"}.contains(extensionOf(file)))
    {
    }

    Bytes ofMap()
    {
        const TileNumbers numbers(map_);
        const MapGeometry& geometry = map_.geometry;
        Node node = document_.append_child("map");
        set(node, "orientation", enumText(geometry.orientation, orientationNames));
        set(node, "renderorder", enumText(geometry.order, renderOrderNames));
        setSize(node, geometry.size);
        set(node, "tilewidth", geometry.tile.width);
        set(node, "tileheight", geometry.tile.height);
        set(node, "infinite", map_.infinite);
        if (geometry.hexagonal())
            set(node, "hexsidelength", geometry.hexSide);
        if (geometry.staggered()) {
            set(node, "staggeraxis", geometry.shiftsColumns ? "x" : "y");
            set(node, "staggerindex", geometry.shiftsEven ? "even" : "odd");
        }
        if (map_.parallaxOrigin != Position{}) {
            set(node, "parallaxoriginx", map_.parallaxOrigin.x);
            set(node, "parallaxoriginy", map_.parallaxOrigin.y);
        }
        if (const auto colour = map_.background)
            set(node, "backgroundcolor", tiledColour(*colour));
        set(node, "nextlayerid", map_.nextLayerId);
        set(node, "nextobjectid", map_.nextObjectId);
        add(node, map_.data, "class");
        for (int n = 0; n < std::ssize(map_.tilesets); ++n)
            if (numbers.firstOf(n) > 0)
                addReference(node, *map_.tilesets[n], numbers.firstOf(n));
        addLayers(node, 0, map_.layerCount(), numbers);
        return finish();
    }

    Bytes ofTileset(const Tileset& tileset)
    {
        addTileset(document_.append_child("tileset"), tileset);
        return finish();
    }

    Bytes ofTemplate(const MapObject& object)
    {
        Node node = document_.append_child("template");
        if (const Tileset* tileset = map_.tilesetOf(object.tile))
            addReference(node, *tileset, 1);
        Node own = addObject(node, object, object.tile.flags() | (object.tile.id() + 1));
        for (const char* key : {"id", "x", "y"})
            own.remove_attribute(key);
        return finish();
    }

private:
    Bytes finish()
    {
        Node root = document_.document_element();
        if (pugi::xml_attribute target = root.child("editorsettings").child("export").attribute("target"))
            target = relative(pathFromText(target.value())).c_str();
        // Earlier ones would have readers look for older forms.
        if (const std::vector version = split(root.attribute("version").value(), '.');
            std::string_view(root.name()) != "template" && (version.size() < 2 || parseInt(version[1]) < 6)) {
            root.remove_attribute("version");
            root.prepend_attribute("version") = "1.8";
        }
        if (json_)
            return writeTiledJson(document_);
        Node declaration = document_.prepend_child(pugi::node_declaration);
        set(declaration, "version", "1.0");
        set(declaration, "encoding", "UTF-8");
        std::ostringstream out;
        document_.save(out, " ", pugi::format_indent);
        const std::string text = withoutControls(std::move(out).str());
        return {text.begin(), text.end()};
    }

    std::string relative(const Path& path) const
    {
        return pathText(path.is_absolute() && !bundle_ ? relativeTo(folder_, path) : path);
    }

    static void setSize(Node node, Size size)
    {
        set(node, "width", size.width);
        set(node, "height", size.height);
    }

    static void add(Node node, const Unread& unread)
    {
        for (const auto& [key, value] : unread.attributes)
            addUsual(node, key.c_str(), value.c_str());
        for (const std::string& element : unread.elements)
            node.append_buffer(element.data(), element.size(),
                               pugi::parse_default | pugi::parse_ws_pcdata_single);
    }

    void add(Node node, const Property& property) const
    {
        using enum Property::Type;
        if (std::string_view(node.name()) == "property")
            set(node, "name", property.name);
        setUnless(node, "type", enumText(property.type, Property::typeNames), "string");
        add(node, property.unread);
        if (property.type < Class)
            set(node, "value",
                property.type == File ? relative(pathFromText(property.value)) : property.value);
        Node holder =
            property.type == Class && !property.members.empty() ? node.append_child("properties") : node;
        for (const Property& member : property.members)
            add(holder.append_child(property.type == List ? "item" : "property"), member);
    }

    void add(Node node, const GameData& data, const char* classKey) const
    {
        setUnless(node, classKey, data.type);
        add(node, data.unread);
        Node list = data.properties.empty() ? Node() : node.append_child("properties");
        for (const Property& property : data.properties)
            add(list.append_child("property"), property);
    }

    void addImage(Node owner, const PictureUse& use) const
    {
        if (use.picture < 0)
            return;
        const MapPicture& picture = map_.pictures[use.picture];
        Node node = owner.append_child("image");
        setUnless(node, "source", relative(picture.file));
        if (const auto key = use.key)
            set(node, "trans", tiledColour(key->opaque()).substr(1));
        if (const Size size = picture.declared.empty() ? picture.size() : picture.declared; !size.empty())
            setSize(node, size);
        add(node, use.unread);
        if (!picture.sprite || !(picture.file.empty() || (bundle_ && picture.edited)))
            return;
        const std::string packed = encodeBase64(encodeMapPicture(*picture.sprite, "a.png").value());
        if (json_) {
            set(node, "source", "data:image/png;base64," + packed);
            return;
        }
        setUnless(node, editedAttribute, !picture.embedded);
        set(node, "format", "png");
        set(node.append_child("data"), "encoding", "base64");
        node.child("data").text() = packed.c_str();
    }

    void addReference(Node owner, const Tileset& tileset, int first) const
    {
        Node node = owner.append_child("tileset");
        set(node, "firstgid", first);
        setUnless(node, "source", relative(tileset.file));
        setUnless(node, columnsAttribute, tileset.columnsAssumed);
        const bool painted =
            std::ranges::any_of(picturesOf(tileset), [this](int n) { return map_.pictures[n].edited; });
        const bool bundled = bundle_ && (tileset.edited || painted);
        setUnless(node, editedAttribute, bundled);
        if (tileset.file.empty() || bundled)
            addTileset(node, tileset);
    }

    void addTile(Node owner, int id, const TileInfo& info) const
    {
        Node node = owner.append_child("tile");
        set(node, "id", id);
        setUnless(node, "probability", info.probability, 1);
        if (const auto part = info.part) {
            set(node, "x", part->x);
            set(node, "y", part->y);
            setSize(node, part->size());
        }
        add(node, info.data, "type");
        addImage(node, info.image);
        if (!info.collision.empty() || info.collisionData != GameData()) {
            Node group = node.append_child("objectgroup");
            add(group, info.collisionData, "class");
            for (const MapObject& object : info.collision)
                addObject(group, object, object.tile.bits);
        }
        Node frames = info.animation.empty() ? Node() : node.append_child("animation");
        for (const auto [tile, milliseconds] : info.animation) {
            Node frame = frames.append_child("frame");
            set(frame, "tileid", tile);
            set(frame, "duration", milliseconds);
        }
    }

    void addTerrainSet(Node owner, const TerrainSet& terrains) const
    {
        Node node = owner.append_child("wangset");
        set(node, "name", terrains.name);
        set(node, "type", enumText(terrains.kind, TerrainSet::kindNames));
        add(node, terrains.data, "class");
        addUsual(node, "tile", "-1");
        for (const Terrain& terrain : terrains.terrains) {
            Node colour = node.append_child("wangcolor");
            set(colour, "name", terrain.name);
            set(colour, "color", tiledColour(terrain.colour));
            set(colour, "probability", terrain.probability);
            add(colour, terrain.data, "class");
            addUsual(colour, "tile", "-1");
        }
        for (const auto& [id, marks] : terrains.marks) {
            Node tile = node.append_child("wangtile");
            set(tile, "tileid", id);
            set(tile, "wangid", fmt::format("{}", fmt::join(marks, ",")));
        }
    }

    void addTileset(Node node, const Tileset& tileset) const
    {
        set(node, "name", tileset.name);
        set(node, "tilewidth", tileset.tile.width);
        set(node, "tileheight", tileset.tile.height);
        setUnless(node, "spacing", tileset.spacing);
        setUnless(node, "margin", tileset.margin);
        set(node, "tilecount", map_.idsOf(tileset).size());
        setUnless(node, "objectalignment", Tileset::alignmentNames[tileset.alignment], "unspecified");
        add(node, tileset.data, "class");
        addUsual(node, "columns", std::to_string(map_.gridOf(tileset).width).c_str());
        if (tileset.offset != Point{}) {
            set(node.append_child("tileoffset"), "x", tileset.offset.x);
            set(node.last_child(), "y", tileset.offset.y);
        }
        if (const Tileset::Turns turns = tileset.turns; turns != Tileset::Turns{}) {
            set(node.append_child("transformations"), "hflip", turns.across);
            set(node.last_child(), "vflip", turns.down);
            set(node.last_child(), "rotate", turns.quarter);
            set(node.last_child(), "preferuntransformed", turns.prefersPlain);
        }
        addImage(node, tileset.image);
        for (const auto& [id, info] : tileset.tiles)
            if (info != TileInfo())
                addTile(node, id, info);
        Node sets = tileset.terrainSets.empty() ? Node() : node.append_child("wangsets");
        for (const TerrainSet& terrains : tileset.terrainSets)
            addTerrainSet(sets, terrains);
    }

    Node addObject(Node owner, const MapObject& object, std::uint32_t gid) const
    {
        const MapObject plain;
        const MapObject& usual = object.prototype ? *object.prototype : plain;
        Node node = owner.append_child("object");
        const auto overrides = [&](const char* key) {
            return std::ranges::count(object.overridden, key) > 0;
        };
        const auto own = [&](const char* key, const auto& value, bool differs) {
            if (differs || overrides(key))
                set(node, key, value);
        };
        setUnless(node, "id", object.id);
        setUnless(node, "template", relative(object.templateFile));
        own("name", object.name, object.name != usual.name);
        own("gid", gid, overridesTile(object));
        set(node, "x", object.position.x);
        set(node, "y", object.position.y);
        own("width", object.extent.x, object.extent != usual.extent);
        own("height", object.extent.y, object.extent != usual.extent);
        own("rotation", object.degrees, object.degrees != usual.degrees);
        own("visible", object.visible, object.visible != usual.visible);
        add(node, object.data, "type");
        if (object.shape == Shape::Rectangle || !(overrides("shape") || object.shape != usual.shape ||
                                                  object.points != usual.points || object.text != usual.text))
            return node;
        Node shape = node.append_child(std::string(enumText(object.shape, shapeNames)).c_str());
        std::string points;
        for (const Position point : object.points)
            points += fmt::format("{}{},{}", points.empty() ? "" : " ", point.x, point.y);
        setUnless(shape, "points", points);
        add(shape, object.textStyle);
        if (object.shape == Shape::Text)
            shape.text() = object.text.c_str();
        return node;
    }

    void addCells(Node node, const MapLayer& layer, const TileNumbers& numbers) const
    {
        const CellEncoding encoding =
            json_ && layer.encoding == CellEncoding::Elements ? CellEncoding::Csv : layer.encoding;
        setSize(node, map_.geometry.size);
        Node data = node.append_child("data");
        setEncoding(data, encoding);
        if (!map_.infinite) {
            writeGids(data, encoding, numbers.of(layer.cells, Rect::of(map_.geometry.size)),
                      map_.geometry.size.width);
            return;
        }
        constexpr int side = 16;
        std::set<std::pair<int, int>> blocks;
        layer.cells.forEach([&](Point p, Cell) {
            blocks.emplace(floorDivided(p.y, side) * side, floorDivided(p.x, side) * side);
        });
        Rect all;
        for (const auto& [y, x] : blocks) {
            Node chunk = data.append_child("chunk");
            set(chunk, "x", x);
            set(chunk, "y", y);
            setSize(chunk, {side, side});
            writeGids(chunk, encoding, numbers.of(layer.cells, {x, y, side, side}), side);
            all = all.united({x, y, side, side});
        }
        if (json_) {
            set(node, "startx", all.x);
            set(node, "starty", all.y);
            setSize(node, all.size());
        }
    }

    void addLayers(Node owner, int first, int end, const TileNumbers& numbers) const
    {
        for (int number = first, members = first; number < end; ++number) {
            const MapLayer& layer = *map_.layers[number];
            if (layer.depth != map_.layers[end - 1]->depth)
                continue;
            using enum LayerKind;
            Node node = owner.append_child(layer.kind == Tiles     ? "layer"
                                           : layer.kind == Objects ? "objectgroup"
                                           : layer.kind == Image   ? "imagelayer"
                                                                   : "group");
            set(node, "id", layer.id);
            set(node, "name", layer.name);
            setUnless(node, "visible", layer.visible, true);
            setUnless(node, "locked", layer.locked);
            setUnless(node, "opacity", layer.look.alpha, 1);
            setUnless(node, "tintcolor", tiledColour(layer.look.tint), "#ffffff");
            setUnless(node, "offsetx", layer.look.offset.x);
            setUnless(node, "offsety", layer.look.offset.y);
            setUnless(node, "parallaxx", layer.look.parallax.x, 1);
            setUnless(node, "parallaxy", layer.look.parallax.y, 1);
            setUnless(node, "repeatx", layer.repeatsAcross);
            setUnless(node, "repeaty", layer.repeatsDown);
            if (layer.keepsOrder || (json_ && layer.kind == Objects))
                set(node, "draworder", layer.keepsOrder ? "index" : "topdown");
            add(node, layer.data, "class");
            addImage(node, layer.image);
            if (layer.kind == Tiles)
                addCells(node, layer, numbers);
            for (const MapObject& object : *layer.objects)
                addObject(node, object, numbers.of(object.tile));
            addLayers(node, std::exchange(members, number + 1), number, numbers);
        }
    }

    const TileMap& map_;
    Path folder_;
    bool bundle_;
    bool json_;
    pugi::xml_document document_;
};

} // namespace

std::vector<int> picturesOf(const Tileset& tileset)
{
    std::vector<int> numbers{tileset.image.picture};
    for (const auto& tile : tileset.tiles)
        numbers.push_back(tile.second.image.picture);
    std::erase(numbers, -1);
    return numbers;
}

Bytes encodeTiledMap(const TileMap& map, const Path& file, bool bundle)
{
    return Writer(map, file, bundle).ofMap();
}

Bytes encodeTiledTileset(const TileMap& map, const Tileset& tileset, const Path& file)
{
    return Writer(map, file, false).ofTileset(tileset);
}

Bytes encodeTiledTemplate(const TileMap& map, MapObject object, const Path& file)
{
    for (const Property& inherited : object.prototype ? object.prototype->data.properties : Properties())
        if (!object.data.property(inherited.name))
            object.data.properties.push_back(inherited);
    object.templateFile.clear();
    object.prototype = nullptr;
    object.overridden.clear();
    return Writer(map, file, false).ofTemplate(object);
}

Result<Bytes> encodeMapPicture(const Sprite& sprite, const Path& file)
{
    const ExportSettings settings{.type = pictureTypeOf(file).value_or(PictureType::Png),
                                  .format = extensionOf(file) == ".bmp" && sprite.indexed()
                                                ? std::optional(formats::index8)
                                                : std::nullopt};
    return buildExport(std::make_shared<const Sprite>(sprite), settings).map([&](const Export& built) {
        return encodePicture(built.sheets[0].pixels, settings.type, built.sheets[0].texts);
    });
}

} // namespace tabard
