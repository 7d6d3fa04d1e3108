#pragma once

#include "widgets/canvas/canvas_input.h"
#include "widgets/canvas/canvas_layout.h"
#include "widgets/canvas/tile_cache.h"
#include "widgets/map/map_scene.h"

#include <QWidget>

namespace tabard {

/// Where the artist paints. It keeps the picture up to date: coordinates are the Viewport's job, drawing
/// is the CanvasPainter's, and events are the CanvasInput's.
class Canvas : public QWidget {
    Q_OBJECT
public:
    explicit Canvas(Editor& editor);

    const Viewport& viewport() const { return viewport_; }
    void moveView(const std::function<void(Viewport&)>& change);
    /// There must be a sprite.
    CanvasLayout canvasLayout() const;

    /// The pixel of the whole picture that is under the pointer.
    void hover(std::optional<Point> pixel);
    struct Spot {
        int frame = 0;
        Point pixel;
    };
    /// The same in the sprite's terms; nothing if the pointer is off the picture.
    std::optional<Spot> hovered() const;

    /// For when the document is a map.
    MapScene& mapScene() { return map_; }
    const MapScene& mapScene() const { return map_; }
    /// Puts that pixel of the map in the middle.
    void centreOn(Point pixel);

    QSize minimumSizeHint() const override { return {200, 140}; }

signals:
    void hoverChanged();
    void zoomChanged();

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    void addZoomActions();
    void switchDocument();
    void showChanges(const SpriteDiff& changes);
    void updateSizes();
    void pointAt(Point pixel);
    void updatePixels(Rect pixels);
    Spans brush() const;

    Editor& editor_;
    CanvasInput input_;
    MapScene map_;
    TileCache tiles_;
    Viewport viewport_;
    /// Each tab keeps its own zoom and position.
    std::map<std::weak_ptr<Document>, Viewport, std::owner_less<>> otherViewports_;
    std::weak_ptr<Document> document_;
    /// The new document has yet to be laid out.
    bool switched_ = false;
    std::optional<Point> hovered_;
    /// Ringed until the next edit or change of frame.
    std::optional<Point> pointedAt_;
};

} // namespace tabard
