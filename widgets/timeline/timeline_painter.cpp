#include "widgets/timeline/timeline_painter.h"

#include "widgets/controls/icons.h"
#include "widgets/workspace/bridge.h"

#include <QPainter>

#include <map>

namespace tabard {
namespace {

class TimelinePainter {
public:
    TimelinePainter(QPainter& painter, QRect dirty, const TimelineLayout& layout, const Sprite& sprite,
                    const Workspace& workspace, const QPalette& palette, Thumbnailer& thumbnailer,
                    PaintBudget& budget)
        : painter_(painter), dirty_(dirty), layout_(layout), sprite_(sprite), layers_(workspace.layers()),
          current_{workspace.layer(), workspace.place().frame},
          selected_(workspace.map() ? CelRange::between(current_, current_) : workspace.range()),
          playing_(workspace.tag()), palette_(palette), thumbnailer_(thumbnailer), budget_(budget),
          first_(layout.placeAt(dirty.bottomLeft())), last_(layout.placeAt(dirty.topRight()))
    {
    }

    void paint()
    {
        painter_.fillRect(dirty_, palette_.base());
        std::vector<int> layers = layout_.rows;
        std::erase_if(layers, [&](int layer) { return layer < first_.layer || layer > last_.layer; });
        for (const int layer : layout_.frames > 0 ? layers : std::vector<int>()) {
            linkSizes_.clear();
            for (const auto& link : sprite_.layers[layer]->links)
                ++linkSizes_[link.second];
            for (int frame = first_.frame; frame <= last_.frame; ++frame)
                paintCel({layer, frame});
        }

        painter_.fillRect(QRect(0, 0, dirty_.right() + 1, layout_.headerHeight), palette_.window());
        for (int frame = first_.frame; frame <= last_.frame; ++frame)
            paintText(layout_.number(frame), Qt::AlignCenter, QString::number(frame + 1),
                      selected_.frames.contains(frame));
        for (int tag = 0; tag < std::ssize(layout_.tags); ++tag)
            if (layout_.tag(tag).intersects(dirty_))
                paintTag(tag);

        painter_.fillRect(QRect(0, 0, layout_.nameWidth, dirty_.bottom() + 1), palette_.window());
        painter_.setClipRect(dirty_ & QRect(0, layout_.headerHeight, layout_.nameWidth, dirty_.bottom()));
        for (const int layer : layers)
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
        painter_.fillRect(area, selected_.contains(place)              ? palette_.light()
                                : sprite_.layers[place.layer]->group() ? palette_.window()
                                                                       : palette_.alternateBase());
        if (sprite_.cel(place)) {
            const double ratio = painter_.device()->devicePixelRatioF();
            const QImage image = thumbnailer_.thumbnail(sprite_, sprite_.cel(place),
                                                        qRound((area.width() - 4) * ratio), budget_);
            const QSizeF size = QSizeF(image.size()) / ratio;
            const QSize spare = (area.size() - size.toSize()) / 2;
            painter_.setOpacity(sprite_.hidden(place.layer) ? 0.3 : 1);
            painter_.drawImage(QRectF(area.topLeft() + QPoint(spare.width(), spare.height()), size), image);
            painter_.setOpacity(1);
        }
        // Linked cels are joined by a bar, where they are neighbours.
        const auto& links = sprite_.layers[place.layer]->links;
        if (const auto link = links.find(place.frame); link != links.end() && linkSizes_[link->second] > 1) {
            const auto joined = [&](int frame) {
                return links.contains(frame) && links.at(frame) == link->second;
            };
            const QRect bar(area.left(), area.bottom() - 3, area.width() + 1, 2);
            painter_.fillRect(
                bar.adjusted(joined(place.frame - 1) ? 0 : 12, 0, joined(place.frame + 1) ? 0 : -12, 0),
                palette_.link());
        }
        if (place == current_) {
            painter_.setPen(QPen(palette_.highlight(), 2, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
            painter_.drawRect(QRectF(area).adjusted(1, 1, -1, -1));
        }
    }

    void paintTag(int index)
    {
        const Tag& tag = sprite_.timeline->tags[index];
        const bool playing = index == playing_;
        painter_.fillRect(layout_.tag(index), palette_.window());
        QRect area = layout_.tag(index).adjusted(1, 0, -2, 0);
        painter_.fillRect(QRect(area.left(), area.bottom() - 1, area.width(), 2),
                          playing ? palette_.highlight() : palette_.mid());
        area.setLeft(std::max(area.left(), layout_.nameWidth) + 3);
        paintText(area.adjusted(0, -2, 0, -2), Qt::AlignLeft | Qt::AlignVCenter,
                  toQt(tag.name) + std::array{"", " ←", " ↔", " ↔"}[static_cast<std::size_t>(tag.direction)],
                  playing);
    }

    void paintName(int layer)
    {
        const QRect area = layout_.name(layer).adjusted(0, 0, -1, -1);
        const LayerStyle& row = *layers_[layer];
        if (selected_.layers.contains(layer))
            painter_.fillRect(area, palette_.button());
        const auto paintIcon = [&](const char* name, QRect place, bool on) {
            themedIcon(name).paint(&painter_, QRect(place.center() - QPoint(7, 8), QSize(16, 16)),
                                   Qt::AlignCenter, on ? QIcon::Normal : QIcon::Disabled);
        };
        paintIcon(row.visible ? "eye" : "eye-closed", layout_.icon(layer, 0), !isHidden(layers_, layer));
        paintIcon(row.locked ? "locked" : "unlocked", layout_.icon(layer, 1), isLocked(layers_, layer));
        const QRect kind = layout_.icon(layer, 2, row.depth);
        const std::array<const char*, 7> signs{
            nullptr, row.collapsed ? "next" : "expanded", "reference", nullptr, "grid", "objects", "picture"};
        const char* sign = signs.at(static_cast<std::size_t>(row.kind));
        if (sign)
            paintIcon(sign, kind, true);
        paintText(area.adjusted(sign ? kind.right() : kind.left() + 4, 0, -4, 0),
                  Qt::AlignLeft | Qt::AlignVCenter, toQt(row.name), layer == current_.layer);
    }

    QPainter& painter_;
    QRect dirty_;
    const TimelineLayout& layout_;
    const Sprite& sprite_;
    LayerList<LayerStyle> layers_;
    CelPlace current_;
    CelRange selected_;
    std::optional<int> playing_;
    const QPalette& palette_;
    Thumbnailer& thumbnailer_;
    PaintBudget& budget_;
    CelPlace first_;
    CelPlace last_;
    /// How many frames share each link of the row being painted.
    std::map<int, int> linkSizes_;
};

} // namespace

void paintTimeline(QPainter& painter, QRect dirty, const TimelineLayout& layout, const Workspace& workspace,
                   const QPalette& palette, Thumbnailer& thumbnailer, PaintBudget& budget)
{
    TimelinePainter(painter, dirty, layout, *workspace.sprite(), workspace, palette, thumbnailer, budget)
        .paint();
}

} // namespace tabard
