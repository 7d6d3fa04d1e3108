#include "core/surface/instruction_set.h"

#include "core/surface/kernels/dispatch.h"

#include <hwy/targets.h>

namespace tabard {

constinit std::atomic<int> kernels::chosenSet = -1;

int kernels::chooseBestSet()
{
    return chosenSet = instructionSets().front().id;
}

std::vector<InstructionSet> instructionSets()
{
    std::vector<InstructionSet> sets;
#if HWY_ARCH_X86
    __builtin_cpu_init();
    const bool sse4 =
        __builtin_cpu_supports("sse4.2") && __builtin_cpu_supports("aes") && __builtin_cpu_supports("pclmul");
    const bool avx2 = sse4 && __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2") &&
                      __builtin_cpu_supports("fma");
    const bool avx512 = avx2 && __builtin_cpu_supports("avx512vl") && __builtin_cpu_supports("avx512dq") &&
                        __builtin_cpu_supports("avx512bw");
    if (avx512 && (HWY_TARGETS & HWY_AVX3) != 0)
        sets.push_back({0, "AVX-512"});
    if (avx2 && (HWY_TARGETS & HWY_AVX2) != 0)
        sets.push_back({1, "AVX2"});
    if (sse4 && (HWY_TARGETS & HWY_SSE4) != 0)
        sets.push_back({2, "SSE4"});
#endif
    sets.push_back({3, hwy::TargetName(HWY_STATIC_TARGET)});
    return sets;
}

ForcedInstructionSet::ForcedInstructionSet(InstructionSet set)
{
    kernels::chosenSet = set.id;
}

ForcedInstructionSet::~ForcedInstructionSet()
{
    kernels::chosenSet = -1;
}

} // namespace tabard
