#pragma once

#include "core/surface/geometry.h"

namespace tabard {

/// What the canvas's picture is made of: the frame, nine copies of it, or every frame in a row.
struct CanvasLayout {
    enum class Mode : std::uint8_t { Frame, Tiled, Strip };

    Mode mode = Mode::Frame;
    Size cell;
    int frames = 1;
    int current = 0;

    Size grid() const { return mode == Mode::Tiled ? Size{3, 3} : Size{mode == Mode::Strip ? frames : 1, 1}; }
    Size size() const { return {grid().width * cell.width, grid().height * cell.height}; }

    /// Where the current frame's top left pixel is.
    Point origin() const
    {
        return mode == Mode::Tiled ? Point{cell.width, cell.height}
                                   : Point{mode == Mode::Strip ? current * cell.width : 0, 0};
    }
    int frameAt(Point p) const
    {
        return mode == Mode::Strip ? std::clamp(p.x / cell.width, 0, frames - 1) : current;
    }

    /// Calls `visit(origin, frame)` for each cell that `area` touches.
    template <class Visit>
    void forEachCell(Rect area, const Visit& visit) const
    {
        area = area.intersected(Rect::of(size()));
        for (int y = area.y / cell.height * cell.height; y < area.bottom(); y += cell.height)
            for (int x = area.x / cell.width * cell.width; x < area.right(); x += cell.width)
                visit(Point{x, y}, frameAt({x, y}));
    }
};

} // namespace tabard
