#pragma once

#include "widgets/workspace/workspace.h"

namespace tabard {

/// The time that one repaint may spend on making pictures, from when it begins the first. What it has no time
/// for shows as it last was, and is made in the next.
class PaintBudget {
public:
    explicit PaintBudget(const Workspace& workspace, Milliseconds time = Milliseconds(20))
        : workspace_(&workspace), time_(time)
    {
    }

    /// Asked before each picture.
    bool allows()
    {
        if (!end_)
            end_ = workspace_->now() + time_;
        else if (!ranOut_)
            ranOut_ = workspace_->now() > *end_;
        return !ranOut_;
    }
    /// If so, the view asks to be painted again.
    bool ranOut() const { return ranOut_; }

private:
    const Workspace* workspace_;
    Milliseconds time_;
    std::optional<std::chrono::nanoseconds> end_;
    bool ranOut_ = false;
};

} // namespace tabard
