#include "widgets/map/tile_view.h"

#include "core/render/tile_art.h"
#include "widgets/controls/arrow_keys.h"
#include "widgets/controls/parts.h"
#include "widgets/workspace/bridge.h"

#include <QMouseEvent>
#include <QPainter>
#include <QScrollBar>
#include <QtMath>

namespace tabard {

TileView::TileView()
{
    setFrameShape(NoFrame);
    setFocusPolicy(Qt::TabFocus);
    setContextMenuPolicy(Qt::PreventContextMenu);
}

void TileView::showTiles(const MapPtr& map, int tileset)
{
    const bool exists = map && tileset >= 0 && tileset < std::ssize(map->tilesets);
    if (!exists || !map_ || tileset != tileset_ || map->pictures != map_->pictures ||
        map->tilesets.size() != map_->tilesets.size())
        pictures_.clear();
    map_ = exists ? map : nullptr;
    tileset_ = tileset;
    ids_ = exists ? map->idsOf(*map->tilesets[tileset]) : std::vector<int>();
    layOut();
}

void TileView::setChosen(const TileStamp& stamp)
{
    chosen_.clear();
    for (const TileStamp::Part& part : stamp.parts)
        chosen_.insert(part.cell.plain());
    viewport()->update();
}

void TileView::setTerrainSet(std::optional<int> set)
{
    terrainSet_ = set;
    viewport()->update();
}

void TileView::layOut()
{
    if (map_) {
        constexpr int collectionSide = 44;
        const Tileset& tileset = *map_->tilesets[tileset_];
        const Size tile = tileset.collection() ? Size{collectionSide, collectionSide} : tileset.tile;
        const int natural = std::max(map_->gridOf(tileset).width, 1);
        // Whether the scroll bar shows must not change the layout that decides it.
        const int room = width() - verticalScrollBar()->sizeHint().width();
        const int zoom = zoom_.value_or(
            tileset.collection() ? 1 : std::clamp((room / natural - 1) / std::max(tile.width, 1), 1, 4));
        step_ = {tile.width * zoom + 1, tile.height * zoom + 1};
        columns_ = tileset.collection() ? std::max(room / step_.width(), 1) : natural;
    }
    const QSize whole(columns_ * step_.width(),
                      partsCovering(static_cast<int>(ids_.size()), columns_) * step_.height());
    for (const auto& [bar, length, room] :
         {std::tuple(horizontalScrollBar(), map_ ? whole.width() : 0, viewport()->width()),
          {verticalScrollBar(), whole.height(), viewport()->height()}}) {
        bar->setRange(0, std::max(length - room, 0));
        bar->setPageStep(room);
        bar->setSingleStep(16);
    }
    viewport()->update();
}

Cell TileView::cellAt(Point place) const
{
    const std::int64_t number = std::int64_t{place.y} * columns_ + place.x;
    return place.x >= 0 && place.x < columns_ && place.y >= 0 && number < std::ssize(ids_)
               ? Cell::of(tileset_, ids_[number])
               : Cell{};
}

QRect TileView::rectOf(Point place) const
{
    return {QPoint(place.x * step_.width() - horizontalScrollBar()->value(),
                   place.y * step_.height() - verticalScrollBar()->value()),
            step_ - QSize(1, 1)};
}

void TileView::paintMarks(QPainter& painter, const QRect& area, int id) const
{
    const std::vector<TerrainSet>& sets = map_->tilesets[tileset_]->terrainSets;
    const int number = terrainSet_.value_or(INT_MAX);
    if (number >= std::ssize(sets) || !sets[number].marks.contains(id))
        return;
    const TerrainSet& set = sets[number];
    const double radius =
        std::min(area.width(), area.height()) / (set.kind == TerrainSet::Kind::Mixed ? 4.5 : 2.8);
    painter.setClipRect(area);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QColor(0, 0, 0, 170));
    for (std::size_t way = 0; way < compass.size(); ++way) {
        if (const int mark = set.marks.at(id)[way]; mark > 0) {
            painter.setBrush(toQt(set.terrains[mark - 1].colour.withAlpha(215)));
            painter.drawEllipse(QRectF(area).center() +
                                    QPointF(compass[way].x * area.width(), compass[way].y * area.height()) /
                                        2,
                                radius, radius);
        }
    }
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.setClipping(false);
}

void TileView::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(viewport());
    const Point first{horizontalScrollBar()->value() / step_.width(),
                      verticalScrollBar()->value() / step_.height()};
    forEachPoint(
        map_ ? Size{viewport()->width() / step_.width() + 2, viewport()->height() / step_.height() + 2}
             : Size{},
        [&](Point p, std::size_t) {
            const Cell cell = cellAt(first + p);
            if (cell.empty())
                return;
            QImage& picture = pictures_[cell.id()];
            if (picture.isNull())
                picture = toImage(pictureOf(*map_, cell).pixels.view());
            const QRect area = rectOf(first + p);
            QRect fitted({}, picture.size().scaled(area.size(), Qt::KeepAspectRatio));
            fitted.moveCenter(area.center());
            painter.fillRect(area, palette().alternateBase());
            painter.drawImage(fitted, picture);
            paintMarks(painter, area, cell.id());
            if (!map_->tilesets[tileset_]->info(cell.id()).animation.empty())
                painter.fillRect(area.right() - 5, area.bottom() - 2, 5, 2, Qt::white);
            if (chosen_.contains(cell) && !terrainSet_) {
                painter.setBrush(Qt::NoBrush);
                painter.setPen(QPen(palette().highlight(), 2, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
                painter.drawRect(area.adjusted(1, 1, -1, -1));
            }
        });
}

void TileView::resizeEvent(QResizeEvent* /*event*/)
{
    layOut();
}

void TileView::touch(const QMouseEvent& event, bool starts)
{
    const double x = (event.position().x() + horizontalScrollBar()->value()) / step_.width();
    const double y = (event.position().y() + verticalScrollBar()->value()) / step_.height();
    const Point place{qFloor(x), qFloor(y)};
    last_ = {starts ? place : last_.first,
             place,
             {x - place.x - 0.5, y - place.y - 0.5},
             starts ? event.button() == Qt::RightButton : last_.secondary};
    if (map_)
        emit touched(last_);
}

void TileView::mousePressEvent(QMouseEvent* event)
{
    touch(*event, true);
}

void TileView::mouseMoveEvent(QMouseEvent* event)
{
    touch(*event, false);
}

void TileView::mouseReleaseEvent(QMouseEvent* /*event*/)
{
    emit released();
}

void TileView::wheelEvent(QWheelEvent* event)
{
    if (event->modifiers() != Qt::ControlModifier || !map_) {
        QAbstractScrollArea::wheelEvent(event);
        return;
    }
    zoom_ = std::clamp(zoom_.value_or(step_.width() / std::max(map_->tilesets[tileset_]->tile.width, 1)) +
                           wheel_.take(event->angleDelta().y()),
                       1, 8);
    layOut();
}

void TileView::keyPressEvent(QKeyEvent* event)
{
    const Point next = last_.place + arrowOf(*event);
    if (next == last_.place || terrainSet_ || cellAt(next).empty()) {
        QAbstractScrollArea::keyPressEvent(event);
        return;
    }
    last_ = {event->modifiers() == Qt::ShiftModifier ? last_.first : next, next};
    emit touched(last_);
    emit released();
}

} // namespace tabard
