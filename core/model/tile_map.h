#pragma once

#include "core/model/layer_tree.h"
#include "core/model/map_geometry.h"
#include "core/model/sprite.h"
#include "core/model/stamp.h"
#include "core/model/texture.h"
#include "core/model/tileset.h"

namespace tabard {

/// How a file holds a layer's cells.
enum class CellEncoding : std::uint8_t { Csv, Elements, Base64, Zlib, Gzip, Zstd };

/// What a layer passes down to its members.
struct LayerLook {
    double alpha = 1;
    Rgba tint = Rgba::grey(255);
    Position offset;
    Position parallax{1, 1};

    friend bool operator==(const LayerLook&, const LayerLook&) = default;
};

/// Of its style, the opacity and the blend mode mean nothing here.
struct MapLayer : LayerStyle {
    int id = 0;
    LayerLook look;
    GameData data;

    CellGrid cells;
    CellEncoding encoding = CellEncoding::Csv;

    /// Never null.
    std::shared_ptr<const MapObjects> objects = std::make_shared<const MapObjects>();
    /// They are drawn in their order, rather than from the top of the map down.
    bool keepsOrder = false;

    PictureUse image;
    bool repeatsAcross = false;
    bool repeatsDown = false;
};

struct MapPicture {
    /// Empty until the map is saved, for one that was made here, and for one that is embedded.
    Path file;
    /// Null if it could not be read. Only its first frame counts.
    SpritePtr sprite;
    /// What the map's files say.
    Size declared;
    bool embedded = false;
    /// Its kind of file holds all that was read from it.
    bool paintable = true;
    /// Changed since it was read.
    bool edited = false;
    /// Of its file, when this was read from that.
    Stamp read = Stamp::Missing;

    Size size() const { return sprite ? sprite->size : declared; }
    friend bool operator==(const MapPicture&, const MapPicture&) = default;
};

/// Where a tile's pixels are.
struct TilePixels {
    const PictureUse* use = nullptr;
    Rect area;
};

/// A document: one of Tiled's maps, with all that it refers to. Once shared it never changes; a copy shares
/// every part. Paths in it are absolute.
struct TileMap {
    /// A tileset's file opens as a map of its tiles, and a template's as a map of its object.
    enum class Subject : std::uint8_t { Map, Tileset, Template };

    Subject subject = Subject::Map;
    MapGeometry geometry;
    bool infinite = false;
    std::optional<Rgba> background;
    Position parallaxOrigin;
    int nextLayerId = 1;
    int nextObjectId = 1;
    GameData data;
    /// Never empty.
    LayerList<MapLayer> layers;
    std::vector<std::shared_ptr<const Tileset>> tilesets;
    std::vector<MapPicture> pictures;
    /// What objects show, by its path. Null if it could not be read.
    std::map<std::string, SpritePtr> sprites;
    std::map<std::string, TexturePtr> textures;
    /// The cells that edits are confined to. It is undone with the map, but not saved. Null if there are
    /// none.
    std::shared_ptr<const PixelSet> selection;

    int layerCount() const { return static_cast<int>(layers.size()); }
    /// With what it has from its groups.
    LayerLook lookOf(int layer) const;
    /// Null for an empty cell, and for a number that belongs to no tileset.
    const Tileset* tilesetOf(Cell cell) const
    {
        return cell.tileset() >= 0 && cell.tileset() < std::ssize(tilesets) ? tilesets[cell.tileset()].get()
                                                                            : nullptr;
    }
    /// Columns and rows; nothing for a collection.
    Size gridOf(const Tileset& tileset) const
    {
        return tileset.collection() ? Size{} : tileset.gridIn(pictures[tileset.image.picture].size());
    }
    std::vector<int> idsOf(const Tileset& tileset) const;
    /// Nothing if there is no such tile, or its picture is missing.
    std::optional<TilePixels> pixelsOf(Cell cell) const;
    /// How far a tile may reach past its cell.
    int overhang() const;
    /// Null if the object shows none, or that is missing.
    const Sprite* spriteOf(const MapObject& object) const;
    TexturePtr textureOf(const MapObject& object) const;

    /// The cells that can be painted.
    Rect paintableCells() const;
    /// Those of its picture: all, or on an infinite map the blocks of 16 that hold tiles.
    Rect usedCells() const;
    /// Its picture, with room for the layers' offsets.
    Rect pixelBounds() const;

    /// `nextObjectId`, unless the file had that too low.
    int freeObjectId() const;

    /// Whether the two would be saved alike because they share every part but the selection.
    bool sharesAllWith(const TileMap& other) const;

    /// These put a copy in its place, which may be changed until the map is shared.
    MapLayer& editLayer(int layer);
    MapObjects& editObjects(int layer);
    Tileset& editTileset(int tileset);
};

using MapPtr = std::shared_ptr<const TileMap>;

Result<> checkGeometry(const MapGeometry& geometry);

} // namespace tabard
