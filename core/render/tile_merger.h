#pragma once

#include "core/model/cell_grid.h"
#include "core/surface/surface.h"

#include <string>
#include <unordered_map>

namespace tabard {

/// Collects the different tiles of pictures in one format.
class TileMerger {
public:
    /// With `mirrors`, a tile that is another's mirror image is that one.
    TileMerger(Size tile, bool mirrors) : tile_(tile), mirrors_(mirrors) {}

    struct Use {
        int number = 0;
        /// Cell::across and Cell::down.
        std::uint32_t flags = 0;
    };
    /// One at a picture's edge is filled up with zeros.
    Use add(const SurfaceView& picture, Point corner);

    int count() const { return static_cast<int>(tiles_.size()); }
    /// All of them, so many to a row.
    Surface sheet(int columns) const;

private:
    Size tile_;
    bool mirrors_;
    std::vector<Surface> tiles_;
    std::unordered_map<std::string, Use> known_;
};

} // namespace tabard
