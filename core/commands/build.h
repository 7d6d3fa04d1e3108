#pragma once

#include "core/io/file.h"
#include "core/model/project.h"

#include <stop_token>

namespace tabard {

struct BuildOptions {
    /// Folders outside the project where the user lets it write.
    std::vector<Path> allowed;
    /// It may replace files that no build made, though never one that the project reads.
    bool replaces = false;
    /// Or just these.
    std::vector<Path> replaceable;
    /// Nothing is made: what is out of date counts as cancelled.
    bool onlyLooks = false;
    /// Even what is up to date.
    bool all = false;
    /// What is finished by then is written.
    std::stop_token stop;
    /// Called from any thread, one call at a time, with the exports done and those that are out of date.
    std::function<void(int, int)> progress;
};

/// One run of one of the project's exports.
struct BuildStep {
    enum class Outcome : std::uint8_t {
        UpToDate,
        Built,
        Cancelled,
        // The rest have an error.
        Failed,
        /// Its place must be allowed.
        Outside,
        /// A file is in its way that no build made.
        Occupied,
    };

    /// The export's number in the project; -1 for a failure of the build itself.
    int listed = 0;
    /// This and the error's file are relative to the project.
    Path output;
    Outcome outcome = Outcome::UpToDate;
    std::optional<Error> error;
    Notes notes;
    /// Every file that is in its way.
    std::vector<Path> occupied;
};

struct BuildReport {
    std::vector<BuildStep> steps;
    /// Of files that the project lists and that are not there.
    std::vector<Error> missing;
    /// Another build has nothing to do until one of these changes.
    Stamps watched;

    int count(BuildStep::Outcome outcome) const
    {
        return static_cast<int>(std::ranges::count(steps, outcome, &BuildStep::outcome));
    }
    int failures() const
    {
        return static_cast<int>(
            std::ranges::count_if(steps, [](const BuildStep& step) { return step.error.has_value(); }));
    }
};

/// Makes the exports that are out of date, on all cores. One that fails leaves its files as they were, and
/// does not hold up the others.
BuildReport buildProject(const Project& project, const BuildOptions& options);

/// Lets later builds replace these files, which the user has exported for the project.
Result<> adoptOutputs(const Project& project, const std::vector<Path>& files);

} // namespace tabard
