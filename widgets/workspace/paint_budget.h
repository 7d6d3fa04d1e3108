#pragma once

#include "widgets/workspace/workspace.h"

namespace tabard {

/// The time that one repaint may spend on making pictures. What it has no time for shows as it last was, and
/// is made in the next.
class PaintBudget {
public:
    explicit PaintBudget(const Workspace& workspace, Milliseconds time = Milliseconds(20))
        : workspace_(&workspace), end_(workspace.now() + time)
    {
    }

    /// Asked before each picture. The first is always allowed.
    bool allows()
    {
        ranOut_ = ranOut_ || (std::exchange(asked_, true) && workspace_->now() > end_);
        return !ranOut_;
    }
    /// If so, the view asks to be painted again.
    bool ranOut() const { return ranOut_; }

private:
    const Workspace* workspace_;
    std::chrono::nanoseconds end_;
    bool asked_ = false;
    bool ranOut_ = false;
};

} // namespace tabard
