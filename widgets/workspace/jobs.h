#pragma once

#include <QPointer>
#include <QThreadPool>
#include <QTimer>

#include "core/model/task.h"
#include <chrono>
#include <functional>
#include <memory>
#include <utility>

namespace tabard {

/// Runs work off the window's thread. Work holds snapshots and values, never widgets or documents.
/// Destroying this waits for the work, and drops its results.
class Jobs : public QObject {
    Q_OBJECT
public:
    explicit Jobs(int threads) { pool_.setMaxThreadCount(threads); }

    /// Runs `work()`, then `done(result)` on the window's thread if `context` still lives.
    template <class Work, class Done>
    void run(QObject* context, Work work, Done done)
    {
        ++unfinished_;
        pool_.start([this, alive = QPointer(context), work = std::move(work), done = std::move(done)] {
            giveWay();
            auto result = std::make_shared<std::invoke_result_t<Work>>(work());
            const auto deliver = [this, alive, done, result] {
                if (alive)
                    done(std::move(*result));
                --unfinished_;
            };
            QMetaObject::invokeMethod(this, deliver, Qt::QueuedConnection);
        });
    }

    /// Calls `next()` after a pause, if `context` still lives. Until then this is not idle.
    template <class Next>
    void after(std::chrono::milliseconds pause, QObject* context, Next next)
    {
        ++unfinished_;
        QTimer::singleShot(pause, this, [this, alive = QPointer(context), next = std::move(next)] {
            if (alive)
                next();
            --unfinished_;
        });
    }

    /// Blocks until the work is done; its results still come later.
    void wait() { pool_.waitForDone(); }
    bool idle() const { return unfinished_ == 0; }

private:
    /// Keeps this thread from taking the core that the window is using.
    static void giveWay();

    int unfinished_ = 0;
    QThreadPool pool_;
};

/// For a view that needs only the newest answer: one job runs at a time, and of those asked for in the
/// meantime only the last runs next. It is a member of `owner`, and cancels its work when that goes.
class LatestJob {
public:
    LatestJob(Jobs& jobs, QObject* owner) : jobs_(jobs), owner_(owner) {}

    ~LatestJob() { cancel(); }
    LatestJob(const LatestJob&) = delete;
    LatestJob& operator=(const LatestJob&) = delete;

    /// `done` is not called for work that has been cancelled.
    template <class Work, class Done>
    void request(Work work, Done done)
    {
        next_ = [this, work = std::move(work), done = std::move(done)] {
            jobs_.run(
                owner_, [work, task = task_] { return task->run(work); },
                [this, done](const auto& result) {
                    const bool wanted = result && !task_->cancelled();
                    ended();
                    if (wanted)
                        done(*result);
                });
        };
        startNext();
    }

    /// The same, where an answer that is no longer the newest is worth nothing.
    template <class Work, class Done>
    void replace(Work work, Done done)
    {
        cancel();
        request(std::move(work), std::move(done));
    }

    /// Both the work that runs and the work that waits.
    void cancel();

    /// `watcher` is told of each job that starts, and gets null when none is left.
    void watchWith(std::function<void(const TaskPtr&)> watcher) { watcher_ = std::move(watcher); }

    /// Holds back what is asked for next, unless something runs already, so that many requests become one.
    void pause(std::chrono::milliseconds time);

    /// Inside `done`, whether a newer answer is on its way.
    bool running() const { return running_; }

private:
    void startNext();
    void ended();

    Jobs& jobs_;
    QObject* owner_;
    std::function<void()> next_;
    TaskPtr task_;
    std::function<void(const TaskPtr&)> watcher_;
    bool running_ = false;
};

} // namespace tabard
