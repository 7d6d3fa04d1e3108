#pragma once

#include "core/model/tile_map.h"
#include "core/surface/tile_blit.h"

#include <unordered_map>

namespace tabard {

/// A part of one of the map's pictures, in abgr8888, with its colour key made clear.
Surface coloursOf(const TileMap& map, const PictureUse& use, Rect area);

/// A tile in abgr8888, mirrored and turned as the cell says, and where it lies from its cell's bottom left
/// corner. One that is missing is a red cross.
struct TilePicture {
    Surface pixels;
    Point offset;
};
TilePicture pictureOf(const TileMap& map, Cell cell);

/// The pixel of a tile of this size that shows at `shown` in the cell's picture. It may lie outside.
Position unturned(Position shown, Size tile, Cell cell, bool hexagonal);

/// A picture that is ready to be drawn in one format.
struct Art {
    /// In abgr8888; for an indexed target, its indices.
    Surface pixels;
    Point offset;
    Rgba average;
    /// 0 unless it fills just its cell and has no translucent pixel.
    TileBank::Number banked = 0;
    /// Of a tile that is animated.
    const TileInfo* animation = nullptr;
};

/// Makes a map's tiles and pictures ready for one format and zoom, and keeps them. It serves one thread.
class ArtCache {
public:
    struct Device {
        PixelFormat format = formats::argb8888;
        /// Each pixel stands for so many of the map's, each way.
        int step = 1;
        /// For an indexed format.
        Palette palette;
        std::uint8_t clear = 0;
        /// New colours are appended to it while there is room.
        bool grows = false;
    };

    ArtCache(const TileMap& map, Device device);

    /// Whether what it has made is right for that map too.
    bool suits(const TileMap& map) const;
    const Device& device() const { return device_; }
    /// Whether a colour did not fit the palette.
    bool lossy() const { return lossy_; }
    const TileBank& bank() const { return bank_; }

    /// `tint` has the layer's opacity in its alpha.
    const Art& tile(Cell cell, Rgba tint);
    const Art& picture(const PictureUse& use, Rgba tint);
    /// It lasts until the next is asked for.
    const GeneratedTexture& texture(const TexturePtr& recipe, Size size, const std::string& team);
    /// From abgr8888 that has the device's zoom already.
    Art prepareAsItIs(Surface colours, Rgba tint);
    void draw(const MutableView& target, const Art& art, Point at) const;

private:
    Art prepare(Surface colours, Point offset, Rgba tint, bool banks = false);
    Surface indicesOf(const Surface& colours);
    TileBank::Number addToBank(Surface& colours);

    /// It has no layers.
    TileMap map_;
    Device device_;
    TileBank bank_;
    std::unordered_map<std::uint64_t, Art> tiles_;
    std::map<std::tuple<int, std::uint32_t, std::uint32_t>, Art> pictures_;
    std::unordered_map<std::uint32_t, std::uint8_t> indices_;
    std::map<std::tuple<TexturePtr, int, int, std::string>, GeneratedTexture> textures_;
    std::size_t texturePixels_ = 0;
    std::optional<PaletteMatcher> matcher_;
    bool lossy_ = false;
};

} // namespace tabard
