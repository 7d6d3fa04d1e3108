#pragma once

#include "core/io/file.h"

#include <set>

namespace tabard {

/// What the builds of one project have made, kept in a hidden file beside tabard.json. Its paths are relative
/// to the project. Losing it costs only time.
struct BuildLedger {
    static constexpr std::string_view fileName = ".tabard-build.json";

    struct Entry {
        /// Of the settings, and of the stamps of these files.
        std::string digest;
        std::vector<std::string> inputs;
        std::vector<std::string> outputs;

        friend bool operator==(const Entry&, const Entry&) = default;
    };

    /// By the export's output.
    std::map<std::string, Entry> entries;
    /// Files that were written for the project and that no entry lists now. A build may replace them too.
    std::set<std::string> earlier;

    /// Empty if it is missing or damaged.
    static BuildLedger read(const Path& folder);
    Result<> write(const Path& folder) const;

    /// Every file that a build may replace.
    std::set<std::string> made() const;

    friend bool operator==(const BuildLedger&, const BuildLedger&) = default;
};

} // namespace tabard
