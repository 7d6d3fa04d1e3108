#pragma once

#include "core/model/cell_grid.h"
#include "core/model/selection.h"

#include <filesystem>
#include <string>

namespace tabard {

using Path = std::filesystem::path;

/// The parts of an element of Tiled's files that Tabard does not use. They are written back as they came.
struct Unread {
    std::vector<std::pair<std::string, std::string>> attributes;
    /// As XML.
    std::vector<std::string> elements;

    friend bool operator==(const Unread&, const Unread&) = default;
};

struct Property {
    enum class Type : std::uint8_t { String, Int, Float, Bool, Colour, File, Object, Class, List };
    static constexpr std::array<std::string_view, 9> typeNames{"string", "int",    "float", "bool", "color",
                                                               "file",   "object", "class", "list"};

    std::string name;
    Type type = Type::String;
    /// As Tiled spells it. A file's path is absolute, or empty.
    std::string value;
    /// Of a class or a list.
    std::vector<Property> members;
    Unread unread;

    /// Whether the value can be read as its type.
    bool wellFormed() const;
    friend bool operator==(const Property&, const Property&) = default;
};
using Properties = std::vector<Property>;

/// What maps, layers, tilesets, tiles and objects can all carry for the game.
struct GameData {
    /// Tiled's class.
    std::string type;
    Properties properties;
    Unread unread;

    /// Null if there is none.
    const Property* property(std::string_view name) const;
    friend bool operator==(const GameData&, const GameData&) = default;
};

enum class Shape : std::uint8_t { Rectangle, Ellipse, Point, Polygon, Polyline, Text, Capsule };
inline constexpr std::array<std::string_view, 7> shapeNames{"rectangle", "ellipse", "point",  "polygon",
                                                            "polyline",  "text",    "capsule"};

struct MapObject {
    int id = 0;
    std::string name;
    /// Its top left corner; for a tile, the point that its tileset aligns it by. On an isometric map both
    /// axes count in tile heights.
    Position position;
    /// Its width and height.
    Position extent;
    /// Clockwise about the position.
    double degrees = 0;
    bool visible = true;
    Shape shape = Shape::Rectangle;
    /// From the position.
    std::vector<Position> points;
    std::string text;
    Unread textStyle;
    /// If it is not empty, the object is this tile.
    Cell tile;
    GameData data;

    /// It has the template's values, but for its own properties and what differs or is listed as overridden.
    Path templateFile;
    /// Null if the file is missing.
    std::shared_ptr<const MapObject> prototype;
    std::vector<std::string> overridden;

    /// Its own, or else its template's. Null if there is none.
    const Property* property(std::string_view wanted) const;
    friend bool operator==(const MapObject&, const MapObject&) = default;
};
using MapObjects = std::vector<MapObject>;

/// An object with these properties shows a Tabard sprite, whose pivot is at its position.
inline constexpr std::string_view spriteProperty = "sprite";
inline constexpr std::string_view tagProperty = "tag";
inline constexpr std::string_view teamProperty = "team";
/// A rectangle with this one is filled with that texture, generated at its size.
inline constexpr std::string_view textureProperty = "texture";

} // namespace tabard
