#pragma once

#include "core/commands/build.h"

#include <ostream>

namespace tabard {

struct BuildRequest {
    /// Its folder or its file. Without one, the project that the current folder lies in.
    std::optional<Path> project;
    BuildOptions options;
    /// Builds again after each change, until the options say stop.
    bool watch = false;
};

/// Lists what it makes on `out`, and hands each note and error to `tell`. Returns whether all went well.
bool runBuild(const BuildRequest& request, std::ostream& out,
              const std::function<void(const std::string&)>& tell);

} // namespace tabard
