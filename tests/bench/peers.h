#pragma once

#include "tests/bench/contest.h"

// Other libraries doing the surface core's jobs, each in every way that might be its fastest. They
// draw into the same memory as Tabard does. The surfaces given must outlive the entrants.

namespace tabard::bench {

struct Placement {
    int sprite = 0;
    Point at;
};

/// Sprites that are all wholly inside the target.
struct DrawList {
    /// In the target's format with a key, or argb8888 with none.
    std::vector<Surface> sprites;
    std::optional<Pixel> key;
    std::vector<Placement> placements;
};

std::vector<Entrant> spritePeers(const MutableView& target, const DrawList& list);
std::vector<Entrant> conversionPeers(const MutableView& target, const SurfaceView& source);
std::vector<Entrant> fillPeers(const MutableView& target, const std::vector<Rect>& areas, Rgba colour);
std::vector<Entrant> zoomPeers(const MutableView& target, const SurfaceView& source);

} // namespace tabard::bench
