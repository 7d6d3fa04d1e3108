#pragma once

#include "widgets/map/map_picture_cache.h"
#include "widgets/workspace/editor.h"

#include <QWidget>

namespace tabard {

class Canvas;

/// The whole map, small, with the canvas's view outlined. Dragging moves that.
class Minimap : public QWidget {
    Q_OBJECT
public:
    Minimap(Editor& editor, Canvas& canvas);

    QSize minimumSizeHint() const override { return {96, 64}; }

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override { mouseMoveEvent(event); }
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    Editor& editor_;
    Canvas& canvas_;
    MapPictureCache pictures_;
    Rect bounds_;
    /// From the map's pixels.
    QTransform placing_;
};

} // namespace tabard
