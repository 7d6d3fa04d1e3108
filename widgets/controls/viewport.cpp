#include "widgets/controls/viewport.h"

#include <array>
#include <cmath>

namespace tabard {
namespace {

constexpr std::array zoomLevels{1 / 64.0, 1 / 32.0, 1 / 16.0, 1 / 8.0, 1 / 4.0, 1 / 2.0, 1.0,
                                2.0,      3.0,      4.0,      5.0,     6.0,     8.0,     10.0,
                                12.0,     16.0,     20.0,     24.0,    32.0,    48.0,    64.0};

int floored(double value)
{
    return static_cast<int>(std::floor(value));
}

} // namespace

void Viewport::setSizes(Size picture, QSize view, int margin)
{
    const QSize growth = view - view_;
    const bool samePicture = picture == picture_;
    const QSize before = rectOf(Rect::of(picture_)).size();
    picture_ = picture;
    view_ = view;
    margin_ = margin;
    if (fitted_) {
        fit();
        return;
    }
    const QSize change = samePicture ? growth : growth + before - rectOf(Rect::of(picture_)).size();
    pan({change.width() / 2, change.height() / 2});
}

void Viewport::fit()
{
    const Rect shown = subject_.empty() ? Rect::of(picture_) : subject_;
    const double across = (view_.width() - 2.0 * margin_) / std::max(shown.width, 1);
    const double down = (view_.height() - 2.0 * margin_) / std::max(shown.height, 1);
    const double room =
        std::clamp(std::min(shrinking_ == Shrinking::ToHeight ? std::max(across, 1.0) : across, down),
                   zoomLevels.front(), zoomLevels.back());
    zoom_ = room >= 1                           ? std::floor(room)
            : shrinking_ == Shrinking::ByHalves ? std::exp2(std::floor(std::log2(room)))
                                                : room;
    origin_ = {std::max(floored((view_.width() - shown.width * zoom_) / 2), 0),
               std::max(floored((view_.height() - shown.height * zoom_) / 2), 0)};
    origin_ -= QPoint(floored(shown.x * zoom_), floored(shown.y * zoom_));
    fitted_ = true;
}

void Viewport::zoomTo(double zoom, QPointF anchor)
{
    const QPointF origin = anchor - (anchor - origin_) * zoom / zoom_;
    zoom_ = zoom;
    pan(origin.toPoint() - origin_);
}

void Viewport::zoomBySteps(int steps, QPointF anchor)
{
    if (steps == 0)
        return;
    const auto level = steps > 0
                           ? std::ranges::upper_bound(zoomLevels, zoom_) - zoomLevels.begin() + steps - 1
                           : std::ranges::lower_bound(zoomLevels, zoom_) - zoomLevels.begin() + steps;
    zoomTo(zoomLevels[std::clamp<std::ptrdiff_t>(level, 0, std::ssize(zoomLevels) - 1)], anchor);
}

void Viewport::pan(QPoint by)
{
    // A sliver stays in view, so that the picture cannot be lost.
    const QSize size = rectOf(Rect::of(picture_)).size();
    const auto limited = [](int position, int length, int room) {
        const int sliver = std::min(length, 24);
        return std::max(std::min(position, room - sliver), sliver - length);
    };
    origin_ = {limited(origin_.x() + by.x(), size.width(), view_.width()),
               limited(origin_.y() + by.y(), size.height(), view_.height())};
    fitted_ = false;
}

Point Viewport::pixelAt(QPointF position) const
{
    return {floored((position.x() - origin_.x()) / zoom_), floored((position.y() - origin_.y()) / zoom_)};
}

QRect Viewport::rectOf(Rect pixels) const
{
    const QPoint first(floored(pixels.x * zoom_), floored(pixels.y * zoom_));
    const QPoint end(-floored(-pixels.right() * zoom_), -floored(-pixels.bottom() * zoom_));
    return QRect(first, end - QPoint(1, 1)).translated(origin_);
}

Rect Viewport::pixelsIn(QRect area) const
{
    const Point first = pixelAt(area.topLeft());
    const Point last = pixelAt(area.bottomRight() + QPoint(1, 1));
    return Rect{first.x, first.y, last.x - first.x + 1, last.y - first.y + 1}.intersected(Rect::of(picture_));
}

} // namespace tabard
