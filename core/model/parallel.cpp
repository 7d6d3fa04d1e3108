#include "core/model/parallel.h"

#include "core/model/task.h"

#include <algorithm>
#include <future>
#include <thread>
#include <utility>
#include <vector>

namespace tabard {
namespace {

/// 0 outside parallelFor().
thread_local std::size_t coresHere = 0;

class CoreLimit {
public:
    explicit CoreLimit(std::size_t cores) : outer_(std::exchange(coresHere, cores)) {}
    ~CoreLimit() { coresHere = outer_; }
    CoreLimit(const CoreLimit&) = delete;
    CoreLimit& operator=(const CoreLimit&) = delete;

private:
    std::size_t outer_;
};

} // namespace

std::size_t freeCores()
{
    static const std::size_t all = std::max(std::thread::hardware_concurrency(), 1U);
    return coresHere > 0 ? coresHere : all;
}

void parallelFor(std::size_t count, const std::function<void(std::size_t)>& work,
                 std::optional<std::size_t> threads)
{
    if (count == 0)
        return;
    const std::size_t used = std::clamp<std::size_t>(threads.value_or(freeCores()), 1, count);
    const std::size_t coresEach =
        std::max<std::size_t>(std::min(threads.value_or(freeCores()), freeCores()) / used, 1);
    const Task::Share each = Task::Share::take(count);
    std::atomic<std::size_t> next = 0;
    const auto drain = [&] {
        const CoreLimit limit(coresEach);
        for (std::size_t i = next++; i < count; i = next++) {
            const Task::Scope step(each);
            stopIfCancelled();
            work(i);
        }
    };
    std::vector<std::future<void>> helpers;
    for (std::size_t n = 1; n < used; ++n)
        helpers.push_back(std::async(drain));
    drain();
    for (auto& helper : helpers)
        helper.get();
}

} // namespace tabard
