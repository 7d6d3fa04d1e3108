#pragma once

#include "core/model/assets.h"
#include "core/model/field.h"

namespace tabard {

struct DesignProblem {
    /// Nothing if it is about the scene or the texture itself.
    std::optional<int> item;
    Message text;
};

/// Files that cannot be used, and names that lead nowhere. A file that the assets have yet to try is none.
std::vector<DesignProblem> problemsOf(const Design& design, const Assets& assets);
/// Those of one item, or else of the document itself.
Notes problemsOf(const Design& design, std::optional<int> number, const Assets& assets);
/// What such a field of that item may name.
std::vector<std::string> namesFor(Field::Names names, const Design& design, std::optional<int> item,
                                  const Assets& assets);

} // namespace tabard
