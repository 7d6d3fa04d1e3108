#pragma once

#include <algorithm>
#include <atomic>
#include <future>
#include <thread>
#include <vector>

namespace tabard {

/// Calls `work(i)` for each i below `count`, on up to `cores` cores, and waits. An exception is passed on.
template <class Work>
void parallelFor(std::size_t count, const Work& work, std::size_t cores = std::thread::hardware_concurrency())
{
    std::atomic<std::size_t> next = 0;
    const auto drain = [&] {
        for (std::size_t i = next++; i < count; i = next++)
            work(i);
    };
    std::vector<std::future<void>> helpers;
    for (std::size_t n = 1; n < std::min(count, cores); ++n)
        helpers.push_back(std::async(drain));
    drain();
    for (auto& helper : helpers)
        helper.get();
}

} // namespace tabard
