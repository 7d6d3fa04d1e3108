#include "widgets/timeline/timeline_view.h"

#include "widgets/timeline/timeline_actions.h"
#include "widgets/timeline/timeline_painter.h"
#include "widgets/workspace/bridge.h"

#include <QCoreApplication>
#include <QMenu>
#include <QMouseEvent>
#include <QPainter>
#include <QScrollBar>

namespace tabard {
namespace {

void reveal(QScrollBar* bar, int start, int side, int lowest, int end)
{
    const int past = start + side - end;
    bar->setValue(bar->value() + (start < lowest ? start - lowest : std::max(past, 0)));
}

} // namespace

TimelineView::TimelineView(Editor& editor, bool forMaps) : editor_(editor), forMaps_(forMaps)
{
    setObjectName(forMaps ? "layers.view" : "timeline.view");
    setAccessibleName(tr("Layers and frames"));
    setToolTip(
        forMaps
            ? tr("Drag a layer to move it")
            : tr("Drag to select. Drag a selection, or one cel by its edge, to move it; Ctrl copies cels."));
    setFrameShape(QFrame::NoFrame);
    viewport()->setMouseTracking(true);
    viewport()->setAttribute(Qt::WA_OpaquePaintEvent);
    horizontalScrollBar()->setSingleStep(24);
    verticalScrollBar()->setSingleStep(12);
    catchUp_.setSingleShot(true);
    connect(&catchUp_, &QTimer::timeout, viewport(), qOverload<>(&QWidget::update));
    if (forMaps)
        connect(&editor.workspace, &Workspace::placeChanged, this, &TimelineView::updateRanges);
    else
        connect(&editor.workspace, &Workspace::spriteChanged, this, &TimelineView::showChanges);
    connect(&editor.workspace, &Workspace::historyChanged, this, [this] { drag_.reset(); });
    connect(&editor.workspace, &Workspace::placeChanged, this, &TimelineView::revealCurrent);
}

TimelineLayout TimelineView::timelineLayout() const
{
    if (const MapPtr map = editor_.workspace.map())
        return {*map, {0, verticalScrollBar()->value()}, viewport()->width()};
    const SpritePtr sprite = editor_.workspace.sprite();
    return {*sprite, {horizontalScrollBar()->value(), verticalScrollBar()->value()}};
}

QSize TimelineView::sizeHint() const
{
    return minimumSizeHint();
}

QSize TimelineView::minimumSizeHint() const
{
    if (forMaps_)
        return {TimelineLayout::usualNameWidth, 80};
    // It grows with the first few layers.
    const SpritePtr sprite = editor_.workspace.sprite();
    const int rows = sprite ? std::min(timelineLayout().rowCount(), 4) * timelineLayout().cellSide : 0;
    return {2 * TimelineLayout::usualNameWidth, (sprite ? timelineLayout().headerHeight : 0) + rows +
                                                    horizontalScrollBar()->sizeHint().height() + 2};
}

void TimelineView::showChanges(const SpriteDiff& changes)
{
    if (changes.structure || changes.timeline) {
        markedLayer_ = -1;
        updateGeometry();
        updateRanges();
        viewport()->update();
    } else if (changes.recoloured) {
        // Not while a colour is being dragged.
        catchUp_.start(Milliseconds(80));
    }
    for (const auto& change : changes.cels)
        viewport()->update(timelineLayout().cel(change.place));
}

void TimelineView::updateRanges()
{
    const QSize hidden =
        editor_.workspace.active() ? timelineLayout().contentSize() - viewport()->size() : QSize();
    horizontalScrollBar()->setRange(0, std::max(hidden.width(), 0));
    horizontalScrollBar()->setPageStep(viewport()->width());
    verticalScrollBar()->setRange(0, std::max(hidden.height(), 0));
    verticalScrollBar()->setPageStep(viewport()->height());
}

void TimelineView::revealCurrent()
{
    if (!editor_.workspace.active())
        return;
    const QRect cel = timelineLayout().cel({editor_.workspace.layer(), editor_.workspace.place().frame});
    reveal(horizontalScrollBar(), cel.left(), cel.width(), timelineLayout().nameWidth, viewport()->width());
    reveal(verticalScrollBar(), cel.top(), cel.height(), timelineLayout().headerHeight, viewport()->height());
    const CelRange range = editor_.workspace.range();
    const CelRange before = std::exchange(marked_, range);
    const bool sameLayer =
        std::exchange(markedLayer_, editor_.workspace.layer()) == editor_.workspace.layer();
    if (forMaps_ || !sameLayer || before.layers != range.layers) {
        viewport()->update();
        return;
    }
    const TimelineLayout layout = timelineLayout();
    viewport()->update(0, 0, viewport()->width(), layout.headerHeight);
    for (const FrameRange frames : {before.frames, range.frames})
        viewport()->update(QRect(QPoint(layout.number(frames.first).left(), 0),
                                 QPoint(layout.number(frames.last).right(), viewport()->height())));
}

void TimelineView::scrollContentsBy(int dx, int dy)
{
    if (dy != 0 || forMaps_ || !editor_.workspace.active()) {
        viewport()->update();
        return;
    }
    const TimelineLayout layout = timelineLayout();
    viewport()->scroll(dx, 0, viewport()->rect().adjusted(layout.nameWidth, layout.headerHeight, 0, 0));
    viewport()->update(0, 0, viewport()->width(), layout.headerHeight);
}

void TimelineView::paintEvent(QPaintEvent* event)
{
    QPainter painter(viewport());
    const Workspace& workspace = editor_.workspace;
    if (!workspace.active()) {
        painter.fillRect(event->rect(), palette().base());
        return;
    }
    PaintBudget budget(workspace, Milliseconds(3));
    const TimelineLayout layout = timelineLayout();
    for (const QRect& dirty : event->region()) {
        painter.setClipRect(dirty);
        paintTimeline(painter, dirty, layout, workspace, palette(), thumbnailer_, budget);
    }
    if (budget.ranOut())
        catchUp_.start(Milliseconds(4));
    if (const auto target = drag_ ? drag_->target() : std::nullopt) {
        painter.setClipping(false);
        painter.setPen(QPen(palette().highlight(), 2, Qt::DashLine));
        painter.drawRect(
            (forMaps_ ? timelineLayout().name(target->layers.first) : timelineLayout().block(*target))
                .adjusted(1, 1, -1, -1));
    }
}

void TimelineView::resizeEvent(QResizeEvent* /*event*/)
{
    updateRanges();
}

const char* TimelineView::iconAt(QPoint position) const
{
    const TimelineLayout layout = timelineLayout();
    const int number = layout.placeAt(position).layer;
    const LayerStyle layer = *editor_.workspace.layers()[number];
    if (position.y() < timelineLayout().headerHeight)
        return nullptr;
    return layout.icon(number, 0).contains(position)                                 ? "layer.visible"
           : layout.icon(number, 1).contains(position)                               ? "layer.locked"
           : layer.group() && layout.icon(number, 2, layer.depth).contains(position) ? "layer.collapsed"
                                                                                     : nullptr;
}

void TimelineView::mousePressEvent(QMouseEvent* event)
{
    Workspace& workspace = editor_.workspace;
    const QPoint at = event->pos();
    if (!workspace.active() ||
        (at.x() < timelineLayout().nameWidth && at.y() < timelineLayout().headerHeight))
        return;
    editor_.playback.setDrivesCanvas(false);
    if (const char* command = iconAt(at)) {
        workspace.chooseLayer(timelineLayout().placeAt(at).layer);
        editor_.actions[command]->trigger();
        return;
    }
    if (const auto tag = timelineLayout().tagAt(at)) {
        workspace.chooseTag(*tag);
        return;
    }
    drag_.emplace(workspace, timelineLayout(), at, event->modifiers());
    if (event->button() != Qt::LeftButton)
        drag_.reset();
}

void TimelineView::mouseMoveEvent(QMouseEvent* event)
{
    if (drag_) {
        drag_->moveTo(timelineLayout(), event->pos());
        viewport()->update();
    } else if (editor_.workspace.active()) {
        const auto tag = timelineLayout().tagAt(event->pos());
        viewport()->setToolTip(tag ? asRichText(toQt(editor_.workspace.sprite()->timeline->tags[*tag].name))
                                   : QString());
        viewport()->setCursor(timelineLayout().grips(editor_.workspace.range(), event->pos())
                                  ? Qt::SizeAllCursor
                                  : Qt::ArrowCursor);
    }
}

void TimelineView::mouseReleaseEvent(QMouseEvent* event)
{
    if (std::optional<TimelineDrag> drag = std::move(drag_)) {
        drag_.reset();
        drag->finish(event->modifiers());
    }
    viewport()->update();
}

void TimelineView::mouseDoubleClickEvent(QMouseEvent* event)
{
    const QPoint at = event->pos();
    if (!editor_.workspace.active() || iconAt(at))
        mousePressEvent(event);
    else if (at.x() < timelineLayout().nameWidth)
        editor_.actions["layer.properties"]->trigger();
    else if (at.y() < timelineLayout().number(0).top())
        editor_.actions[timelineLayout().tagAt(at) ? "tag.edit" : "tag.add"]->trigger();
    else if (at.y() < timelineLayout().headerHeight)
        editor_.actions["frame.setDuration"]->trigger();
}

void TimelineView::contextMenuEvent(QContextMenuEvent* event)
{
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    if (event->x() < timelineLayout().nameWidth)
        editor_.actions.list(menu, {"layer.properties", "-", "layer.add", "layer.group", "layer.duplicate",
                                    "layer.merge", "layer.remove"});
    else
        editor_.actions.list(menu, {"frame.duplicate", "frame.linked", "frame.empty", "frame.reverse",
                                    "frame.delete", "-", "cel.link", "cel.unlink", "cel.clear", "-",
                                    "tag.add", "tag.edit", "tag.remove"});
    menu->popup(event->globalPos());
}

void TimelineView::wheelEvent(QWheelEvent* event)
{
    if (verticalScrollBar()->maximum() > 0)
        QAbstractScrollArea::wheelEvent(event);
    else
        QCoreApplication::sendEvent(horizontalScrollBar(), event);
}

} // namespace tabard
