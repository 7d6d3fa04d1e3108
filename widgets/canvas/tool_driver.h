#pragma once

#include "core/edit/gesture.h"
#include "widgets/workspace/editor.h"

namespace tabard {

/// Turns presses and drags, already in the sprite's coordinates, into gestures on the workspace.
class ToolDriver : public QObject {
    Q_OBJECT
public:
    explicit ToolDriver(Editor& editor);

    /// The tool that a press there would use. There must be a sprite.
    Tool toolAt(const Pointer& pointer) const { return toolFor(startAt(pointer)); }

    void press(const Pointer& pointer);
    void move(const Pointer& pointer);
    void release();
    /// Ends a gesture that would wait for more clicks.
    void finish();
    bool active() const { return gesture_ || picking_; }

    /// Moves the selection in the timeline's selected cels.
    void nudge(Point by);

private:
    GestureStart startAt(const Pointer& pointer) const;
    void pick(Point at);
    /// A copy of the gesture for a worker, if its result could take long; or else null.
    std::shared_ptr<Gesture> slowCopy() const;
    void showResult();

    Editor& editor_;
    LatestJob job_;
    std::shared_ptr<Gesture> gesture_;
    Tool tool_ = Tool::Pencil;
    /// The colour that the picker is filling in, while it is down.
    Swatch ToolSettings::* picking_ = nullptr;
    /// Where a Shift-click draws its line from.
    std::optional<Point> lastPoint_;
};

} // namespace tabard
