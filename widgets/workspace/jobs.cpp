#include "widgets/workspace/jobs.h"

#ifdef Q_OS_LINUX
#include <sched.h>
#endif

namespace tabard {

void Jobs::giveWay()
{
#ifdef Q_OS_LINUX
    const sched_param usual{};
    [[maybe_unused]] thread_local const int once = sched_setscheduler(0, SCHED_BATCH, &usual);
#endif
}

} // namespace tabard
