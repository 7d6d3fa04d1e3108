#include "core/surface/instruction_set.h"

#include <hwy/targets.h>

namespace tabard {
namespace {

std::string_view familiarName(std::int64_t target)
{
    switch (target) {
    case HWY_AVX3_DL:
        return "AVX-512-VBMI";
    case HWY_AVX3:
        return "AVX-512";
    default:
        return hwy::TargetName(target);
    }
}

} // namespace

std::vector<InstructionSet> instructionSets()
{
    std::vector<InstructionSet> sets;
    for (const std::int64_t target : hwy::SupportedAndGeneratedTargets())
        sets.push_back({target, familiarName(target)});
    return sets;
}

ForcedInstructionSet::ForcedInstructionSet(InstructionSet set)
{
    hwy::SetSupportedTargetsForTest(set.id);
}

ForcedInstructionSet::~ForcedInstructionSet()
{
    hwy::SetSupportedTargetsForTest(0);
}

} // namespace tabard
