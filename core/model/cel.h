#pragma once

#include "core/model/chunk.h"
#include "core/model/shared_array.h"

namespace tabard {

/// How a canvas is cut into chunks of 64x64, numbered row by row. Those at the edges are smaller.
struct ChunkGrid {
    static constexpr int side = 64;
    Size canvas;

    int columns() const { return partsCovering(canvas.width, side); }
    int indexAt(Point p) const { return p.y / side * columns() + p.x / side; }
    Rect area(int index) const
    {
        return Rect{index % columns() * side, index / columns() * side, side, side}.intersected(
            Rect::of(canvas));
    }

    /// Calls `visit(index)` for each chunk that `within` touches.
    template <class Visit>
    void forEachIn(Rect within, const Visit& visit) const
    {
        within = within.intersected(Rect::of(canvas));
        for (int y = within.y / side * side; y < within.bottom(); y += side)
            for (int x = within.x / side * side; x < within.right(); x += side)
                visit(indexAt({x, y}));
    }
};

/// The texels of one layer in one frame, as large as the canvas. A blank chunk is null, and so is a
/// pointer to a blank cel.
struct Cel {
    ChunkGrid grid;
    SharedArray<Chunk> chunks;

    /// `p` lies inside the canvas.
    Texel at(Point p) const
    {
        const auto& chunk = chunks[grid.indexAt(p)];
        return chunk ? chunk->at({p.x % ChunkGrid::side, p.y % ChunkGrid::side}) : Texel{};
    }

    /// A copy of `area`, blank outside the canvas.
    TexelImage read(Rect area) const;
    /// The smallest area of whole chunks outside which everything is blank.
    Rect usedArea() const;
    /// Rectangles that cover the chunks that are not blank, and no others; one if they form one.
    std::vector<Rect> usedParts() const;
};

using CelPtr = std::shared_ptr<const Cel>;

/// Where a cel lies in a sprite.
struct CelPlace {
    int layer = 0;
    int frame = 0;

    friend auto operator<=>(CelPlace, CelPlace) = default;
};

} // namespace tabard
