#pragma once

#include "widgets/timeline/thumbnailer.h"
#include "widgets/timeline/timeline_drag.h"
#include "widgets/workspace/editor.h"

#include <QAbstractScrollArea>

namespace tabard {

/// Layers by frames. It routes events: dragging is the TimelineDrag's job, and drawing the painter's.
class TimelineView : public QAbstractScrollArea {
    Q_OBJECT
public:
    /// A map's is just its layers.
    explicit TimelineView(Editor& editor, bool forMaps = false);

    /// There must be a sprite.
    TimelineLayout timelineLayout() const;

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;
    void scrollContentsBy(int dx, int dy) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    void showChanges(const SpriteDiff& changes);
    void updateRanges();
    void revealCurrent();
    /// The command of the icon there, in a layer's row; null if there is none.
    const char* iconAt(QPoint position) const;

    Editor& editor_;
    bool forMaps_;
    std::optional<TimelineDrag> drag_;
    Thumbnailer thumbnailer_;
    /// For thumbnails that are out of date.
    QTimer catchUp_;
    /// What was selected when the place last changed.
    CelRange marked_;
    int markedLayer_ = 0;
};

} // namespace tabard
