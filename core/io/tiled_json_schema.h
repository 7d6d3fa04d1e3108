#pragma once

#include <algorithm>
#include <array>
#include <string_view>

// Where Tiled's two forms differ, for reading and for writing.

namespace tabard::tiled {

/// Children of `parent` that JSON keeps under `key`.
struct Nest {
    std::string_view parent;
    const char* key;
    /// In XML they lie inside this element, unless it is null.
    const char* wrapper;
    const char* element;
    bool list;
};

inline constexpr std::array<Nest, 17> nests{{
    {"map", "tilesets", nullptr, "tileset", true},
    {"map", "editorsettings", nullptr, "editorsettings", false},
    {"tileset", "editorsettings", nullptr, "editorsettings", false},
    {"editorsettings", "chunksize", nullptr, "chunksize", false},
    {"editorsettings", "export", nullptr, "export", false},
    {"tileset", "tileoffset", nullptr, "tileoffset", false},
    {"tileset", "grid", nullptr, "grid", false},
    {"tileset", "transformations", nullptr, "transformations", false},
    {"tileset", "terrains", "terraintypes", "terrain", true},
    {"tileset", "tiles", nullptr, "tile", true},
    {"tileset", "wangsets", "wangsets", "wangset", true},
    {"wangset", "colors", nullptr, "wangcolor", true},
    {"wangset", "wangtiles", nullptr, "wangtile", true},
    {"tile", "animation", "animation", "frame", true},
    {"tile", "objectgroup", nullptr, "objectgroup", false},
    {"objectgroup", "objects", nullptr, "object", true},
    {"template", "tileset", nullptr, "tileset", false},
}};

/// Elements, and the "type" that they have in JSON.
inline constexpr std::array<std::pair<std::string_view, std::string_view>, 4> layerTypes{
    {{"layer", "tilelayer"},
     {"objectgroup", "objectgroup"},
     {"imagelayer", "imagelayer"},
     {"group", "group"}}};

inline constexpr auto flagKeys = std::to_array<std::string_view>(
    {"infinite", "visible", "locked", "repeatx", "repeaty", "hflip", "vflip", "dflip", "rotate",
     "preferuntransformed", "wrap", "bold", "italic", "underline", "strikeout", "kerning"});

inline constexpr auto numberKeys = std::to_array<std::string_view>({"width",
                                                                    "height",
                                                                    "tilewidth",
                                                                    "tileheight",
                                                                    "hexsidelength",
                                                                    "nextlayerid",
                                                                    "nextobjectid",
                                                                    "compressionlevel",
                                                                    "parallaxoriginx",
                                                                    "parallaxoriginy",
                                                                    "firstgid",
                                                                    "spacing",
                                                                    "margin",
                                                                    "tilecount",
                                                                    "columns",
                                                                    "x",
                                                                    "y",
                                                                    "id",
                                                                    "probability",
                                                                    "tile",
                                                                    "tileid",
                                                                    "duration",
                                                                    "opacity",
                                                                    "offsetx",
                                                                    "offsety",
                                                                    "parallaxx",
                                                                    "parallaxy",
                                                                    "rotation",
                                                                    "gid",
                                                                    "pixelsize",
                                                                    "skewx",
                                                                    "skewy",
                                                                    "startx",
                                                                    "starty",
                                                                    "tabard-columns"});

/// An image element's attributes, and the keys that they have in its owner.
inline constexpr std::array<std::pair<const char*, const char*>, 4> imageKeys{
    {{"source", "image"}, {"width", "imagewidth"}, {"height", "imageheight"}, {"trans", "transparentcolor"}}};

/// Holds, as JSON text, the keys that XML has no place for.
inline constexpr const char* jsonAttribute = "tabard-json";
/// Holds, as XML texts, the elements that JSON has no place for.
inline constexpr const char* xmlKey = "tabard-xml";

template <class List>
bool lists(const List& names, std::string_view name)
{
    return std::ranges::find(names, name) != names.end();
}

} // namespace tabard::tiled
