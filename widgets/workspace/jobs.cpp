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

} // namespace tabard
