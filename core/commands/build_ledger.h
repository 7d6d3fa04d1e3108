#pragma once

#include "core/io/file.h"

namespace tabard {

/// What the builds of one project have made, kept in a hidden file beside tabard.json. Its paths are relative
/// to the project. Without it, a build asks before it changes any file that is there.
struct BuildLedger {
    static constexpr std::string_view fileName = ".tabard-build.json";

    /// Files, each with the hashOf() what was written in it.
    using Made = std::map<std::string, std::string>;

    struct Entry {
        /// Of the settings, and of the stamps of these files.
        std::string digest;
        std::vector<std::string> inputs;
        Made outputs;

        friend bool operator==(const Entry&, const Entry&) = default;
    };

    /// By a hash of the export's settings.
    std::map<std::string, Entry> entries;
    /// Files that were written for the project and that no entry lists now. A build may replace them too.
    Made earlier;

    /// Empty if it is missing or damaged.
    static BuildLedger read(const Path& folder);
    Result<> write(const Path& folder) const;

    /// Every file that a build may replace, as long as it still holds that.
    Made made() const;

    friend bool operator==(const BuildLedger&, const BuildLedger&) = default;
};

std::string hashOf(ByteSpan bytes);

} // namespace tabard
