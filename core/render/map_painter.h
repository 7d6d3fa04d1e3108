#pragma once

#include "core/render/tile_art.h"

namespace tabard {

struct MapView {
    /// The map's pixel at the target's top left corner, divided by the device's step.
    Point corner;
    Milliseconds time{};
    bool objects = true;
    /// With one, layers move by their parallax.
    std::optional<Position> camera;
    /// The other layers are dimmed.
    std::optional<int> highlight;
};

/// Draws maps with the blits that a game would use, for the cost of what is in view. It serves one thread.
class MapPainter {
public:
    explicit MapPainter(const ArtCache::Device& device = {}) : device_(device) {}

    /// Draws over what the target holds. Returns how long the picture stays right.
    Milliseconds draw(const MutableView& target, const TileMap& map, const MapView& view);

    /// Draws that area of the map with its corner at `at`, and the camera in the middle of the target.
    void drawRepeated(const MutableView& target, const TileMap& map, Rect area, Point at, Repeat repeat,
                      MapView view);

    const ArtCache::Device& device() const { return device_; }
    /// After a draw().
    const ArtCache& art() const { return *art_; }

private:
    ArtCache::Device device_;
    std::unique_ptr<ArtCache> art_;
};

} // namespace tabard
