#pragma once

#include "widgets/workspace/editor.h"

namespace tabard {

/// Turns presses and drags, already in the sprite's pixels, into gestures on the workspace.
class ToolDriver : public QObject {
    Q_OBJECT
public:
    explicit ToolDriver(Editor& editor);

    /// The tool that a press would use: Alt borrows the picker.
    Tool toolWith(Qt::KeyboardModifiers modifiers) const;

    void press(Point at, bool secondary, Qt::KeyboardModifiers modifiers);
    void drag(Point to);
    void release();
    bool active() const { return stroke_ || picking_; }

private:
    void pick(Point at);

    Editor& editor_;
    std::optional<Stroke> stroke_;
    /// The colour that the picker is filling in, while it is down.
    Swatch ToolSettings::* picking_ = nullptr;
    /// Where a Shift-click draws its line from.
    std::optional<Point> lastPoint_;
};

} // namespace tabard
