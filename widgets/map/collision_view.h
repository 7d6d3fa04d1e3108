#pragma once

#include "core/edit/map_gesture.h"

#include <QImage>
#include <QWidget>

namespace tabard {

/// One tile, enlarged, on which the object tools draw its collision shapes.
class CollisionView : public QWidget {
    Q_OBJECT
public:
    CollisionView(const TileMap& map, Cell tile);

    void setTool(MapTool tool);
    const MapObjects& shapes() const { return *board_->layers[0]->objects; }
    /// Where a pixel of the tile is shown.
    QPointF inView(Position pixel) const { return origin_ + QPointF(pixel.x, pixel.y) * zoom_; }

signals:
    void changed();

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    Pointer pointerOf(const QMouseEvent& event) const;
    void follow();

    QImage picture_;
    double zoom_ = 1;
    QPointF origin_;
    /// A map of one object layer, which the tools work on.
    MapPtr board_;
    MapTool tool_ = MapTool::AddRectangle;
    MapHand hand_;
    std::unique_ptr<MapGesture> gesture_;
};

} // namespace tabard
