#pragma once

#include <cstddef>
#include <functional>
#include <optional>

namespace tabard {

/// How many cores parallelFor() would use here: inside another, those that it leaves free.
std::size_t freeCores();

/// Calls `work(i)` for each i below `count`, on the free cores or on so many threads, and waits. Each call
/// is a step of the thread's task. An exception is passed on.
void parallelFor(std::size_t count, const std::function<void(std::size_t)>& work,
                 std::optional<std::size_t> threads = {});

} // namespace tabard
