#include "widgets/workspace/jobs.h"

#ifdef Q_OS_LINUX
#include <sched.h>
#include <sys/resource.h>
#endif

namespace tabard {

void Jobs::giveWay()
{
#ifdef Q_OS_LINUX
    const sched_param usual{};
    constexpr int niceness = 10;
    // On Linux both apply to the calling thread alone.
    [[maybe_unused]] thread_local const int once =
        sched_setscheduler(0, SCHED_BATCH, &usual) + setpriority(PRIO_PROCESS, 0, niceness);
#endif
}

void LatestJob::cancel()
{
    next_ = {};
    if (task_)
        task_->cancel();
}

void LatestJob::pause(std::chrono::milliseconds time)
{
    if (!std::exchange(running_, true))
        jobs_.after(time, owner_, [this] { ended(); });
}

void LatestJob::ended()
{
    running_ = false;
    startNext();
}

void LatestJob::startNext()
{
    if (running_)
        return;
    running_ = next_ != nullptr;
    task_ = running_ ? std::make_shared<Task>() : nullptr;
    if (watcher_)
        watcher_(task_);
    if (running_)
        std::exchange(next_, {})();
}

} // namespace tabard
