#pragma once

#include "core/io/file.h"
#include "core/model/project.h"

// tabard.json, which docs/projects.md describes.

namespace tabard {

inline constexpr std::string_view projectFileName = "tabard.json";
inline constexpr int projectFormatVersion = 1;

/// In an export's output, this stands for each source's name.
inline constexpr std::string_view eachName = "{name}";

/// Whether the export has the display's pixel format, dithering and pitch.
bool takesDisplay(const Recipe& recipe);

inline Path projectFileIn(const Path& folder)
{
    return folder / projectFileName;
}

/// The nearest folder, from this one upwards, that has a project file.
std::optional<Path> findProject(const Path& folder);

/// A key that is not known is an error, so nothing is lost when the project is written again.
Result<Project> readProject(const Path& folder);
/// The project that the file lies in, or null.
Result<ProjectPtr> readProjectOf(const Path& file);

/// The same project always gives the same bytes.
Bytes encodeProject(const Project& project);

/// Reads the project anew, so that no other program's change is undone, and writes it as `change` leaves it.
/// A folder that is not a project becomes one.
Result<Project> changeProject(const Path& folder, const std::function<void(Project&)>& change);

} // namespace tabard
