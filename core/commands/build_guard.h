#pragma once

#include "core/commands/build.h"
#include "core/commands/build_ledger.h"

#include <set>

namespace tabard {

/// Decides which files a build may write.
class BuildGuard {
public:
    struct Refusal {
        BuildStep::Outcome outcome;
        Error error;
    };

    /// `made` are the files of earlier builds, relative to the project.
    BuildGuard(const Project& project, const BuildOptions& options, BuildLedger::Made made);

    void addSource(const Path& file);
    /// Reserves the name for one export.
    std::optional<Refusal> claim(const Path& file);
    /// For a file that has been claimed, once every source is known.
    std::optional<Refusal> check(const OutputFile& file, bool replaces);

private:
    Path real(const Path& file);
    bool mayWriteIn(const Path& place) const;

    const Project& project_;
    std::vector<Path> allowed_;
    BuildLedger::Made made_;
    std::set<Path> sources_;
    std::set<Path> patterns_;
    std::set<std::string> claimed_;
    std::map<Path, Path> realFolders_;
};

/// Whether the file exists and holds just these bytes.
bool isWritten(const OutputFile& file);

} // namespace tabard
