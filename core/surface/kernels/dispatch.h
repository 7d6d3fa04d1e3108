#pragma once

#include <algorithm>
#include <atomic>
#include <cstddef>

// Highway compiles each kernel for every instruction set, and this picks one. Highway's own choice is in its
// shared library, which in version 1.0 spends over 3 ms timing the clock whenever a program starts.

namespace tabard::kernels {

/// The place of the set in use, in a list of AVX-512, AVX2, SSE4 and the compiler's baseline; -1 at first.
extern std::atomic<int> chosenSet;
int chooseBestSet();

inline std::size_t setInUse()
{
    const int chosen = chosenSet.load(std::memory_order_relaxed);
    return chosen >= 0 ? chosen : chooseBestSet();
}

inline std::size_t vectorBytes()
{
    return std::size_t{64} >> std::min<std::size_t>(setInUse(), 2);
}

} // namespace tabard::kernels

/// Calls a function of Highway's namespaces.
#define TABARD_DISPATCH(function, ...)                                                                       \
    static constexpr decltype(&HWY_STATIC_DISPATCH(function)) versions[] = {                                 \
        HWY_CHOOSE_AVX3(function), HWY_CHOOSE_AVX2(function), HWY_CHOOSE_SSE4(function),                     \
        &HWY_STATIC_DISPATCH(function)};                                                                     \
    return versions[setInUse()](__VA_ARGS__)
