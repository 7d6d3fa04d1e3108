#include "widgets/controls/task_progress.h"

namespace tabard {

TaskProgress::TaskProgress()
{
    setAccessibleName(tr("Progress"));
    setTextVisible(false);
    setFixedSize(90, 8);
    hide();
    timer_.setSingleShot(true);
    connect(&timer_, &QTimer::timeout, this, &TaskProgress::refresh);
}

void TaskProgress::watch(const TaskPtr& task)
{
    constexpr std::chrono::milliseconds unnoticed{250};
    task_ = task;
    if (!task || !isHidden())
        refresh();
    else if (!timer_.isActive())
        timer_.start(unnoticed);
}

void TaskProgress::refresh()
{
    constexpr int steps = 100;
    timer_.stop();
    if (task_) {
        const std::optional<double> done = task_->progress();
        setRange(0, done ? steps : 0);
        setValue(qRound(done.value_or(0) * steps));
        timer_.start(std::chrono::milliseconds(100));
    }
    if (const bool wanted = task_ != nullptr; wanted == isHidden()) {
        setVisible(wanted);
        emit shown(wanted);
    }
}

} // namespace tabard
