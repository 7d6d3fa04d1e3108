#include "widgets/map/map_overlay.h"

#include "core/render/tile_art.h"
#include "widgets/workspace/bridge.h"

#include <QPainter>
#include <QPainterPath>
#include <QPixmapCache>

namespace tabard {
namespace {

constexpr int closestLines = 8;

bool lacksAFile(const TileMap& map, const MapObject& object)
{
    const Property* sprite = object.property(spriteProperty);
    const Property* texture = object.property(textureProperty);
    return (texture && texture->type == Property::Type::File && !map.textureOf(object)) ||
           (!object.templateFile.empty() && !object.prototype) ||
           (sprite && sprite->type == Property::Type::File && !map.spriteOf(object));
}

void paintThinly(QPainter& painter, QPolygonF shape, const QColor& colour, bool closed)
{
    if (const QRectF bounds = shape.boundingRect(); std::max(bounds.width(), bounds.height()) < 4) {
        painter.fillRect(QRect(bounds.center().toPoint() - QPoint(1, 1), QSize(3, 3)), colour);
        return;
    }
    if (closed)
        shape << shape.first();
    painter.setPen(QPen(colour, 0));
    painter.drawPolyline(shape);
}

} // namespace

double MapOverlay::reach() const
{
    return 6 * painter.device()->devicePixelRatioF() / zoom;
}

QPolygonF MapOverlay::inView(const Outline& outline) const
{
    QPolygonF shape;
    for (const Position point : outline)
        shape << inView(point);
    return shape;
}

void MapOverlay::paintGrid() const
{
    const MapGeometry& geometry = map.geometry;
    const Rect cells = geometry.cellsAround(visible).intersected(map.paintableCells());
    if (std::min(geometry.tile.width, geometry.tile.height) * zoom < closestLines || cells.empty())
        return;
    const QColor colour(0, 0, 0, 48);
    if (geometry.square()) {
        const Rect pixels = geometry.pixelsOf(cells);
        const QRect all =
            QRectF(inView({1.0 * pixels.x, 1.0 * pixels.y}), QSizeF(pixels.width, pixels.height) * zoom)
                .toRect();
        for (int x = 0; x < cells.width; ++x)
            painter.fillRect(all.left() + qRound(x * geometry.tile.width * zoom), all.top(), 1, all.height(),
                             colour);
        for (int y = 0; y < cells.height; ++y)
            painter.fillRect(all.left(), all.top() + qRound(y * geometry.tile.height * zoom), all.width(), 1,
                             colour);
        return;
    }
    painter.setPen(colour);
    painter.setBrush(Qt::NoBrush);
    for (const Point cell : geometry.drawingOrder(visible, cells))
        painter.drawPolygon(inView(geometry.outlineOf(cell)));
}

void MapOverlay::paintSelection() const
{
    if (!map.selection)
        return;
    const MapGeometry& geometry = map.geometry;
    QColor wash = palette.color(QPalette::Highlight);
    wash.setAlpha(110);
    painter.setPen(Qt::NoPen);
    painter.setBrush(wash);
    const PixelSet shown = PixelSet(geometry.cellsAround(visible)).intersected(*map.selection);
    for (const Span span : shown.spans()) {
        const Rect area = geometry.pixelsOf(span.area());
        const Outline first = geometry.outlineOf({span.left, span.y});
        const Outline last = geometry.outlineOf({span.right - 1, span.y});
        if (geometry.isometric()) {
            painter.drawPolygon(inView(Outline{first[0], last[1], last[2], first[3]}));
        } else if (geometry.square() || geometry.tile.width * zoom < closestLines) {
            painter.drawRect(
                QRectF(inView({1.0 * area.x, 1.0 * area.y}), QSizeF(area.width, area.height) * zoom));
        } else {
            for (int x = span.left; x < span.right; ++x)
                painter.drawPolygon(inView(geometry.outlineOf({x, span.y})));
        }
    }
}

void MapOverlay::paintOutline(const Outline& outline, const QColor& colour, bool closed) const
{
    const double unit = painter.device()->devicePixelRatioF();
    QPainterPath path;
    if (outline.size() == 1)
        path.addEllipse(inView(outline[0]), 4 * unit, 4 * unit);
    else
        path.addPolygon(inView(outline));
    if (closed)
        path.closeSubpath();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.strokePath(path, QPen(QColor(0, 0, 0, colour.alpha() * 2 / 3), 3 * unit));
    painter.strokePath(path, QPen(colour, 1.5 * unit));
    painter.setRenderHint(QPainter::Antialiasing, false);
}

void MapOverlay::paintCollision(const MapLayer& layer) const
{
    if (map.geometry.tile.width * zoom < closestLines)
        return;
    const TileMap flat;
    for (const Point place : map.geometry.drawingOrder(visible.grown(map.overhang()), map.paintableCells())) {
        const Cell cell = layer.cells.at(place);
        const Tileset* tileset = map.tilesetOf(cell);
        const auto pixels =
            tileset && !tileset->info(cell.id()).collision.empty() ? map.pixelsOf(cell) : std::nullopt;
        if (!pixels)
            continue;
        const bool swapped = cell.has(Cell::diagonal) && !map.geometry.hexagonal();
        const Size size = swapped ? Size{pixels->area.height, pixels->area.width} : pixels->area.size();
        const Rect box = map.geometry.boxOf(place);
        const Point corner = Point{box.x, box.bottom() - size.height} + tileset->offset;
        for (const MapObject& object : tileset->info(cell.id()).collision) {
            Outline outline = outlineOf(flat, object);
            for (Position& p : outline) {
                p = swapped ? Position{p.y, p.x} : p;
                p = {corner.x + (cell.has(Cell::across) ? size.width - p.x : p.x),
                     corner.y + (cell.has(Cell::down) ? size.height - p.y : p.y)};
            }
            paintOutline(outline, QColor(255, 107, 94), object.shape != Shape::Polyline);
        }
    }
}

void MapOverlay::paintLabel(QPointF baseline, const QString& text, const QColor& colour) const
{
    const double unit = painter.device()->devicePixelRatioF();
    const QPoint start = (QPointF(3, 14) * unit).toPoint();
    const QString key = QString("label %1 %2 ").arg(colour.rgba()).arg(unit) + text;
    QPixmap label;
    if (!QPixmapCache::find(key, &label)) {
        QFont font = painter.font();
        font.setPixelSize(qRound(11 * unit));
        QPainterPath letters;
        letters.addText(start, font, text);
        label = QPixmap(qCeil(letters.boundingRect().right() + 3 * unit), qCeil(20 * unit));
        label.fill(Qt::transparent);
        QPainter pen(&label);
        pen.setRenderHint(QPainter::Antialiasing);
        pen.strokePath(letters, QPen(QColor(0, 0, 0, 190), 3 * unit));
        pen.fillPath(letters, colour);
        pen.end();
        QPixmapCache::insert(key, label);
    }
    painter.drawPixmap(baseline.toPoint() - start, label);
}

void MapOverlay::paintHandles(const MapObject& object) const
{
    const double unit = painter.device()->devicePixelRatioF();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(Qt::black, unit));
    painter.setBrush(palette.highlight());
    const std::vector<Position> handles = handlesOf(map, object, reach());
    for (const Position& handle : handles) {
        const QRectF area(inView(handle) - QPointF(3.5, 3.5) * unit, QSizeF(7, 7) * unit);
        &handle == &handles.back() ? painter.drawEllipse(area) : painter.drawRect(area);
    }
    painter.setRenderHint(QPainter::Antialiasing, false);
}

