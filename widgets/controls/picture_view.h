#pragma once

#include "widgets/controls/viewport.h"

#include <QWidget>

#include <functional>
#include <optional>

namespace tabard {

/// A picture with crisp pixels on a chequered ground. The wheel zooms, dragging pans, and a double
/// click fits it again.
class PictureView : public QWidget {
    Q_OBJECT
public:
    /// Draws in device pixels, over the picture.
    using Overlay = std::function<void(QPainter&, const Viewport&)>;

    explicit PictureView(Viewport::Shrinking shrinking = Viewport::Shrinking::Exactly);

    const QImage& picture() const { return picture_; }
    /// With `small`, from shrunk(), a view that is zoomed out need not read the whole picture to paint.
    void setPicture(const QImage& picture, const QImage& small = {});
    /// For any thread. Null unless the zoom is well below 1.
    static QImage shrunk(const QImage& picture, double zoom);
    /// Plain text in place of a picture.
    void setMessage(const QString& text);
    void setOverlay(Overlay overlay) { overlay_ = std::move(overlay); }

    const Viewport& viewport() const { return viewport_; }
    /// Nothing fits it to the view.
    void setZoom(std::optional<double> zoom);
    /// Takes its zoom and position, without signalling.
    void follow(const PictureView& other);

    QSize minimumSizeHint() const override { return {96, 64}; }

signals:
    void pixelClicked(tabard::Point pixel);
    /// Only with mouse tracking; nothing when the pointer is off the picture.
    void pixelHovered(std::optional<tabard::Point> pixel);
    void zoomChanged();

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;

private:
    void updateSizes();

    QImage picture_;
    QImage small_;
    QString message_;
    Overlay overlay_;
    Viewport viewport_;
    WheelSteps wheel_;
    QPoint grabbed_;
    bool dragged_ = false;
};

} // namespace tabard
