#include "core/model/task.h"

#include <algorithm>
#include <utility>

namespace tabard {
namespace {

/// Its size is what has not been reported yet.
thread_local Task::Share working;

} // namespace

Task::Share Task::Share::take(std::size_t parts)
{
    return {working.task,
            std::exchange(working.size, 0) / static_cast<double>(std::max<std::size_t>(parts, 1))};
}

Task::Scope::Scope(Share share) : outer_(std::exchange(working, share)) {}

Task::Scope::~Scope()
{
    if (const Share ended = std::exchange(working, outer_); ended.task && ended.size > 0)
        ended.task->done_ += ended.size;
}

bool Task::become(State wanted)
{
    State was = State::Running;
    return state_.compare_exchange_strong(was, wanted) || was == wanted;
}

std::optional<double> Task::progress() const
{
    const double done = done_;
    return done > 0 && done < 1 - 1e-6 ? std::optional(done) : std::nullopt;
}

void stopIfCancelled()
{
    if (working.task && working.task->cancelled())
        throw Task::Cancelled();
}

void commitOrStop()
{
    if (working.task && !working.task->become(Task::State::Committed))
        throw Task::Cancelled();
}

void Steps::next()
{
    stopIfCancelled();
    current_.emplace(each_);
}

} // namespace tabard
