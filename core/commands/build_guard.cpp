#include "core/commands/build_guard.h"

#include "core/commands/conversion.h"
#include "core/commands/project_files.h"
#include "core/io/project_file.h"
#include "core/model/spelling.h"

namespace tabard {

BuildGuard::BuildGuard(const Project& project, const BuildOptions& options, BuildLedger::Made made)
    : project_(project), made_(std::move(made))
{
    std::ranges::transform(options.allowed, std::back_inserter(allowed_), realPath);
    addSource(projectFileIn(project.folder));
    for (const auto& asset : project.assets)
        for (const Path& input : inputsOf(&project, Source{{project.absolute(asset.first)}}))
            addSource(input);
    for (Recipe recipe : project.exports) {
        recipe.changePaths([&](const Path& path) { return project.absolute(path); });
        for (const Path& input : inputsOf(&project, recipe))
            (isPattern(input) ? patterns_ : sources_).insert(real(input));
    }
}

Path BuildGuard::real(const Path& file)
{
    if (std::error_code error; std::filesystem::is_symlink(file, error))
        return realPath(file);
    Path& folder = realFolders_[file.parent_path()];
    if (folder.empty())
        folder = realPath(file.parent_path());
    return folder / file.filename();
}

void BuildGuard::addSource(const Path& file)
{
    sources_.insert(real(file));
}

// Hidden folders belong to other programs, such as git, even inside the project.
bool BuildGuard::mayWriteIn(const Path& place) const
{
    const auto hidden = [](const Path& part) { return pathText(part).starts_with('.'); };
    const auto holds = [&](const Path& folder) {
        return isWithin(place, folder) && std::ranges::none_of(place.lexically_relative(folder), hidden);
    };
    return holds(project_.folder) || std::ranges::any_of(allowed_, holds);
}

std::optional<BuildGuard::Refusal> BuildGuard::claim(const Path& file)
{
    // Some disks do not tell capitals apart.
    if (claimed_.insert(lowerCase(pathText(real(file)))).second)
        return std::nullopt;
    return Refusal{BuildStep::Outcome::Failed,
                   {Message::tr("another export makes a file of this name"), pathText(file)}};
}

std::optional<BuildGuard::Refusal> BuildGuard::check(const OutputFile& file, bool replaces)
{
    using enum BuildStep::Outcome;
    const Path place = real(file.path);
    const std::string name = pathText(file.path);
    if (sources_.contains(place) || place.filename() == projectFileName ||
        std::ranges::any_of(patterns_, [&](const Path& pattern) { return matchesPattern(place, pattern); }))
        return Refusal{Failed,
                       {Message::tr("the project takes a file of this name for a source, so it is not "
                                    "written; choose another output"),
                        name}};
    if (!mayWriteIn(place))
        return Refusal{
            Outside,
            {Message::tr(
                 "it lies outside the project, or in a hidden folder, and that place has not been allowed"),
             pathText(place)}};
    if (replaces || stampOf(place) == Stamp::Missing)
        return std::nullopt;
    const auto ours = made_.find(pathText(file.path.lexically_relative(project_.folder)));
    if (const auto there = readFile(place);
        there != file.bytes && !(there && ours != made_.end() && hashOf(*there) == ours->second))
        return Refusal{
            Occupied,
            {Message::tr("no build made this file as it is now, so it is not replaced unasked"), name}};
    return std::nullopt;
}

bool isWritten(const OutputFile& file)
{
    std::error_code missing;
    return std::filesystem::file_size(file.path, missing) == file.bytes.size() &&
           readFile(file.path) == file.bytes;
}

} // namespace tabard
