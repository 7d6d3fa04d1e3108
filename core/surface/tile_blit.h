#pragma once

#include "core/surface/surface.h"

namespace tabard {

/// Tiles of one size and pixel format, laid out for drawTiles(). Number 0 is no tile.
class TileBank {
public:
    using Number = std::uint32_t;

    TileBank(Size tile, const PixelFormat& format)
        : tile_(tile), format_(format), tileBytes_(tile.area() * format.bytesPerPixel())
    {
    }

    /// Copies a tile of the bank's size and format. Pixels equal to `key` are not drawn.
    Number add(const SurfaceView& tile, std::optional<Pixel> key = {});

    Size tileSize() const { return tile_; }
    const PixelFormat& format() const { return format_; }

    struct Entry {
        std::ptrdiff_t offset = 0;
        Pixel key = 0;
        bool opaque = false;
    };
    std::span<const Entry> entries() const { return entries_; }
    const std::uint8_t* pixels() const { return reinterpret_cast<const std::uint8_t*>(lines_.data()); }

private:
    struct alignas(64) Line {
        std::array<std::uint8_t, 64> bytes;
    };

    Size tile_;
    PixelFormat format_;
    std::size_t tileBytes_;
    std::vector<Line> lines_;
    std::vector<Entry> entries_ = std::vector<Entry>(1);
};

/// The layers of a map, bottom first. Each is `size` numbers of one bank's tiles, row by row.
struct TileLayers {
    Size size;
    std::span<const TileBank::Number* const> layers;
};

/// Draws the map so that its pixel `scroll` is at the target's top left corner; with `wraps` it repeats
/// without end. Each pixel is stored once, and what lies under an opaque tile is not read. Throws
/// std::invalid_argument if the formats differ, or a number is not in the bank.
void drawTiles(const MutableView& target, const TileBank& bank, const TileLayers& map, Point scroll,
               bool wraps = false);

} // namespace tabard
