#include "core/commands/origin.h"

#include "core/commands/build.h"
#include "core/edit/loose_mask.h"
#include "core/io/project_file.h"

namespace tabard {
namespace {

Stamps projectStamps(const Path& file)
{
    Stamps stamps;
    for (Path folder = realPath(file.parent_path());; folder = folder.parent_path()) {
        stamps.add(projectFileIn(folder));
        if (stampOf(projectFileIn(folder)) != Stamp::Missing || folder == folder.parent_path())
            return stamps;
    }
}

ProjectPtr projectOrNone(const Path& file, Notes& notes, const Message::Translate& translate)
{
    const Result<ProjectPtr> project = readProjectOf(file);
    if (!project)
        notes.push_back(Message::tr("Opened without its project. %1").arg(project.error().text(translate)));
    return project.value_or(nullptr);
}

bool sameButShared(const Sprite& a, const Sprite& b)
{
    return a.teamSetup->rule == b.teamSetup->rule && a.teamSetup->regions == b.teamSetup->regions &&
           sameArt(a, b) && sameMask(a, b);
}

} // namespace

Asset& Origin::assetIn(Project& later) const
{
    Asset& asset = later.assets[later.relative(file())];
    if (source.read.any()) {
        Source given = source;
        given.changePaths([&](const Path& path) { return later.relative(path); });
        asset.source.read = given.read;
        asset.source.edits.duration = given.edits.duration;
    }
    return asset;
}

Result<OriginPtr> loadOrigin(const Source& source, const Message::Translate& translate, bool needsProject)
{
    const Stamps stamps = projectStamps(source.files.front());
    Notes notes;
    const Result<ProjectPtr> project = needsProject ? readProjectOf(source.files.front())
                                                    : projectOrNone(source.files.front(), notes, translate);
    if (!project)
        return fail(project);
    return loadIn(project->get(), source, translate).map([&](ProjectSprite loaded) {
        loaded.inputs.add(stamps);
        loaded.notes.insert(loaded.notes.begin(), notes.begin(), notes.end());
        return std::make_shared<const Origin>(Origin{source, *project, std::move(loaded)});
    });
}

OriginPtr originOf(const Source& source, const Imported& read, const Message::Translate& translate)
{
    Origin origin{source,
                  {},
                  {read.sprite, read.sprite, read.sprite, false, read.native, read.notes,
                   projectStamps(source.files.front())}};
    // What was stamped before it was read goes first.
    Stamps inputs = read.stamps;
    inputs.add(origin.loaded.inputs);
    origin.loaded.inputs = inputs;
    origin.project = projectOrNone(origin.file(), origin.loaded.notes, translate);
    for (const Path& input : inputsOf(nullptr, source))
        origin.loaded.inputs.add(input);
    for (const Path& companion : read.companions)
        origin.loaded.inputs.add(companion);
    if (const ProjectPtr& project = origin.project) {
        const Asset* asset = project->assetFor(origin.file());
        origin.loaded.sharesTeams = !project->teams.empty() && !(asset && asset->ownTeams);
        origin.loaded.sprite = withShared(read.sprite, *project, origin.loaded.sharesTeams);
    }
    return std::make_shared<const Origin>(std::move(origin));
}

bool sameSprite(const Sprite& a, const Sprite& b)
{
    return a.teams() == b.teams() &&
           (a.gamePalette && b.gamePalette ? *a.gamePalette == *b.gamePalette
                                           : a.gamePalette == b.gamePalette) &&
           sameButShared(a, b);
}

SpritePtr mergeReload(const SpritePtr& base, const SpritePtr& ours, const ProjectSprite& theirs)
{
    if (sameSprite(*base, *theirs.sprite) || sameSprite(*ours, *theirs.sprite))
        return ours;
    if (sameSprite(*base, *ours))
        return theirs.sprite;
    if (sameButShared(*base, *theirs.sprite)) {
        Sprite merged = ours->teams() == base->teams() ? *withTeamsOf(ours, *theirs.sprite) : *ours;
        merged.gamePalette = theirs.sprite->gamePalette;
        return std::make_shared<const Sprite>(std::move(merged));
    }
    if (theirs.native || !sameArt(*base, *ours))
        return nullptr;
    Asset unsaved;
    keepTeamSettings(unsaved, *base, *ours);
    return withTeamSettings(theirs.sprite, unsaved).value_or(nullptr);
}

SpritePtr startedIn(const Project& project, Sprite blank)
{
    if (project.palette) {
        blank.palette = project.palette;
        blank.transparentIndex =
            blank.indexed() ? std::optional(clearEntryOf(*project.palette, blank.colourKey)) : std::nullopt;
    }
    return withShared(std::make_shared<const Sprite>(std::move(blank)), project, true);
}

void listExport(Project& project, Recipe recipe, const std::vector<OriginPtr>& sources,
                const std::vector<Path>& written)
{
    for (const OriginPtr& origin : sources) {
        recipe.source.files.push_back(origin->file());
        if (origin->source.read.any())
            origin->assetIn(project);
    }
    recipe.changePaths([&](const Path& path) { return project.relative(path); });
    if (const auto old = std::ranges::find(project.exports, recipe.output, &Recipe::output);
        old != project.exports.end())
        *old = std::move(recipe);
    else
        project.exports.push_back(std::move(recipe));
    // If this fails, a build asks before it replaces them.
    std::ignore = adoptOutputs(project, written);
}

SpritePtr withOurTeamSettings(const ProjectSprite& theirs, const SpritePtr& ours)
{
    if (theirs.native)
        return theirs.sprite;
    Asset settings{.source = {.edits = {.rule = ours->teamSetup->rule}},
                   .regions = ours->teamSetup->regions,
                   .teams = ours->teams(),
                   .mask = liftMask(*withoutMask(ours), *ours)};
    const SpritePtr dressed = withTeamSettings(withoutMask(theirs.sprite), settings).value_or(theirs.sprite);
    return sameSprite(*dressed, *theirs.sprite) ? theirs.sprite : dressed;
}

void changeSharedTeams(Project& project, const std::vector<Team>& shown, std::vector<Team> edited)
{
    const bool sameCast = shown.size() == edited.size();
    for (std::size_t n = 0; n < edited.size(); ++n) {
        const bool renamed = sameCast && std::ranges::count(shown, edited[n].name, &Team::name) == 0;
        const std::string& name = renamed ? shown[n].name : edited[n].name;
        const auto was = std::ranges::find(shown, name, &Team::name);
        const auto stored = std::ranges::find(project.teams, name, &Team::name);
        if (was != shown.end() && stored != project.teams.end() && was->paints == edited[n].paints)
            edited[n].paints = stored->paints;
        for (Recipe& recipe : project.exports)
            if (renamed && recipe.draw.team == name)
                recipe.draw.team = edited[n].name;
    }
    project.teams = std::move(edited);
}

void replaceSource(Project& project, const Path& old, const Path& now)
{
    for (Recipe& recipe : project.exports)
        if (!recipe.source.read.any())
            std::ranges::replace(recipe.source.files, project.relative(old), project.relative(now));
}

} // namespace tabard
