#pragma once

#include "core/model/sprite.h"
#include "core/render/checks.h"

namespace tabard {

/// What `info` prints. Both end in a line break.
std::string describe(const Sprite& sprite);
std::string describeAsJson(const Sprite& sprite);

struct FileProblems {
    std::string file;
    std::vector<Problem> problems;
};

/// A line for each problem.
std::string describe(const std::vector<FileProblems>& files);
std::string describeAsJson(const std::vector<FileProblems>& files);

} // namespace tabard
