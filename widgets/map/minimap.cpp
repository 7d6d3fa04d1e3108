#include "widgets/map/minimap.h"

#include "widgets/canvas/canvas.h"
#include "widgets/workspace/bridge.h"

#include <QMouseEvent>
#include <QPainter>
#include <bit>

namespace tabard {

Minimap::Minimap(Editor& editor, Canvas& canvas) : editor_(editor), canvas_(canvas)
{
    setObjectName("minimap");
    setAccessibleName(tr("The whole map. Click to go there"));
    setToolTip(accessibleName());
    connect(&editor.workspace, &Workspace::historyChanged, this, [this] { update(); });
    connect(&canvas, &Canvas::zoomChanged, this, [this] { update(); });
}

void Minimap::paintEvent(QPaintEvent* /*event*/)
{
    const MapPtr map = editor_.workspace.map() ? editor_.workspace.active()->currentMap() : nullptr;
    if (map && map != pictures_.map())
        bounds_ = map->pixelBounds();
    pictures_.setMap(map);
    if (!map)
        return;
    const double zoom = std::min((width() - 8.0) / bounds_.width, (height() - 8.0) / bounds_.height);
    placing_ = QTransform::fromTranslate(width() / 2.0, height() / 2.0)
                   .scale(zoom, zoom)
                   .translate(-bounds_.x - bounds_.width / 2.0, -bounds_.y - bounds_.height / 2.0);
    QPainter painter(this);
    const QRect whole = placing_.mapRect(toQt(bounds_));
    painter.fillRect(whole, palette().alternateBase());
    painter.setClipRect(whole);
    painter.setRenderHint(QPainter::SmoothPixmapTransform, zoom < 1);
    const auto step = static_cast<int>(
        std::bit_floor(static_cast<unsigned>(std::max(1 / zoom / devicePixelRatioF(), 1.0))));
    PaintBudget budget(editor_.workspace, Milliseconds(5));
    pictures_.forEachSquare(bounds_, step, {}, budget, [&](Rect square, const QImage& picture) {
        painter.drawImage(placing_.mapRect(toQt(square)), picture);
    });
    if (budget.ranOut())
        update();
    const Rect seen = canvas_.viewport()
                          .pixelsIn({{}, canvas_.size() * canvas_.devicePixelRatioF()})
                          .translated(canvas_.mapScene().area().origin());
    painter.setPen(QPen(palette().highlight(), 2));
    painter.drawRect(placing_.mapRect(toQt(seen)).adjusted(1, 1, -1, -1));
}

void Minimap::mouseMoveEvent(QMouseEvent* event)
{
    if (const QPoint at = placing_.inverted().map(event->pos()); editor_.workspace.map())
        canvas_.centreOn({at.x(), at.y()});
}

} // namespace tabard
