#include "core/io/tiled_read.h"

#include "core/io/tiled_cells.h"

#include <climits>

namespace tabard {
namespace {

void require(const Result<>& done)
{
    if (!done)
        throw BadTiled(done.error().cause);
}

std::vector<Position> pointsOf(TiledElement shape)
{
    std::vector<Position> points;
    const std::string text = shape.text("points");
    for (const std::string_view pair : split(text, ' ')) {
        const std::vector<std::string_view> words = split(pair, ',');
        const auto x = words.size() == 2 ? parseReal(words[0]) : std::nullopt;
        const auto y = words.size() == 2 ? parseReal(words[1]) : std::nullopt;
        if (x && y)
            points.push_back({*x, *y});
        else if (!pair.empty())
            shape.reject("points", Message::tr("it must be a number"));
    }
    return points;
}

/// Its path has to be rewritten when the file moves.
void resolveExportTarget(const TiledElement& root)
{
    if (TiledElement target = root.child("editorsettings").child("export"); target.has("target"))
        target.node().append_attribute("target") = pathText(target.path("target")).c_str();
}

} // namespace

TiledElement TiledReader::open(pugi::xml_document& document, const Path& file)
{
    inputs.add(file);
    const auto bytes = readFile(file);
    if (!bytes)
        throw BadTiled(bytes.error().cause);
    parseTiled(document, *bytes);
    TiledElement root(document.document_element(), file.parent_path());
    resolveExportTarget(root);
    return root;
}

TiledReader::TiledReader(const Path& file)
{
    pugi::xml_document document;
    const TiledElement root = open(document, file);
    if (root.name() == "map") {
        readMap(root);
    } else if (root.name() == "tileset") {
        map.subject = TileMap::Subject::Tileset;
        addTileset(root, numbering_, false);
    } else if (root.name() == "template") {
        map.subject = TileMap::Subject::Template;
        MapLayer layer{{.kind = LayerKind::Objects}};
        layer.objects = std::make_shared<const MapObjects>(1, *readTemplate(root, false));
        map.layers = {std::make_shared<const MapLayer>(std::move(layer))};
    } else {
        throw BadTiled(Message::tr("it is not one of Tiled's maps, tilesets or templates"));
    }
}

void TiledReader::readMap(TiledElement root)
{
    MapGeometry& geometry = map.geometry;
    map.infinite = root.flag("infinite");
    geometry.orientation = root.choice("orientation", orientationNames, Orientation::Orthogonal);
    geometry.order = root.choice("renderorder", renderOrderNames, RenderOrder::RightDown);
    geometry.size = {std::max(root.number("width", map.infinite ? 0 : 1, INT_MAX), 1),
                     std::max(root.number("height", map.infinite ? 0 : 1, INT_MAX), 1)};
    geometry.tile = {root.number("tilewidth", 1, limits::side), root.number("tileheight", 1, limits::side)};
    geometry.hexSide = root.number("hexsidelength", 0, limits::side, 0);
    geometry.shiftsColumns = root.text("staggeraxis") == "x";
    geometry.shiftsEven = root.text("staggerindex") == "even";
    require(checkGeometry(geometry));
    map.background = root.colour("backgroundcolor");
    map.parallaxOrigin = {root.real("parallaxoriginx"), root.real("parallaxoriginy")};
    map.nextLayerId = root.number("nextlayerid", 0, INT_MAX / 2, 1);
    map.nextObjectId = root.number("nextobjectid", 0, INT_MAX / 2, 1);
    for (const TiledElement& tileset : root.children("tileset"))
        addTileset(tileset, numbering_, false);
    readLayers(root, 0);
    map.data = root.gameData("class", {"tileset", "layer", "objectgroup", "imagelayer", "group"});
}

void TiledReader::readLayers(const TiledElement& parent, int depth)
{
    constexpr std::array<std::string_view, 4> names{"layer", "objectgroup", "imagelayer", "group"};
    constexpr std::array kinds{LayerKind::Tiles, LayerKind::Objects, LayerKind::Image, LayerKind::Group};
    for (TiledElement& element : parent.children()) {
        const auto kind = parseEnum<std::size_t>(element.name(), names);
        if (!kind)
            continue;
        MapLayer layer{{element.text("name"), element.flag("visible", true), kinds[*kind], depth,
                        element.flag("locked")},
                       element.number("id", 0, INT_MAX / 2, 0)};
        if (depth > limits::groupDepth || map.layerCount() == limits::layers)
            require(checkLayers(LayerList<MapLayer>(limits::layers + 1, std::make_shared<const MapLayer>())));
        // Old image layers have a position in place of an offset.
        // Tiled's JSON gives every layer one, of 0.
        const Position place{element.real("x"), element.real("y")};
        const Position old = layer.kind == LayerKind::Image ? place : Position{};
        layer.look = {element.real("opacity", 1),
                      element.colour("tintcolor").value_or(Rgba::grey(255)),
                      {element.real("offsetx", old.x), element.real("offsety", old.y)},
                      {element.real("parallaxx", 1), element.real("parallaxy", 1)}};
        if (layer.kind == LayerKind::Tiles) {
            readCells(layer, element);
        } else if (layer.kind == LayerKind::Objects) {
            layer.keepsOrder = element.text("draworder") == "index";
            layer.objects = std::make_shared<const MapObjects>(readObjects(element));
        } else if (layer.kind == LayerKind::Image) {
            layer.repeatsAcross = element.flag("repeatx");
            layer.repeatsDown = element.flag("repeaty");
            layer.image = readImage(element.child("image"));
        } else {
            readLayers(element, depth + 1);
        }
        layer.data = element.gameData(
            "class", {"data", "object", "image", "layer", "objectgroup", "imagelayer", "group"});
        map.layers.push_back(std::make_shared<const MapLayer>(std::move(layer)));
    }
}

Cell TiledReader::cellOf(std::uint32_t gid, const Numbering& numbering)
{
    const std::uint32_t number = gid & ~Cell::allFlags;
    const auto after = numbering.upper_bound(number);
    const auto [first, tileset] =
        after == numbering.begin() ? Numbering::value_type(0, -1) : *std::prev(after);
    if (number - first >= limits::tilesInSet)
        throw BadTiled(
            Message::tr("tile %1 is past the limit of %2 in a tileset").arg(number).arg(limits::tilesInSet));
    return number == 0 ? Cell{} : Cell::of(tileset, static_cast<int>(number - first), gid & Cell::allFlags);
}

void TiledReader::readCells(MapLayer& layer, TiledElement& element)
{
    const TiledElement data = element.child("data");
    layer.encoding = data ? encodingOf(data.node()) : CellEncoding::Csv;
    const Size size{element.number("width", 0, limits::side, map.geometry.size.width),
                    element.number("height", 0, limits::side, map.geometry.size.height)};
    CellDraft draft;
    const auto read = [&](const TiledElement& holder, Rect area) {
        require(limits::checkDecodedBytes(cellBytes_ +=
                                          static_cast<std::int64_t>(area.size().area() * sizeof(Cell))));
        const auto gids = readGids(holder.node(), layer.encoding, area.size().area());
        if (!gids)
            throw BadTiled(Message::tr("layer “%1” does not hold %2x%3 tiles")
                               .arg(layer.name)
                               .arg(area.width)
                               .arg(area.height));
        forEachPoint(area.size(), [&](Point p, std::size_t i) {
            if ((*gids)[i] == 0)
                return;
            if (!map.paintableCells().contains(area.origin() + p))
                throw BadTiled(Message::tr("layer “%1” has tiles outside the map").arg(layer.name));
            draft.set(area.origin() + p, cellOf((*gids)[i], numbering_));
        });
    };
    for (TiledElement& chunk : data.children("chunk"))
        read(chunk,
             {chunk.number("x", -limits::side, limits::side), chunk.number("y", -limits::side, limits::side),
              chunk.number("width", 1, limits::side), chunk.number("height", 1, limits::side)});
    const bool blank =
        std::string_view(data.node().child_value()).find_first_not_of(" \r\n\t") == std::string_view::npos;
    if (data && !data.child("chunk") && (!map.infinite || !blank || data.child("tile")))
        read(data, Rect::of(size));
    layer.cells = draft.freeze();
}

MapObjects TiledReader::readObjects(const TiledElement& group)
{
    MapObjects objects;
    for (const TiledElement& element : group.children("object"))
        objects.push_back(readObject(element, numbering_));
    return objects;
}

MapObject TiledReader::readObject(TiledElement element, const Numbering& numbering)
{
    const Path file = element.path("template");
    const auto prototype = file.empty() ? nullptr : templateIn(file);
    MapObject object = prototype ? *prototype : MapObject();
    object.templateFile = file;
    object.prototype = prototype;
    for (const char* key : {"name", "width", "height", "rotation", "visible", "gid"})
        if (!file.empty() && element.has(key))
            object.overridden.emplace_back(key);
    object.id = element.number("id", 0, INT_MAX / 2, 0);
    object.name = element.text("name", object.name);
    object.position = {element.real("x"), element.real("y")};
    object.extent = {element.real("width", object.extent.x), element.real("height", object.extent.y)};
    object.degrees = element.real("rotation", object.degrees);
    object.visible = element.flag("visible", object.visible);
    if (element.has("gid"))
        object.tile = cellOf(element.node().attribute("gid").as_uint(), numbering);
    element.text("gid");
    for (TiledElement& child : element.children()) {
        if (const auto shape = parseEnum<Shape>(child.name(), shapeNames)) {
            object.shape = *shape;
            object.points = pointsOf(child);
            object.text = child.node().child_value();
            object.textStyle = child.unread();
            object.overridden.resize(object.overridden.size() + (file.empty() ? 0 : 1), "shape");
        }
    }
    object.data = element.gameData("type", {"ellipse", "point", "polygon", "polyline", "text", "capsule"});
    return object;
}

std::shared_ptr<const MapObject> TiledReader::readTemplate(const TiledElement& root, bool borrows)
{
    Numbering own;
    for (const TiledElement& tileset : root.children("tileset"))
        addTileset(tileset, own, borrows);
    if (!root.child("object"))
        throw BadTiled(Message::tr("“%1” is missing").arg("object"));
    return std::make_shared<const MapObject>(readObject(root.child("object"), own));
}

std::shared_ptr<const MapObject> TiledReader::templateIn(const Path& file)
{
    // A template has no template.
    if (const auto [known, isNew] = templates_.try_emplace(file); !isNew || nested_)
        return known->second;
    nested_ = true;
    try {
        pugi::xml_document document;
        templates_[file] = readTemplate(open(document, file), true);
    } catch (const BadTiled& error) {
        notes.push_back(
            Message::tr("%1 is marked and kept").arg(pathText(file.filename())).because(error.cause));
    }
    nested_ = false;
    return templates_[file];
}

} // namespace tabard
