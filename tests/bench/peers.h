#pragma once

#include "tests/bench/contest.h"

// Other libraries doing the surface core's jobs, each in every way that might be its fastest. They
// draw into the same memory as Tabard does. What they are given must outlive the entrants.

namespace tabard::bench {

struct Placement {
    int sprite = 0;
    Point at;
};

struct DrawList {
    /// In the target's format with a key, or argb8888 with none.
    std::vector<Surface> sprites;
    std::optional<Pixel> key;
    std::vector<Placement> placements;
};

std::vector<Entrant> spritePeers(const MutableView& target, const DrawList& list);
/// Each sprite is indexed art that the teams share, seen through one team's palette; index 0 is clear. A peer
/// either keeps each of these ready, or keeps the art once and sets its last `shades` colours for each draw.
std::vector<Entrant> recolouringPeers(const MutableView& target, std::span<const SurfaceView> sprites,
                                      const std::vector<Placement>& placements, std::optional<int> shades);
/// Each sprite is turned about its middle, which lands on its place.
std::vector<Entrant> rotationPeers(const MutableView& target, const DrawList& list, double degrees);
std::vector<Entrant> conversionPeers(const MutableView& target, const SurfaceView& source);
std::vector<Entrant> fillPeers(const MutableView& target, const std::vector<Rect>& areas, Rgba colour);
std::vector<Entrant> zoomPeers(const MutableView& target, const SurfaceView& source);

} // namespace tabard::bench
