#include "widgets/map/collision_view.h"

#include "core/render/tile_art.h"
#include "widgets/controls/parts.h"
#include "widgets/map/map_overlay.h"
#include "widgets/workspace/bridge.h"

#include <QMouseEvent>
#include <QPainter>
#include <cmath>

namespace tabard {

CollisionView::CollisionView(const TileMap& map, Cell tile)
    : picture_(toImage(pictureOf(map, tile).pixels.view()))
{
    constexpr int side = 300;
    constexpr int room = 256;
    setFixedSize(side, side);
    setMouseTracking(true);
    zoom_ = 1.0 * room / std::max(picture_.width(), picture_.height());
    zoom_ = zoom_ > 1 ? std::floor(zoom_) : zoom_;
    origin_ = (QPointF(side - picture_.width() * zoom_, side - picture_.height() * zoom_) / 2).toPoint();
    TileMap board{.geometry = {.tile = {picture_.width(), picture_.height()}}};
    board.layers = {std::make_shared<const MapLayer>(MapLayer{{.kind = LayerKind::Objects}})};
    board.editObjects(0) = map.tilesetOf(tile)->info(tile.id()).collision;
    board_ = std::make_shared<const TileMap>(std::move(board));
}

void CollisionView::setTool(MapTool tool)
{
    tool_ = tool;
    gesture_.reset();
    update();
}

Pointer CollisionView::pointerOf(const QMouseEvent& event) const
{
    const QPointF at = (event.position() - origin_) / zoom_;
    return {.position = {at.x(), at.y()},
            .shift = event.modifiers().testFlag(Qt::ShiftModifier),
            .reach = 6 / zoom_};
}

void CollisionView::follow()
{
    board_ = gesture_->result();
    hand_ = gesture_->hand();
    update();
    emit changed();
}

void CollisionView::mousePressEvent(QMouseEvent* event)
{
    const Pointer pointer = pointerOf(*event);
    if (event->button() == Qt::RightButton) {
        if (const auto hit = std::exchange(gesture_, nullptr)
                                 ? std::nullopt
                                 : objectAt(*board_, shapes(), pointer.position, pointer.reach)) {
            TileMap board = *board_;
            MapObjects& objects = board.editObjects(0);
            objects.erase(objects.begin() + *hit);
            board_ = std::make_shared<const TileMap>(std::move(board));
        }
        update();
        emit changed();
        return;
    }
    if (gesture_)
        gesture_->moveTo(pointer);
    else
        gesture_ = beginObjectGesture({board_, 0, tool_, false, hand_, pointer}).value();
    follow();
}

void CollisionView::mouseMoveEvent(QMouseEvent* event)
{
    if (gesture_) {
        gesture_->moveTo(pointerOf(*event));
        follow();
    }
}

void CollisionView::mouseReleaseEvent(QMouseEvent* /*event*/)
{
    if (!gesture_)
        return;
    const bool ended = gesture_->release();
    follow();
    if (ended)
        gesture_.reset();
}

void CollisionView::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    const double ratio = devicePixelRatioF();
    const QRectF area(origin_, picture_.size() * 1.0 * zoom_);
    painter.fillRect(rect(), palette().dark());
    painter.fillRect(area, checkerboard(palette(), 16));
    painter.drawImage(area, picture_);
    painter.scale(1 / ratio, 1 / ratio);
    const MapOverlay overlay{painter,         *board_,       palette(),
                             origin_ * ratio, zoom_ * ratio, Rect{}.grown(limits::side)};
    overlay.paintObjects(shapes(), tool_ == MapTool::Objects ? hand_.objects : std::vector<int>(), true);
    overlay.paintOutline(gesture_ ? gesture_->band() : Outline(), palette().color(QPalette::Highlight));
}

} // namespace tabard
