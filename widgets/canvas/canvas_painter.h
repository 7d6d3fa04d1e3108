#pragma once

#include "core/edit/resample.h"
#include "widgets/canvas/canvas_layout.h"
#include "widgets/canvas/tile_cache.h"
#include "widgets/controls/viewport.h"
#include "widgets/workspace/editor_state.h"

#include <QPalette>

namespace tabard {

/// The canvas's layers of drawing, bottom first. The painter and `dirty` are in device pixels.
struct CanvasPainter {
    QPainter& painter;
    QRect dirty;
    const Viewport& viewport;
    const CanvasLayout& layout;
    const Sprite& sprite;
    const QPalette& palette;

    void paintGround() const;
    void paintFrames(TileCache& tiles, MaskView view, int onionSkins, PaintBudget& budget) const;
    void paintGuides(const ViewAids& aids, Ink::Symmetry symmetry) const;
    void paintMarkers() const;
    void paintRing(Point pixel) const;
    /// With handles, if it has a pose.
    void paintSelection(const std::optional<Pose>& pose) const;
    /// The pixels under the pointer, outlined, and filled with what a click would leave if that is a colour.
    void paintBrush(const Spans& brush, std::optional<Rgba> colour) const;

    QPointF inView(Position position) const;
};

} // namespace tabard
