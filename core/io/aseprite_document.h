#pragma once

#include "core/io/file.h"
#include "core/model/sprite.h"

// An Aseprite file in its own terms, between parsing it and making a sprite of it.

namespace tabard::aseprite {

enum ChunkType : std::uint16_t {
    OldPaletteChunk = 0x0004,
    SixBitPaletteChunk = 0x0011,
    LayerChunk = 0x2004,
    CelChunk = 0x2005,
    CelExtraChunk = 0x2006,
    TagsChunk = 0x2018,
    PaletteChunk = 0x2019,
    SliceChunk = 0x2022,
    TilesetChunk = 0x2023,
};

enum LayerFlag : std::uint8_t { Visible = 1, Editable = 2, Background = 8, Collapsed = 32, Reference = 64 };

/// The slice that stands for the pivot.
inline constexpr std::string_view pivotSlice = "pivot";

/// The value is the bytes in a pixel.
enum class Depth : std::uint8_t { Indexed = 1, Grey = 2, Rgba = 4 };

/// Which bits of a tilemap's entry mean what.
struct TileBits {
    int bytes = 4;
    std::uint32_t number = 0;
    std::uint32_t flipX = 0;
    std::uint32_t flipY = 0;
    std::uint32_t flipDiagonal = 0;
};

/// Pixels, or with `tiles` the entries of a tilemap. `data` holds all that `size` promises.
struct Image {
    Size size;
    std::optional<TileBits> tiles;
    Bytes data;
};

struct Tileset {
    Size tile;
    std::uint32_t count = 0;
    /// The tiles, one above another.
    Bytes pixels;
};

struct SourceCel {
    /// Linked cels share it.
    std::shared_ptr<const Image> image;
    Point at;
    std::uint8_t opacity = 255;
    /// How many layers above its own it is drawn.
    int zIndex = 0;
    /// The size to which a reference picture is stretched.
    std::optional<Size> stretched;
};

struct SourceLayer {
    LayerStyle style;
    bool background = false;
    std::optional<std::uint32_t> tileset;
    /// By frame.
    std::map<int, SourceCel> cels;
};

struct Document {
    Size size;
    Depth depth = Depth::Rgba;
    std::uint8_t transparentIndex = 0;
    /// By the frame from which each applies. Frame 0 has one.
    std::map<int, Palette> palettes{{0, {}}};
    /// Bottom first, but a group comes before its members.
    std::vector<SourceLayer> layers;
    /// There is one for every layer that names one.
    std::map<std::uint32_t, Tileset> tilesets;
    Timeline timeline{{}, {}};

    const Palette& paletteAt(int frame) const { return std::prev(palettes.upper_bound(frame))->second; }
};

Result<Document> parse(ByteSpan bytes);

/// The part of the canvas that the cel covers.
Rect areaOf(const Document& document, const SourceLayer& layer, const SourceCel& cel);

/// The layer's cel in that frame, with its tiles drawn and, in RGBA, its opacity taken into its alpha.
CelPtr drawCel(const Document& document, const SourceLayer& layer, int frame, ColourMode mode);

} // namespace tabard::aseprite
