#pragma once

#include "core/model/task.h"

#include <QProgressBar>
#include <QTimer>

namespace tabard {

/// A bar that appears once work has gone on long enough to be noticed.
class TaskProgress : public QProgressBar {
    Q_OBJECT
public:
    TaskProgress();

    /// Null hides it. Going from one task to another does not.
    void watch(const TaskPtr& task);

signals:
    void shown(bool visible);

private:
    void refresh();

    TaskPtr task_;
    QTimer timer_;
};

} // namespace tabard
