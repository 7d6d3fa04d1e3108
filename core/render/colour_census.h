#pragma once

#include "core/model/tile_map.h"
#include "core/render/recolouring.h"

namespace tabard {

/// Counts the colours of all that is to share an 8-bit display.
class ColourCensus {
public:
    void add(Rgba colour, std::int64_t count);
    void add(const Sprite& sprite, std::span<const TeamChoice> teams);
    /// With its objects in every team.
    void add(const TileMap& map);
    void add(const ColourCensus& other);

    /// Entry 0 is clear.
    Palette palette() const;

private:
    TexelTally tally_;
};

} // namespace tabard