void MapOverlay::paintObject(const MapObject& object, const Outline& outline, ObjectLook look) const
{
    const bool broken = lacksAFile(map, object);
    const bool closed = object.shape != Shape::Polyline;
    const QColor colour = look.chosen ? palette.color(QPalette::Highlight)
                          : broken    ? QColor(255, 60, 60)
                                      : QColor(120, 225, 255, look.current ? 255 : 120);
    const bool outlined = look.chosen || !showsPicture(map, object);
    if (outlined && look.thin)
        paintThinly(painter, inView(outline), colour, closed);
    if (look.thin)
        return;
    if (outlined)
        paintOutline(broken ? Outline{outline[0]} : outline, colour, closed);
    const bool text = object.shape == Shape::Text;
    if (const QString label = toQt(text           ? object.text
                                   : look.current ? object.name
                                                  : "")
                                  .left(60)
                                  .simplified();
        !label.isEmpty())
        paintLabel(inView(outline).boundingRect().topLeft() +
                       QPointF(3, text ? 13 : -6) * painter.device()->devicePixelRatioF(),
                   label, colour);
}

void MapOverlay::paintObjects(const MapObjects& objects, const std::vector<int>& chosen, bool current) const
{
    constexpr int mostInFull = 150;
    const std::set<int> ids(chosen.begin(), chosen.end());
    const int labelRoom = qRound(160 * painter.device()->devicePixelRatioF() / zoom);
    std::vector<std::pair<const MapObject*, Outline>> shown;
    int inSight = 0;
    for (const MapObject& object : objects) {
        if (!object.visible && !ids.contains(object.id))
            continue;
        Outline outline = outlineOf(map, object);
        const Rect around = boundsOf(outline).grown(labelRoom);
        inSight += around.intersected(view).empty() ? 0 : 1;
        if (!around.intersected(visible).empty())
            shown.emplace_back(&object, std::move(outline));
    }
    for (const auto& [object, outline] : shown) {
        const bool isChosen = ids.contains(object->id);
        const bool alone = isChosen && ids.size() == 1;
        paintObject(*object, outline, {isChosen, current, inSight > mostInFull && !alone});
        if (alone)
            paintHandles(*object);
    }
}

} // namespace tabard
