#pragma once

#include "widgets/timeline/timeline_layout.h"
#include "widgets/workspace/workspace.h"

namespace tabard {

/// One drag in the timeline. From what is already selected it moves that; from anywhere else it selects.
class TimelineDrag {
public:
    TimelineDrag(Workspace& workspace, const TimelineLayout& layout, QPoint at,
                 Qt::KeyboardModifiers modifiers);

    void moveTo(const TimelineLayout& layout, QPoint at);
    /// With Ctrl, cels are copied.
    void finish(Qt::KeyboardModifiers modifiers);

    /// Where what is being moved would land.
    std::optional<CelRange> target() const;

private:
    enum class Subject : std::uint8_t { Cels, Frames, Layers };

    void selectUpTo(CelPlace place);

    Workspace& workspace_;
    Subject subject_;
    CelPlace from_;
    CelPlace to_;
    CelRange range_;
    bool moves_ = false;
};

} // namespace tabard
