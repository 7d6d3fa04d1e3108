#include "widgets/timeline/timeline_painter.h"

#include "widgets/controls/icons.h"
#include "widgets/workspace/bridge.h"

#include <QPainter>

namespace tabard {
namespace {

/// Small art is enlarged by a whole number. Large art is sampled at twice the size and smoothed down.
QImage thumbnail(const Sprite& sprite, const Cel& cel, int side)
{
    const int longest = std::max(sprite.size.width, sprite.size.height);
    const int step = partsCovering(longest, 2 * side);
    const Size size{partsCovering(sprite.size.width, step), partsCovering(sprite.size.height, step)};
    std::vector<Rgba> colours(size.area());
    forEachPoint(size, [&](Point p, std::size_t i) {
        colours[i] = sprite.colourOf(cel.at({p.x * step, p.y * step}));
    });
    const QImage image = toImage(viewOf(colours, size));
    const int zoom = side / longest;
    return zoom >= 1 ? image.scaled(image.size() * zoom)
                     : image.scaled(side, side, Qt::KeepAspectRatio, Qt::SmoothTransformation);
}

class TimelinePainter {
public:
    TimelinePainter(QPainter& painter, QRect dirty, const TimelineLayout& layout, const Sprite& sprite,
                    CelPlace current, const QPalette& palette)
        : painter_(painter), dirty_(dirty), layout_(layout), sprite_(sprite), current_(current),
          palette_(palette), first_(layout.placeAt(dirty.bottomLeft())),
          last_(layout.placeAt(dirty.topRight()))
    {
    }

    void paint()
    {
        painter_.fillRect(dirty_, palette_.base());
        for (int layer = first_.layer; layer <= last_.layer; ++layer)
            for (int frame = first_.frame; frame <= last_.frame; ++frame)
                paintCel({layer, frame});

        painter_.fillRect(QRect(0, 0, dirty_.right() + 1, TimelineLayout::headerHeight), palette_.window());
        for (int frame = first_.frame; frame <= last_.frame; ++frame)
            paintText(layout_.number(frame), Qt::AlignCenter, QString::number(frame + 1),
                      frame == current_.frame);
        for (const Tag& tag : sprite_.timeline->tags)
            if (layout_.tag(tag.frames).intersects(dirty_))
                paintTag(tag);

        painter_.fillRect(QRect(0, 0, TimelineLayout::nameWidth, dirty_.bottom() + 1), palette_.window());
        painter_.setClipRect(
            dirty_ & QRect(0, TimelineLayout::headerHeight, TimelineLayout::nameWidth, dirty_.bottom()));
        for (int layer = first_.layer; layer <= last_.layer; ++layer)
            paintName(layer);
    }

private:
    void paintText(QRect area, Qt::Alignment alignment, const QString& text, bool emphasised)
    {
        painter_.setPen(palette_.color(emphasised ? QPalette::Link : QPalette::PlaceholderText));
        painter_.drawText(area, static_cast<int>(alignment),
                          painter_.fontMetrics().elidedText(text, Qt::ElideRight, area.width()));
    }

    void paintCel(CelPlace place)
    {
        const QRect area = layout_.cel(place).adjusted(0, 0, -1, -1);
        painter_.fillRect(area, place.frame == current_.frame ? palette_.light() : palette_.alternateBase());
        if (const CelPtr& cel = sprite_.cel(place)) {
            const double ratio = painter_.device()->devicePixelRatioF();
            QImage image = thumbnail(sprite_, *cel, qRound((area.width() - 4) * ratio));
            image.setDevicePixelRatio(ratio);
            const QSize spare = (area.size() - image.deviceIndependentSize().toSize()) / 2;
            painter_.setOpacity(sprite_.layers[place.layer]->visible ? 1 : 0.3);
            painter_.drawImage(area.topLeft() + QPoint(spare.width(), spare.height()), image);
            painter_.setOpacity(1);
        }
        if (place == current_) {
            painter_.setPen(QPen(palette_.highlight(), 2, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
            painter_.drawRect(QRectF(area).adjusted(1, 1, -1, -1));
        }
    }

    void paintTag(const Tag& tag)
    {
        const bool playing = &tag == sprite_.timeline->tagAt(current_.frame);
        QRect area = layout_.tag(tag.frames).adjusted(1, 0, -2, 0);
        painter_.fillRect(QRect(area.left(), area.bottom() - 1, area.width(), 2),
                          playing ? palette_.highlight() : palette_.mid());
        area.setLeft(std::max(area.left(), TimelineLayout::nameWidth) + 3);
        paintText(area.adjusted(0, -2, 0, -2), Qt::AlignLeft | Qt::AlignVCenter, toQt(tag.name), playing);
    }

    void paintName(int layer)
    {
        const QRect area = layout_.name(layer).adjusted(0, 0, -1, -1);
        const bool visible = sprite_.layers[layer]->visible;
        if (layer == current_.layer)
            painter_.fillRect(area, palette_.button());
        themedIcon(visible ? "eye" : "eye-closed")
            .paint(&painter_, QRect(area.left() + 7, area.center().y() - 8, 18, 18));
        paintText(area.adjusted(TimelineLayout::eyeWidth + 2, 0, -4, 0), Qt::AlignLeft | Qt::AlignVCenter,
                  toQt(sprite_.layers[layer]->name), layer == current_.layer);
    }

    QPainter& painter_;
    QRect dirty_;
    const TimelineLayout& layout_;
    const Sprite& sprite_;
    CelPlace current_;
    const QPalette& palette_;
    CelPlace first_;
    CelPlace last_;
};

} // namespace

void paintTimeline(QPainter& painter, QRect dirty, const TimelineLayout& layout, const Sprite& sprite,
                   CelPlace current, const QPalette& palette)
{
    TimelinePainter(painter, dirty, layout, sprite, current, palette).paint();
}

} // namespace tabard
