#pragma once

#include "core/model/map_object.h"
#include "core/model/timeline.h"
#include "core/surface/colour.h"

namespace tabard {

/// One of the map's pictures, as something uses it.
struct PictureUse {
    /// -1 for none.
    int picture = -1;
    /// Opaque pixels of this colour are clear.
    std::optional<Rgba> key;
    Unread unread;

    friend bool operator==(const PictureUse&, const PictureUse&) = default;
};

struct TileFrame {
    int id = 0;
    int milliseconds = 100;

    friend bool operator==(TileFrame, TileFrame) = default;
};

/// What a tileset says of one tile.
struct TileInfo {
    /// How often random painting chooses it, beside the others.
    double probability = 1;
    std::vector<TileFrame> animation;
    /// In the tile's pixels.
    MapObjects collision;
    GameData collisionData;
    /// In a collection: its picture, and the part of that which it is, if not all.
    PictureUse image;
    std::optional<Rect> part;
    GameData data;

    /// The frame that shows at that time, and for how much longer. There must be an animation.
    std::pair<int, Milliseconds> frameAt(Milliseconds time) const;
    friend bool operator==(const TileInfo&, const TileInfo&) = default;
};

/// A terrain for each side and corner, clockwise from the top. 0 is none.
using TerrainMarks = std::array<std::uint8_t, 8>;
/// The way to each of them from the middle.
inline constexpr std::array<Point, 8> compass{
    {{0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}}};

struct Terrain {
    std::string name;
    Rgba colour;
    double probability = 1;
    GameData data;

    friend bool operator==(const Terrain&, const Terrain&) = default;
};

/// Tiled's Wang set.
struct TerrainSet {
    enum class Kind : std::uint8_t { Corner, Edge, Mixed };
    static constexpr std::array<std::string_view, 3> kindNames{"corner", "edge", "mixed"};
    static constexpr int mostTerrains = 254;

    std::string name;
    Kind kind = Kind::Corner;
    /// Terrain 1 is the first.
    std::vector<Terrain> terrains;
    /// By tile.
    std::map<int, TerrainMarks> marks;
    GameData data;

    bool uses(std::size_t direction) const
    {
        return kind == Kind::Mixed || (kind == Kind::Corner) == (direction % 2 == 1);
    }
    friend bool operator==(const TerrainSet&, const TerrainSet&) = default;
};

struct Tileset {
    static constexpr std::array<std::string_view, 10> alignmentNames{
        "topleft", "top",        "topright", "left",        "center",
        "right",   "bottomleft", "bottom",   "bottomright", "unspecified"};
    static constexpr int unaligned = 9;

    std::string name;
    /// Empty if it is written in the map.
    Path file;
    /// That file could not be read, so it has no tiles and is never written.
    bool missing = false;
    /// Changed since it was read.
    bool edited = false;
    /// Only a template uses it, so the map does not list it.
    bool borrowed = false;
    /// Where its numbers began in the map's file.
    int firstNumber = 1;

    Size tile;
    int margin = 0;
    int spacing = 0;
    /// Without a picture it is a collection, whose tiles each have their own.
    PictureUse image;
    /// Of the picture, when the numbers in the map were chosen; 0 if that is not known.
    int columnsAssumed = 0;
    /// Added to where each tile is drawn.
    Point offset;
    /// Of tile objects, by its number among the names.
    int alignment = unaligned;
    /// What the terrain brush may do to tiles.
    struct Turns {
        bool across = false;
        bool down = false;
        bool quarter = false;
        bool prefersPlain = false;
        friend bool operator==(Turns, Turns) = default;
    };
    Turns turns;
    std::map<int, TileInfo> tiles;
    std::vector<TerrainSet> terrainSets;
    GameData data;

    bool collection() const { return image.picture < 0; }
    /// Columns and rows.
    Size gridIn(Size picture) const;
    Rect areaOf(int id, int columns) const;
    /// A usual one if it has no entry.
    const TileInfo& info(int id) const;
    friend bool operator==(const Tileset&, const Tileset&) = default;
};

} // namespace tabard
