#include "core/commands/project_files.h"

#include "core/commands/build_ledger.h"
#include "core/commands/load.h"
#include "core/io/open_file.h"
#include "core/io/project_file.h"
#include "core/model/spelling.h"

#include <fnmatch.h>
#include <set>
#include <utility>

namespace tabard {
namespace {

namespace fs = std::filesystem;

bool isHidden(const Path& path)
{
    return pathText(path.filename()).starts_with('.');
}

std::vector<fs::directory_entry> entriesOf(const Path& folder)
{
    std::vector<fs::directory_entry> entries;
    std::error_code error;
    for (fs::directory_iterator it(folder, error); !error && it != fs::directory_iterator();
         it.increment(error))
        if (!isHidden(it->path()))
            entries.push_back(*it);
    std::ranges::sort(entries);
    return entries;
}

std::vector<Path> filesMatching(const Path& pattern)
{
    std::vector<Path> files;
    for (const fs::directory_entry& entry : entriesOf(pattern.parent_path()))
        if (std::error_code error;
            matchesPattern(entry, pattern) && !entry.is_directory(error) && !isCompanion(entry))
            files.push_back(entry);
    const std::vector<Path> numbered = asSequence(files);
    return numbered.empty() ? files : numbered;
}

} // namespace

bool isPattern(const Path& source)
{
    return pathText(source.filename()).find('*') != std::string::npos;
}

bool matchesPattern(const Path& file, const Path& pattern)
{
    std::string glob;
    for (const char c : lowerCase(pathText(pattern.filename())))
        glob += c == '[' || c == '?' || c == '\\' ? std::string{'\\', c} : std::string{c};
    return file.parent_path() == pattern.parent_path() &&
           ::fnmatch(glob.c_str(), lowerCase(pathText(file.filename())).c_str(), 0) == 0;
}

Result<std::vector<Recipe>> expandExport(const Project& project, const Recipe& listed, Stamps& searched)
{
    Recipe recipe = listed;
    recipe.changePaths([&](const Path& path) { return project.absolute(path); });
    if (project.display && takesDisplay(recipe)) {
        recipe.draw.format = project.display->format;
        recipe.draw.dithering =
            recipe.draw.dithering == Dithering::None ? project.display->dithering : recipe.draw.dithering;
        recipe.draw.rows = recipe.draw.rows == RowLayout{} ? project.display->rows : recipe.draw.rows;
    }
    for (const Path& source : std::exchange(recipe.source.files, {})) {
        if (isPattern(source))
            searched.add(source.parent_path());
        const std::vector<Path> found = isPattern(source) ? filesMatching(source) : std::vector{source};
        if (found.empty())
            return fail(Message::tr("no file has such a name"), pathText(source));
        recipe.source.files.insert(recipe.source.files.end(), found.begin(), found.end());
    }

    const std::string output = pathText(listed.output);
    if (output.find(eachName) == std::string::npos)
        return std::vector{std::move(recipe)};
    std::vector<Recipe> each;
    for (const Path& file : std::exchange(recipe.source.files, {})) {
        const std::string name = pathText(file.stem());
        std::string own = output;
        for (std::size_t at = own.find(eachName); at != std::string::npos;
             at = own.find(eachName, at + name.size()))
            own.replace(at, eachName.size(), name);
        each.push_back(recipe);
        each.back().source.files = {file};
        each.back().output = project.absolute(pathFromText(own));
    }
    return each;
}

ProjectFiles listFiles(const Project& project)
{
    std::set<Path> names;
    for (const auto& asset : project.assets)
        names.insert(asset.first);
    for (const Recipe& recipe : project.exports)
        std::ranges::copy_if(recipe.source.files, std::inserter(names, names.end()), std::not_fn(isPattern));

    const BuildLedger::Made made = BuildLedger::read(project.folder).made();
    ProjectFiles found{{}, {project.folder}};
    for (std::size_t n = 0; n < found.folders.size() && names.size() + n < ProjectFiles::most; ++n) {
        for (const fs::directory_entry& entry : entriesOf(found.folders[n])) {
            std::error_code error;
            const Path name = entry.path().lexically_relative(project.folder);
            if (entry.is_directory(error)) {
                if (!entry.is_symlink(error) && stampOf(projectFileIn(entry)) == Stamp::Missing)
                    found.folders.push_back(entry);
            } else if (std::ranges::count(artExtensions, extensionOf(name)) > 0 &&
                       !made.contains(pathText(name)) && !isCompanion(entry)) {
                names.insert(name);
            }
        }
    }
    for (const Path& name : names)
        found.assets.emplace_back(name, stampOf(project.absolute(name)));
    return found;
}

} // namespace tabard
