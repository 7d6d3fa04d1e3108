#pragma once

#include "widgets/controls/viewport.h"
#include "widgets/map/map_driver.h"
#include "widgets/map/map_picture_cache.h"

namespace tabard {

/// What the canvas shows of a map.
class MapScene : public QObject {
    Q_OBJECT
public:
    MapScene(Editor& editor, const MapDriver& driver);

    /// The map's pixels that the canvas's picture is made of, and those of them to fit in view.
    Rect area() const { return area_; }
    Rect subject() const;

    /// In the map's pixels.
    void hover(const std::optional<Pointer>& pointer);
    const std::optional<Pointer>& hovered() const { return hovered_; }

    /// The painter and `dirty` are in device pixels.
    void paint(QPainter& painter, QRect dirty, const Viewport& viewport, const QPalette& palette,
               PaintBudget& budget);

signals:
    /// In the pixels of the canvas's picture.
    void needsPaint(tabard::Rect pixels);
    void areaChanged();

private:
    void refresh();
    void repaint(Rect pixels) { emit needsPaint(pixels.translated(Point{} - area_.origin())); }
    /// In the current layer's pixels.
    Outline cursorOutline() const;

    Editor& editor_;
    const MapDriver& driver_;
    MapPictureCache pictures_;
    Rect area_;
    std::optional<Pointer> hovered_;
    Rect cursor_;
    QTimer animation_;
};

} // namespace tabard
