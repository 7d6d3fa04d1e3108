#include "widgets/canvas/canvas_painter.h"

#include "widgets/canvas/selection_outline.h"
#include "widgets/controls/parts.h"
#include "widgets/workspace/bridge.h"

#include <QPainter>
#include <QPainterPath>

namespace tabard {
namespace {

Rect moved(Rect area, Point back)
{
    return area.translated(Point{} - back);
}

} // namespace

QPointF CanvasPainter::inView(Position position) const
{
    return viewport.rectOf(Rect::at(layout.origin(), {})).topLeft() +
           QPointF(position.x, position.y) * viewport.zoom();
}

void CanvasPainter::paintGround() const
{
    // A square is a whole number of the sprite's pixels, and too large to be taken for one.
    const int pixel = std::max(static_cast<int>(viewport.zoom()), 1);
    const QRect place = viewport.rectOf(Rect::of(layout.size()));
    for (const QRect& part : QRegion(dirty) - place)
        painter.fillRect(part, palette.dark());
    for (const QRect& part : QRegion(place.adjusted(-1, -1, 1, 1) & dirty) - place)
        painter.fillRect(part, palette.shadow());
    painter.setBrushOrigin(place.topLeft());
    painter.fillRect(place & dirty, checkerboard(palette, pixel * (pixel >= 16 ? 4 : 8)));
}

void CanvasPainter::paintFrames(TileCache& tiles, MaskView view, int onionSkins, PaintBudget& budget) const
{
    // A tint alone could be taken for the art's own colour.
    constexpr int smallestHatchedZoom = 3;
    painter.setPen(Qt::NoPen);
    painter.setBrush(QBrush(QColor(255, 255, 255, 150), Qt::BDiagPattern));
    const ChunkGrid grid{sprite.size};
    tiles.begin({view, std::max(static_cast<int>(1 / viewport.zoom()), 1)});
    const Rect visible = viewport.pixelsIn(dirty);
    const auto paintFrame = [&](Point origin, int frame, TileCache::Skin skin) {
        grid.forEachIn(moved(visible, origin), [&](int chunk) {
            const TileCache::Tile& tile = tiles.tile(sprite, frame, chunk, skin, budget);
            if (!tile.picture.isNull())
                painter.drawImage(viewport.rectOf(grid.area(chunk).translated(origin)), tile.picture);
            QList<QRect> runs;
            for (const Rect run :
                 viewport.zoom() >= smallestHatchedZoom ? tile.masked : std::span<const Rect>())
                runs << viewport.rectOf(run.translated(origin));
            painter.drawRects(runs);
        });
    };
    layout.forEachCell(visible, [&](Point origin, int frame) {
        const FrameRange loop = sprite.timeline->loopAround(frame);
        for (int distance = frame == layout.current ? std::min(onionSkins, loop.count() - 1) : 0;
             distance > 0; --distance) {
            const auto around = [&](int by) {
                return loop.first + (frame - loop.first + by + loop.count()) % loop.count();
            };
            painter.setOpacity(0.4 / distance);
            paintFrame(origin, around(distance), TileCache::Skin::After);
            paintFrame(origin, around(-distance), TileCache::Skin::Before);
        }
        painter.setOpacity(1);
        paintFrame(origin, frame, TileCache::Skin::Itself);
    });
}

void CanvasPainter::paintGuides(const ViewAids& aids, Ink::Symmetry symmetry) const
{
    const Rect visible = viewport.pixelsIn(dirty);
    const QRect whole = viewport.rectOf(Rect::of(layout.size())) & dirty;
    const auto paintLines = [&](Size step, Point start, QRect within, const QColor& colour) {
        constexpr int closestLines = 5;
        for (int x = visible.x - (visible.x - start.x) % step.width;
             x <= visible.right() && step.width * viewport.zoom() >= closestLines; x += step.width)
            painter.fillRect(QRect(viewport.rectOf({x, 0, 1, 1}).left(), within.top(), 1, within.height()) &
                                 within,
                             colour);
        for (int y = visible.y - (visible.y - start.y) % step.height;
             y <= visible.bottom() && step.height * viewport.zoom() >= closestLines; y += step.height)
            painter.fillRect(QRect(within.left(), viewport.rectOf({0, y, 1, 1}).top(), within.width(), 1) &
                                 within,
                             colour);
    };
    const QRect current = viewport.rectOf(Rect::at(layout.origin(), sprite.size));
    if (aids.pixelGrid)
        paintLines({1, 1}, {}, whole, QColor(128, 128, 128, 80));
    if (aids.tileGrid)
        paintLines(aids.tile, layout.origin(), current & dirty, QColor(70, 150, 255, 170));
    if (layout.mode == CanvasLayout::Mode::Strip)
        paintLines(sprite.size, {}, whole, palette.color(QPalette::Shadow));

    painter.setBrush(Qt::NoBrush);
    painter.setPen(palette.color(QPalette::Highlight));
    if (layout.mode != CanvasLayout::Mode::Frame)
        painter.drawRect(current.adjusted(-1, -1, 0, 0));
    // Each axis has a grip past the edge, by which it is dragged.
    const QPoint axes = inView(symmetry.axes(sprite.size)).toPoint();
    const int grip = qRound(4 * painter.device()->devicePixelRatioF());
    if (symmetry.across) {
        painter.fillRect(QRect(axes.x(), current.top(), 1, current.height()), palette.highlight());
        for (const int y : {current.top() - 2 * grip - 1, current.bottom() + 2})
            painter.fillRect(axes.x() - grip, y, 2 * grip + 1, 2 * grip, palette.highlight());
    }
    if (symmetry.down) {
        painter.fillRect(QRect(current.left(), axes.y(), current.width(), 1), palette.highlight());
        for (const int x : {current.left() - 2 * grip - 1, current.right() + 2})
            painter.fillRect(x, axes.y() - grip, 2 * grip, 2 * grip + 1, palette.highlight());
    }
}

void CanvasPainter::paintMarkers() const
{
    constexpr std::array colours{QRgb{0xFFE14D}, QRgb{0x4DE1FF}, QRgb{0xFF6B5E}};
    const double unit = painter.device()->devicePixelRatioF();
    QFont font = painter.font();
    font.setPixelSize(qRound(11 * unit));
    for (const Marker& marker : sprite.timeline->frames[layout.current].markers) {
        const QRectF area = viewport.rectOf(marker.area.translated(layout.origin()));
        const QPointF at = area.center();
        QPainterPath shape;
        if (marker.kind == Marker::Kind::Box) {
            shape.addRect(area);
        } else {
            shape.addEllipse(at, 5 * unit, 5 * unit);
            for (const QPointF arm : marker.kind == Marker::Kind::Pivot
                                         ? std::vector<QPointF>{{10, 0}, {0, 10}}
                                         : std::vector<QPointF>()) {
                shape.moveTo(at - arm * unit);
                shape.lineTo(at + arm * unit);
            }
        }
        QPainterPath name;
        // On a small picture the names would hide the art.
        if (std::max(sprite.size.width, sprite.size.height) * viewport.zoom() >= 128 * unit)
            name.addText(marker.kind == Marker::Kind::Box ? area.topLeft() + QPointF(4, 13) * unit
                                                          : at + QPointF(9, 4) * unit,
                         font, toQt(marker.name));
        const QColor colour(colours[static_cast<std::size_t>(marker.kind)]);
        painter.setRenderHint(QPainter::Antialiasing);
        for (const QPainterPath& path : {shape, name})
            painter.strokePath(path, QPen(QColor(0, 0, 0, 190), 3.5 * unit));
        painter.strokePath(shape, QPen(colour, 1.5 * unit));
        painter.fillPath(name, colour);
        painter.setRenderHint(QPainter::Antialiasing, false);
    }
}

void CanvasPainter::paintRing(Point pixel) const
{
    const double unit = painter.device()->devicePixelRatioF();
    const double radius = viewport.zoom() + 8 * unit;
    QPainterPath ring;
    ring.addEllipse(inView(Position::middleOf(pixel)), radius, radius);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.strokePath(ring, QPen(Qt::black, 4.5 * unit));
    painter.strokePath(ring, QPen(Qt::white, 2 * unit));
    painter.setRenderHint(QPainter::Antialiasing, false);
}

void CanvasPainter::paintSelection(const std::optional<Pose>& pose) const
{
    if (!sprite.selected())
        return;
    const int width = qRound(painter.device()->devicePixelRatioF());
    paintSelectionOutline(painter, dirty, *sprite.selected(), viewport, layout.origin(), width);

    painter.setPen(QPen(Qt::black, width));
    painter.setBrush(palette.highlight());
    forEachPoint(pose ? Size{3, 3} : Size{}, [&, frame = pose.value_or(Pose{})](Point p, std::size_t) {
        const QPoint at =
            inView(onCanvas(frame, {2, 2}, {static_cast<double>(p.x), static_cast<double>(p.y)})).toPoint();
        if (p != Point{1, 1})
            painter.drawRect(at.x() - 3 * width, at.y() - 3 * width, 6 * width, 6 * width);
    });
}

void CanvasPainter::paintBrush(const Spans& brush, std::optional<Rgba> colour) const
{
    QRegion covered;
    for (const Span& span : brush)
        covered += viewport.rectOf(span.area());
    QPainterPath outline;
    outline.addRegion(covered);
    outline = outline.simplified();
    if (colour)
        painter.fillPath(outline, toQt(*colour));
    if (viewport.zoom() < 3 && colour)
        return;
    painter.strokePath(outline, QPen(QColor(0, 0, 0, 130), 3, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
    painter.strokePath(outline, QPen(QColor(255, 255, 255, 230), 1));
}

} // namespace tabard
