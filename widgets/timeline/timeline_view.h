#pragma once

#include "widgets/timeline/timeline_layout.h"
#include "widgets/workspace/editor.h"

#include <QAbstractScrollArea>

namespace tabard {

/// Layers by frames. A click or a drag chooses the cel; a click on an eye hides or shows its layer.
class TimelineView : public QAbstractScrollArea {
    Q_OBJECT
public:
    explicit TimelineView(Editor& editor);

    /// There must be a sprite.
    TimelineLayout timelineLayout() const;

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    void showChanges(const SpriteDiff& changes);
    void updateRanges();
    void revealCurrent();

    Editor& editor_;
    bool scrubbing_ = false;
};

} // namespace tabard
