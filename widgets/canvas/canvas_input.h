#pragma once

#include "widgets/canvas/tool_driver.h"
#include "widgets/controls/viewport.h"
#include "widgets/map/map_driver.h"

class QKeyEvent;
class QSinglePointEvent;
class QWheelEvent;

namespace tabard {

class Canvas;

/// The canvas's mouse, pen, wheel and keys: it pans and zooms, and hands the rest to the tools.
class CanvasInput : public QObject {
    Q_OBJECT
public:
    CanvasInput(Editor& editor, Canvas& canvas);

    /// Whether the brush should be outlined under the pointer, and whether it is down.
    bool showsBrush() const { return !spaceHeld_ && !panningFrom_; }
    bool drawing() const { return tools_.active(); }

    const MapDriver& mapDriver() const { return mapTools_; }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    Pointer pointerOf(const QSinglePointEvent& event) const;
    /// The axis of mirroring whose grip is under the pointer.
    std::optional<Qt::Orientation> axisAt(const Pointer& pointer) const;
    void dragAxis(Position to);
    void press(const QSinglePointEvent& event);
    void move(const QSinglePointEvent& event);
    void release(Qt::MouseButton button);
    void turnWheel(const QWheelEvent& event);
    bool takes(const QKeyEvent& event) const;
    void pressKey(const QKeyEvent& event);
    void updateCursor();

    Editor& editor_;
    Canvas& canvas_;
    ToolDriver tools_;
    MapDriver mapTools_;
    WheelSteps wheel_;
    Pointer last_;
    /// Where the frame that is being drawn on lies, which playback must not move under a stroke.
    Point origin_;
    /// The button that began the drag in progress.
    Qt::MouseButton dragButton_ = Qt::NoButton;
    std::optional<QPoint> panningFrom_;
    std::optional<Qt::Orientation> draggedAxis_;
    bool spaceHeld_ = false;
};

} // namespace tabard
