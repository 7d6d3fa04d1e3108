#include "widgets/map/map_fields.h"

#include "core/commands/map_commands.h"
#include "core/model/spelling.h"
#include "widgets/workspace/bridge.h"

namespace tabard {
namespace {

template <class Value>
QString textOf(const Value& value)
{
    if constexpr (std::is_same_v<Value, bool>)
        return value ? "true" : "false";
    else if constexpr (std::is_arithmetic_v<Value>)
        return QString::number(value, 'g', 8);
    else if constexpr (std::is_same_v<Value, std::string>)
        return toQt(value);
    else if constexpr (std::is_same_v<Value, Rgba>)
        return toQt(colourText(value));
    else
        return value ? toQt(colourText(*value)) : QString();
}

/// The artist's keyboard may have a decimal comma.
std::string asNumber(std::string text)
{
    std::ranges::replace(text, ',', '.');
    std::erase(text, ' ');
    return text;
}

template <class Value>
Result<> parseInto(Value& value, const std::string& text, double least, double most)
{
    if constexpr (std::is_same_v<Value, bool>) {
        value = text == "true";
    } else if constexpr (std::is_arithmetic_v<Value>) {
        const auto number = parseReal(asNumber(text));
        if (!number || *number < least || *number > most)
            return fail(Message::tr("it must be a number from %1 to %2")
                            .arg(static_cast<int>(least))
                            .arg(static_cast<int>(most)));
        value = static_cast<Value>(*number);
    } else if constexpr (std::is_same_v<Value, std::string>) {
        value = text;
    } else {
        const auto colour = parseColour(text);
        if (!colour && !text.empty())
            return fail(Message::tr("it must be a colour such as #C86432"));
        if constexpr (std::is_same_v<Value, Rgba>)
            value = colour.value_or(Rgba::grey(255));
        else
            value = colour;
    }
    return {};
}

} // namespace

template <class Find>
void MapFields::add(const char* id, const QString& label, const Find& find, double least, double most)
{
    const auto& value = find(map_);
    fields.push_back(
        {id,
         label,
         std::is_same_v<decltype(value), const bool&> ? MapField::Kind::Flag : MapField::Kind::Text,
         textOf(value),
         {},
         [=](TileMap& map, const std::string& text) {
             return parseInto(find(map), text, least, most).and_then([&] {
                 return checkGeometry(map.geometry);
             });
         }});
}

template <class Find>
void MapFields::addChoice(const char* id, const QString& label, const QStringList& choices, const Find& find)
{
    fields.push_back({id, label, MapField::Kind::Choice, choices.value(static_cast<int>(find(map_))), choices,
                      [=](TileMap& map, const std::string& text) {
                          auto& value = find(map);
                          value = static_cast<std::remove_reference_t<decltype(value)>>(
                              choices.indexOf(toQt(text)));
                          return Result<>();
                      }});
}

MapFields::MapFields(const Document& document, Subject subject)
    : map_(*document.shownMap), folder_(document.folder)
{
    const int layer = document.mapLayer;
    const MapObjects& objects = *document.shownMap->layers[layer]->objects;
    const auto object = document.hand.objects.empty()
                            ? (map_.subject == TileMap::Subject::Template ? objects.begin() : objects.end())
                            : std::ranges::find(objects, document.hand.objects.back(), &MapObject::id);
    const Cell cell = document.hand.stamp.parts.empty() && subject == Subject::Tileset
                          ? Cell::of(0, 0)
                          : document.hand.stamp.first();
    const Tileset* tileset = map_.tilesetOf(cell);
    if (subject == Subject::Map) {
        addMap();
    } else if (subject == Subject::Layer) {
        addLayer(layer);
    } else if (subject == Subject::Object && object != objects.end()) {
        addObject(layer, object - objects.begin());
    } else if (subject == Subject::Tileset && tileset && !tileset->missing) {
        addTileset(cell.tileset());
    } else if (subject == Subject::Tile && tileset && !tileset->missing) {
        const auto of = [cell](TileMap& map) -> TileInfo& {
            return map.editTileset(cell.tileset()).tiles[cell.id()];
        };
        add(
            "probability", tr("Probability"), [of](TileMap& map) -> double& { return of(map).probability; },
            0, 1000);
        data = [of](TileMap& map) -> GameData& { return of(map).data; };
    }
    if (!data)
        return;
    add("class", tr("Class"), [find = data](TileMap& map) -> std::string& { return find(map).type; });
    const auto own = [find = data](TileMap& map) -> Properties& { return find(map).properties; };
    // A copy, since reading a field may replace the part of the map that holds them.
    addProperties(Properties(own(map_)), own, {});
    if (subject == Subject::Object && object->prototype) {
        Properties inherited = object->prototype->data.properties;
        std::erase_if(inherited, [&](const Property& each) {
            return object->data.property(each.name) || each.type >= Property::Type::Class;
        });
        addProperties(inherited, own, {}, true);
    }
    if (const Sprite* sprite = subject == Subject::Object ? document.shownMap->spriteOf(*object) : nullptr) {
        for (MapField& field : fields) {
            const bool tag = field.id == "own." + toQt(tagProperty);
            if (!tag && field.id != "own." + toQt(teamProperty))
                continue;
            field.kind = MapField::Kind::Choice;
            field.choices = {""};
            for (std::size_t n = 0; n < (tag ? sprite->timeline->tags.size() : sprite->teams().size()); ++n)
                field.choices << toQt(tag ? sprite->timeline->tags[n].name : sprite->teams()[n].name);
        }
    }
}

void MapFields::addMap()
{
    const auto of = [](auto MapGeometry::* member) {
        return [member](TileMap& map) -> auto& { return map.geometry.*member; };
    };
    addChoice("orientation", tr("Grid"),
              {tr("Orthogonal"), tr("Isometric"), tr("Staggered"), tr("Hexagonal")},
              of(&MapGeometry::orientation));
    add(
        "tileWidth", tr("Cell width"), [](TileMap& map) -> int& { return map.geometry.tile.width; }, 1,
        limits::side);
    add(
        "tileHeight", tr("Cell height"), [](TileMap& map) -> int& { return map.geometry.tile.height; }, 1,
        limits::side);
    if (map_.geometry.hexagonal())
        add("hexSide", tr("Hexagon's side"), of(&MapGeometry::hexSide), 0, limits::side);
    if (map_.geometry.staggered()) {
        addChoice("axis", tr("Shifted"), {tr("Rows"), tr("Columns")}, of(&MapGeometry::shiftsColumns));
        addChoice("index", tr("Which"), {tr("Odd"), tr("Even")}, of(&MapGeometry::shiftsEven));
    } else if (map_.geometry.square()) {
        addChoice("order", tr("Drawn"),
                  {tr("Right, down"), tr("Right, up"), tr("Left, down"), tr("Left, up")},
                  of(&MapGeometry::order));
    }
    fields.push_back(
        {"infinite",
         tr("Infinite"),
         MapField::Kind::Flag,
         textOf(map_.infinite),
         {},
         [](TileMap& map, const std::string& text) { return setInfinite(map, text == "true"); }});
    add("background", tr("Background"), [](TileMap& map) -> std::optional<Rgba>& { return map.background; });
    data = [](TileMap& map) -> GameData& { return map.data; };
}

void MapFields::addLayer(int layer)
{
    const auto of = [layer](auto member) {
        return [=](TileMap& map) -> auto& { return map.editLayer(layer).*member; };
    };
    const auto along = [layer](Position LayerLook::* member, double Position::* axis) {
        return [=](TileMap& map) -> double& { return map.editLayer(layer).look.*member.*axis; };
    };
    add("name", tr("Name"), of(&MapLayer::name));
    add(
        "opacity", tr("Opacity"),
        [layer](TileMap& map) -> double& { return map.editLayer(layer).look.alpha; }, 0, 1);
    add("tint", tr("Tint"), [layer](TileMap& map) -> Rgba& { return map.editLayer(layer).look.tint; });
    add("offsetX", tr("Offset across"), along(&LayerLook::offset, &Position::x));
    add("offsetY", tr("Offset down"), along(&LayerLook::offset, &Position::y));
    add("parallaxX", tr("Parallax across"), along(&LayerLook::parallax, &Position::x), -16, 16);
    add("parallaxY", tr("Parallax down"), along(&LayerLook::parallax, &Position::y), -16, 16);
    const LayerKind kind = map_.layers[layer]->kind;
    if (kind == LayerKind::Tiles)
        addChoice("encoding", tr("Saved as"), {"CSV", "XML", "Base64", "zlib", "gzip", "Zstandard"},
                  of(&MapLayer::encoding));
    if (kind == LayerKind::Objects)
        addChoice("order", tr("Drawn"), {tr("From the top"), tr("In their order")},
                  of(&MapLayer::keepsOrder));
    if (kind == LayerKind::Image) {
        add("repeatX", tr("Repeat across"), of(&MapLayer::repeatsAcross));
        add("repeatY", tr("Repeat down"), of(&MapLayer::repeatsDown));
        add("key", tr("Colour key"),
            [layer](TileMap& map) -> std::optional<Rgba>& { return map.editLayer(layer).image.key; });
    }
    data = of(&MapLayer::data);
}

void MapFields::addObject(int layer, std::size_t object)
{
    const auto of = [=](auto member) {
        return [=](TileMap& map) -> auto& { return map.editObjects(layer)[object].*member; };
    };
    const auto along = [=](Position MapObject::* member, double Position::* axis) {
        return [=](TileMap& map) -> double& { return of(member)(map).*axis; };
    };
    const MapObject shown = (*map_.layers[layer]->objects)[object];
    add("name", tr("Name"), of(&MapObject::name));
    add("x", "X", along(&MapObject::position, &Position::x), -limits::mapPixels, limits::mapPixels);
    add("y", "Y", along(&MapObject::position, &Position::y), -limits::mapPixels, limits::mapPixels);
    if (shown.shape != Shape::Point && shown.points.empty()) {
        add("width", tr("Width"), along(&MapObject::extent, &Position::x), 0);
        add("height", tr("Height"), along(&MapObject::extent, &Position::y), 0);
    }
    if (shown.shape == Shape::Text)
        add("text", tr("Text"), of(&MapObject::text));
    add("rotation", tr("Rotation"), of(&MapObject::degrees), -360, 360);
    add("visible", tr("Visible"), of(&MapObject::visible));
    data = of(&MapObject::data);
}

void MapFields::addTileset(int tileset)
{
    const auto of = [tileset](auto member) {
        return [=](TileMap& map) -> auto& { return map.editTileset(tileset).*member; };
    };
    const auto turns = [of](bool Tileset::Turns::* member) {
        return [=](TileMap& map) -> bool& { return of(&Tileset::turns)(map).*member; };
    };
    add("name", tr("Name"), of(&Tileset::name));
    add(
        "offsetX", tr("Offset across"), [of](TileMap& map) -> int& { return of(&Tileset::offset)(map).x; },
        -limits::side, limits::side);
    add(
        "offsetY", tr("Offset down"), [of](TileMap& map) -> int& { return of(&Tileset::offset)(map).y; },
        -limits::side, limits::side);
    if (!map_.tilesets[tileset]->collection())
        add("key", tr("Colour key"),
            [of](TileMap& map) -> std::optional<Rgba>& { return of(&Tileset::image)(map).key; });
    add("mirrors", tr("Terrain mirrors"), turns(&Tileset::Turns::across));
    add("flips", tr("Terrain flips"), turns(&Tileset::Turns::down));
    add("turns", tr("Terrain turns"), turns(&Tileset::Turns::quarter));
    data = of(&Tileset::data);
}

void MapFields::addProperties(const Properties& properties, const std::function<Properties&(TileMap&)>& find,
                              const QString& prefix, bool inherited)
{
    using enum Property::Type;
    for (std::size_t n = 0; n < properties.size(); ++n) {
        const Property& property = properties[n];
        const QString name = prefix + (property.name.empty() ? QString::number(n + 1) : toQt(property.name));
        if (property.type >= Class) {
            addProperties(
                property.members, [=](TileMap& map) -> Properties& { return find(map)[n].members; },
                name + ".");
            continue;
        }
        const auto set = [=, folder = folder_](TileMap& map, const std::string& text) -> Result<> {
            Property& changed = inherited ? find(map).emplace_back(property) : find(map)[n];
            changed.value = changed.type == File && !text.empty()
                                ? pathText((folder / pathFromText(text)).lexically_normal())
                            : changed.type == Float || changed.type == Int ? asNumber(text)
                                                                           : text;
            if (!changed.wellFormed())
                return fail(Message::tr("it must be %1").arg(enumText(changed.type, Property::typeNames)));
            Stamps inputs;
            Notes notes;
            loadObjectFiles(map, inputs, notes);
            return {};
        };
        const Path file = pathFromText(property.value);
        fields.push_back({"own." + name,
                          name,
                          property.type == Bool ? MapField::Kind::Flag : MapField::Kind::Text,
                          property.type == File && file.is_absolute() && !folder_.empty()
                              ? displayed(file.lexically_relative(folder_))
                              : toQt(property.value),
                          {},
                          set});
        if (!inherited)
            fields.back().remove = [=](TileMap& map) {
                Properties& all = find(map);
                all.erase(all.begin() + static_cast<std::ptrdiff_t>(n));
            };
    }
}

} // namespace tabard
