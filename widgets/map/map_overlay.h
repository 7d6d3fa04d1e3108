#pragma once

#include "core/edit/map_gesture.h"
#include "core/model/object_geometry.h"

#include <QPalette>
#include <QPolygonF>

namespace tabard {

/// What is drawn over a map to edit it by. The painter is in device pixels.
struct MapOverlay {
    QPainter& painter;
    const TileMap& map;
    const QPalette& palette;
    /// Where a layer's pixel (0, 0) is in the view.
    QPointF origin;
    double zoom;
    /// What is to be painted, and all that is in view, in the layer's pixels.
    Rect visible;
    Rect view = visible;

    void paintGrid() const;
    void paintSelection() const;
    void paintCollision(const MapLayer& layer) const;
    /// With handles, if just one is chosen. Where many are in view, the others are thin lines without names.
    void paintObjects(const MapObjects& objects, const std::vector<int>& chosen, bool current) const;
    void paintOutline(const Outline& outline, const QColor& colour, bool closed = true) const;

    /// How near a handle counts as on it, in the map's pixels.
    double reach() const;
    QPointF inView(Position pixel) const { return origin + QPointF(pixel.x, pixel.y) * zoom; }
    QPolygonF inView(const Outline& outline) const;

private:
    struct ObjectLook {
        bool chosen = false;
        /// Whether its layer is the current one.
        bool current = false;
        bool thin = false;
    };

    void paintObject(const MapObject& object, const Outline& outline, ObjectLook look) const;
    void paintHandles(const MapObject& object) const;
    void paintLabel(QPointF baseline, const QString& text, const QColor& colour) const;
};

} // namespace tabard
