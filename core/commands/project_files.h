#pragma once

#include "core/io/file.h"
#include "core/model/project.h"

namespace tabard {

/// In a source's file name, * stands for any text.
bool isPattern(const Path& source);
/// Latin letters of either case match.
bool matchesPattern(const Path& file, const Path& pattern);

/// One export of the project with its patterns filled in, its paths made absolute, and the display's pixel
/// format where the file type needs one. The folders that were searched are added to `searched`.
Result<std::vector<Recipe>> expandExport(const Project& project, const Recipe& listed, Stamps& searched);

struct ProjectFiles {
    static constexpr std::size_t most = 10000;

    /// The sprites and pictures, relative and in order, without what builds made. Those that the project
    /// names are here even if they are missing.
    std::vector<std::pair<Path, Stamp>> assets;
    /// Where they were looked for.
    std::vector<Path> folders;
};
ProjectFiles listFiles(const Project& project);

} // namespace tabard
