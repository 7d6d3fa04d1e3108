#pragma once

#include "widgets/canvas/tile_cache.h"
#include "widgets/canvas/tool_driver.h"
#include "widgets/controls/viewport.h"

#include <QWidget>

namespace tabard {

/// Where the artist paints. It only routes events: coordinates are the Viewport's job, drawing is the
/// canvas painter's, and editing is the ToolDriver's.
class Canvas : public QWidget {
    Q_OBJECT
public:
    explicit Canvas(Editor& editor);

    const Viewport& viewport() const { return viewport_; }
    /// The pixel under the pointer, which may lie off the sprite.
    std::optional<Point> hovered() const { return hovered_; }

    QSize minimumSizeHint() const override { return {200, 140}; }

signals:
    void hoverChanged();
    void zoomChanged();

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    void addZoomActions();
    void switchDocument();
    void showChanges(const SpriteDiff& changes);
    void updateSizes();
    void viewMoved();
    void updatePixels(Rect pixels);
    void hover(std::optional<Point> pixel);
    void updateCursor();
    Spans brush() const;
    QPointF inDevicePixels(QPointF position) const { return position * devicePixelRatioF(); }

    Editor& editor_;
    ToolDriver tools_;
    TileCache tiles_;
    Viewport viewport_;
    /// Each tab keeps its own zoom and position.
    std::map<std::weak_ptr<Document>, Viewport, std::owner_less<>> otherViewports_;
    std::weak_ptr<Document> document_;
    WheelSteps wheel_;
    std::optional<Point> hovered_;
    /// The button that began the drag in progress.
    Qt::MouseButton dragButton_ = Qt::NoButton;
    std::optional<QPoint> panningFrom_;
    bool spaceHeld_ = false;
};

} // namespace tabard
