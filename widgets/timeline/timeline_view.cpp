#include "widgets/timeline/timeline_view.h"

#include "widgets/timeline/timeline_painter.h"

#include <QCoreApplication>
#include <QMouseEvent>
#include <QPainter>
#include <QScrollBar>

namespace tabard {
namespace {

void reveal(QScrollBar* bar, int start, int lowest, int end)
{
    const int past = start + TimelineLayout::cellSide - end;
    bar->setValue(bar->value() + (start < lowest ? start - lowest : std::max(past, 0)));
}

} // namespace

TimelineView::TimelineView(Editor& editor) : editor_(editor)
{
    setObjectName("timeline.view");
    setAccessibleName(tr("Layers and frames"));
    setFrameShape(QFrame::NoFrame);
    horizontalScrollBar()->setSingleStep(TimelineLayout::cellSide / 2);
    verticalScrollBar()->setSingleStep(TimelineLayout::cellSide / 3);
    connect(&editor.workspace, &Workspace::spriteChanged, this, &TimelineView::showChanges);
    connect(&editor.workspace, &Workspace::placeChanged, this, &TimelineView::revealCurrent);
}

TimelineLayout TimelineView::timelineLayout() const
{
    const SpritePtr sprite = editor_.workspace.sprite();
    return {sprite->frameCount(),
            sprite->layerCount(),
            {horizontalScrollBar()->value(), verticalScrollBar()->value()}};
}

QSize TimelineView::sizeHint() const
{
    return minimumSizeHint();
}

QSize TimelineView::minimumSizeHint() const
{
    // Room for two layers when there are several, so that a clan sprite shows both of its own.
    const SpritePtr sprite = editor_.workspace.sprite();
    return TimelineLayout{2, sprite && sprite->layerCount() > 1 ? 2 : 1, {}}.contentSize() +
           QSize(0, horizontalScrollBar()->sizeHint().height() + 2);
}

void TimelineView::showChanges(const SpriteDiff& changes)
{
    if (changes.allArt() || changes.timeline) {
        updateGeometry();
        updateRanges();
        viewport()->update();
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
    const QRect cel = timelineLayout().cel(editor_.workspace.place());
    reveal(horizontalScrollBar(), cel.left(), TimelineLayout::nameWidth, viewport()->width());
    reveal(verticalScrollBar(), cel.top(), TimelineLayout::headerHeight, viewport()->height());
    viewport()->update();
}

void TimelineView::paintEvent(QPaintEvent* event)
{
    QPainter painter(viewport());
    if (const SpritePtr sprite = editor_.workspace.sprite())
        paintTimeline(painter, event->rect(), timelineLayout(), *sprite, editor_.workspace.place(),
                      palette());
}

void TimelineView::resizeEvent(QResizeEvent* /*event*/)
{
    updateRanges();
}

void TimelineView::mousePressEvent(QMouseEvent* event)
{
    Workspace& workspace = editor_.workspace;
    const QPoint at = event->pos();
    scrubbing_ = workspace.active() && at.x() >= TimelineLayout::nameWidth;
    if (scrubbing_) {
        editor_.playback.setDrivesCanvas(false);
        mouseMoveEvent(event);
    } else if (workspace.active() && at.y() >= TimelineLayout::headerHeight) {
        workspace.setPlace({timelineLayout().placeAt(at).layer, workspace.place().frame});
        if (at.x() < TimelineLayout::eyeWidth)
            editor_.actions["layer.visible"]->trigger();
    }
}

void TimelineView::mouseMoveEvent(QMouseEvent* event)
{
    Workspace& workspace = editor_.workspace;
    if (!scrubbing_ || !workspace.active())
        return;
    const CelPlace place = timelineLayout().placeAt(event->pos());
    workspace.setPlace(
        {event->pos().y() < TimelineLayout::headerHeight ? workspace.place().layer : place.layer,
         place.frame});
}

void TimelineView::wheelEvent(QWheelEvent* event)
{
    if (verticalScrollBar()->maximum() > 0)
        QAbstractScrollArea::wheelEvent(event);
    else
        QCoreApplication::sendEvent(horizontalScrollBar(), event);
}

} // namespace tabard
