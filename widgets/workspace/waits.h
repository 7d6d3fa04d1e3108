#pragma once

#include "widgets/workspace/jobs.h"

#include <vector>

namespace tabard {

/// The work that the artist is waiting for, which the status bar shows and can cancel.
class Waits : public QObject {
    Q_OBJECT
public:
    struct Wait {
        /// What is being done, as in "Saving knight.tabard".
        QString label;
        /// Runs in place of `done`, as soon as it is cancelled.
        std::function<void()> cancelled;
        TaskPtr task = std::make_shared<Task>();
    };

    /// As Jobs::run().
    template <class Work, class Done>
    void run(Jobs& jobs, QObject* context, Wait wait, Work work, Done done)
    {
        const TaskPtr task = wait.task;
        jobs.run(
            this, [task, work = std::move(work)] { return task->run(work); },
            [this, task, alive = QPointer(context), done = std::move(done)](auto result) {
                if (take(task) && result && alive)
                    done(std::move(*result));
            });
        list_.push_back({std::move(wait), context});
        emit changed();
    }

    /// Null if there is none.
    const Wait* newest() const { return list_.empty() ? nullptr : &list_.back().wait; }
    /// Does nothing once the work has begun to replace files.
    void cancel(const TaskPtr& task);

signals:
    void changed();

private:
    struct Listed {
        Wait wait;
        QPointer<QObject> context;
    };

    std::optional<Listed> take(const TaskPtr& task);

    std::vector<Listed> list_;
};

} // namespace tabard
