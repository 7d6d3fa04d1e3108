#include "widgets/canvas/canvas_painter.h"

#include "widgets/controls/parts.h"
#include "widgets/workspace/bridge.h"

#include <QPainter>
#include <QPainterPath>

namespace tabard {

void paintGround(QPainter& painter, const Viewport& viewport, Size canvas, const QPalette& palette)
{
    // A square is a whole number of the sprite's pixels, and too large to be taken for one.
    const int pixel = std::max(static_cast<int>(viewport.zoom()), 1);
    const int square = pixel * (pixel >= 16 ? 4 : 8);
    const QRect place = viewport.rectOf(Rect::of(canvas));
    painter.setPen(palette.color(QPalette::Shadow));
    painter.drawRect(place.adjusted(-1, -1, 0, 0));
    painter.setBrushOrigin(place.topLeft());
    painter.fillRect(place, checkerboard(palette, square));
}

void paintSprite(QPainter& painter, const Viewport& viewport, QRect dirty, const Sprite& sprite, int frame,
                 MaskView view, TileCache& tiles)
{
    // A tint alone could be taken for the art's own colour.
    constexpr int smallestHatchedZoom = 3;
    const QBrush hatching(QColor(255, 255, 255, 150), Qt::BDiagPattern);
    painter.setBrushOrigin(viewport.rectOf({}).topLeft());
    const ChunkGrid grid{sprite.size};
    const TileCache::Subject subject{frame, view, std::max(static_cast<int>(1 / viewport.zoom()), 1)};
    grid.forEachIn(viewport.pixelsIn(dirty), [&](int chunk) {
        const TileCache::Tile& tile = tiles.tile(sprite, subject, chunk);
        if (!tile.picture.isNull())
            painter.drawImage(viewport.rectOf(grid.area(chunk)), tile.picture);
        if (viewport.zoom() >= smallestHatchedZoom)
            for (const Rect run : tile.masked)
                painter.fillRect(viewport.rectOf(run), hatching);
    });
}

void paintBrush(QPainter& painter, const Viewport& viewport, const Spans& brush, std::optional<Rgba> colour)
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
