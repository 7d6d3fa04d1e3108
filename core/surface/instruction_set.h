#pragma once

#include <string_view>
#include <vector>

namespace tabard {

/// A set of vector instructions that the kernels were compiled for.
struct InstructionSet {
    int id = 0;
    std::string_view name;
};

/// The sets that this processor can run, best first. The kernels use the first.
std::vector<InstructionSet> instructionSets();

/// Makes the whole process use one set while this lives, for tests and benchmarks. Nothing may be
/// drawing when it is made or destroyed.
class ForcedInstructionSet {
public:
    explicit ForcedInstructionSet(InstructionSet set);
    ~ForcedInstructionSet();
    ForcedInstructionSet(const ForcedInstructionSet&) = delete;
    ForcedInstructionSet& operator=(const ForcedInstructionSet&) = delete;
};

} // namespace tabard
