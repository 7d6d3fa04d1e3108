#pragma once

#include "core/model/display_mode.h"
#include "core/render/map_painter.h"

namespace tabard {

/// A back buffer of any format and pitch, and a map drawn into it. It serves one thread at a time.
class MapDisplay {
public:
    struct Shot {
        /// The map's pixel in the middle. With one the map repeats without end, and layers have their
        /// parallax; without, the display starts at the map's top left corner.
        std::optional<Point> camera;
        Milliseconds time{};
        bool objects = true;
        /// For 8 bits. Without one, the map's own colours.
        std::shared_ptr<const Palette> palette;
    };

    /// Without a resolution the display is as large as the map. Fails past the limits on size.
    Result<> draw(const TileMap& map, const DisplayMode& mode, const Shot& shot);

    const Surface& backBuffer() const { return buffer_; }
    Surface takeBackBuffer() && { return std::move(buffer_); }
    std::chrono::nanoseconds drawTime() const { return drawTime_; }

private:
    void adopt(const TileMap& map, const DisplayMode& mode, const Shot& shot);

    std::unique_ptr<MapPainter> painter_;
    std::shared_ptr<const Palette> palette_;
    std::map<std::string, SpritePtr> sprites_;
    Surface buffer_;
    std::chrono::nanoseconds drawTime_{};
};

/// The whole map with nothing behind it, indexed; nothing if 256 entries cannot hold it exactly.
std::optional<Surface> drawExactlyIndexed(const TileMap& map, const MapDisplay::Shot& shot);

} // namespace tabard
