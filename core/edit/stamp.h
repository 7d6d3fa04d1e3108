#pragma once

#include "core/model/tile_map.h"

namespace tabard {

/// Tiles to paint with, by their places on the lattice from the one under the pointer.
struct TileStamp {
    struct Part {
        Point place;
        Cell cell;
        friend bool operator==(Part, Part) = default;
    };
    std::vector<Part> parts;

    /// `area` is columns and rows of tiles, which `cellAt` gives. Empty ones are left out.
    static TileStamp of(const MapGeometry& geometry, const PixelSet& area,
                        const std::function<Cell(Point)>& cellAt);
    /// Empty if there is none.
    Cell first() const { return parts.empty() ? Cell{} : parts[0].cell; }

    friend bool operator==(const TileStamp&, const TileStamp&) = default;
};

enum class Turn : std::uint8_t { Across, Down, Right, Left };

/// A turn is a quarter, or on a hexagonal map a sixth.
Cell turned(Cell cell, Turn turn, bool hexagonal);
/// Both the arrangement and each tile.
TileStamp turned(TileStamp stamp, Turn turn, const MapGeometry& geometry);

} // namespace tabard
