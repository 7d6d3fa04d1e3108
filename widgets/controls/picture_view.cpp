#include "widgets/controls/picture_view.h"

#include "widgets/controls/parts.h"

#include <QApplication>
#include <QMouseEvent>
#include <QPainter>

namespace tabard {

PictureView::PictureView(Viewport::Shrinking shrinking) : viewport_(shrinking)
{
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    setAttribute(Qt::WA_OpaquePaintEvent);
}

QImage PictureView::shrunk(const QImage& picture, double zoom)
{
    const QSize size = (picture.size() * zoom).expandedTo({1, 1});
    return zoom < 0.5 ? picture.scaled(2 * size).scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
                      : QImage();
}

void PictureView::setPicture(const QImage& picture, const QImage& small)
{
    const bool resized = picture.size() != picture_.size();
    picture_ = picture;
    small_ = small;
    message_.clear();
    if (resized)
        updateSizes();
    update();
}

void PictureView::setMessage(const QString& text)
{
    setPicture({});
    message_ = text;
}

void PictureView::setZoom(std::optional<double> zoom)
{
    viewport_.fit();
    if (zoom)
        viewport_.zoomTo(*zoom, viewport_.centre());
    update();
    emit zoomChanged();
}

void PictureView::follow(const PictureView& other)
{
    viewport_ = other.viewport_;
    updateSizes();
    update();
}

void PictureView::updateSizes()
{
    viewport_.setSizes({picture_.width(), picture_.height()}, size() * devicePixelRatioF(), 0);
}

void PictureView::resizeEvent(QResizeEvent* /*event*/)
{
    updateSizes();
}

void PictureView::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.fillRect(rect(), palette().dark());
    if (picture_.isNull()) {
        painter.setPen(palette().color(QPalette::PlaceholderText));
        painter.drawText(rect().adjusted(12, 0, -12, 0), Qt::AlignCenter | Qt::TextWordWrap, message_);
        return;
    }
    const double ratio = devicePixelRatioF();
    painter.scale(1 / ratio, 1 / ratio);
    const Rect shown = viewport_.pixelsIn({{}, size() * ratio});
    const QRect place = viewport_.rectOf(shown);
    if (picture_.hasAlphaChannel()) {
        painter.setBrushOrigin(viewport_.rectOf({}).topLeft());
        painter.fillRect(place, checkerboard(palette(), qRound(8 * ratio)));
    }
    painter.setRenderHint(QPainter::SmoothPixmapTransform, viewport_.zoom() < 1);
    if (small_.size() == picture_.size() * viewport_.zoom())
        painter.drawImage(viewport_.rectOf({}).topLeft(), small_);
    else
        painter.drawImage(place, picture_, QRect(shown.x, shown.y, shown.width, shown.height));
    if (overlay_)
        overlay_(painter, viewport_);
}

void PictureView::wheelEvent(QWheelEvent* event)
{
    viewport_.zoomBySteps(wheel_.take(event->angleDelta().y()), event->position() * devicePixelRatioF());
    update();
    emit zoomChanged();
}

void PictureView::mousePressEvent(QMouseEvent* event)
{
    grabbed_ = event->pos();
    dragged_ = false;
}

void PictureView::mouseMoveEvent(QMouseEvent* event)
{
    const Point pixel = viewport_.pixelAt(event->position() * devicePixelRatioF());
    emit pixelHovered(picture_.valid(pixel.x, pixel.y) ? std::optional(pixel) : std::nullopt);
    if (event->buttons() == Qt::NoButton ||
        (!dragged_ && (event->pos() - grabbed_).manhattanLength() < QApplication::startDragDistance()))
        return;
    dragged_ = true;
    viewport_.pan((event->pos() - grabbed_) * devicePixelRatioF());
    grabbed_ = event->pos();
    update();
    emit zoomChanged();
}

void PictureView::leaveEvent(QEvent* /*event*/)
{
    emit pixelHovered(std::nullopt);
}

void PictureView::mouseReleaseEvent(QMouseEvent* event)
{
    const Point pixel = viewport_.pixelAt(event->position() * devicePixelRatioF());
    if (!dragged_ && event->button() == Qt::LeftButton && picture_.valid(pixel.x, pixel.y))
        emit pixelClicked(pixel);
}

void PictureView::mouseDoubleClickEvent(QMouseEvent* /*event*/)
{
    dragged_ = true;
    setZoom(std::nullopt);
}

} // namespace tabard
