#include "widgets/workspace/waits.h"

namespace tabard {

void Waits::cancel(const TaskPtr& task)
{
    if (const auto listed = task->cancel() ? take(task) : std::nullopt;
        listed && listed->context && listed->wait.cancelled)
        listed->wait.cancelled();
}

std::optional<Waits::Listed> Waits::take(const TaskPtr& task)
{
    const auto found =
        std::ranges::find_if(list_, [&](const Listed& each) { return each.wait.task == task; });
    if (found == list_.end())
        return std::nullopt;
    Listed taken = std::move(*found);
    list_.erase(found);
    emit changed();
    return taken;
}

} // namespace tabard
