#include "core/commands/project_sprite.h"

#include "core/commands/edits.h"
#include "core/edit/loose_mask.h"
#include "core/edit/operation.h"
#include "core/edit/team_operations.h"
#include "core/io/atlas_read.h"
#include "core/io/options.h"
#include "core/render/region_fit.h"

namespace tabard {
namespace {

const Asset& assetOf(const Project* project, const Source& source)
{
    static const Asset none;
    const Asset* found = project && source.files.size() == 1 ? project->assetFor(source.files[0]) : nullptr;
    return found ? *found : none;
}

bool holdsOnlyOwnTeams(const Asset& asset)
{
    const Recipe recipe{asset.source};
    return !asset.regions && !asset.teams && asset.mask.colours.empty() &&
           std::ranges::all_of(recipeOptions(),
                               [&](const Option& option) { return option.given(recipe).empty(); });
}

/// How the files are read, and the edits that the project makes to them.
Source storedSource(const Project* project, const Source& source)
{
    Source stored = assetOf(project, source).source;
    stored.changePaths([&](const Path& path) { return project->absolute(path); });
    stored.files = source.files;
    if (!stored.read.any()) {
        stored.read = source.read;
        return stored;
    }
    if (source.read.frames || source.read.cell || source.read.findSprites) {
        stored.read.frames.reset();
        stored.read.cell.reset();
        stored.read.offset = stored.read.spacing = std::nullopt;
        stored.read.findSprites = false;
    }
    const Recipe given{source};
    Recipe merged{stored};
    for (const Option& option : recipeOptions())
        for (const std::string& text :
             option.section == Option::Section::Reading ? option.given(given) : std::vector<std::string>())
            option.set(merged, text);
    return merged.source;
}

} // namespace

std::vector<Path> inputsOf(const Project* project, const Source& source)
{
    const Source stored = storedSource(project, source);
    std::vector<Path> inputs = source.files;
    std::ranges::copy(atlasPages(source.files.front()), std::back_inserter(inputs));
    for (const auto& other :
         {stored.read.mask, stored.read.palette, stored.edits.maskFrom, source.edits.maskFrom})
        if (other)
            inputs.push_back(*other);
    if (const auto from = stored.read.from;
        from ? usesMaskFile(*from) || from == Convention::Ramp : stored.read.guess || stored.read.recognise)
        for (const Path& file : source.files)
            std::ranges::copy(possibleCompanions(file), std::back_inserter(inputs));
    return inputs;
}

Result<ProjectSprite> loadIn(const Project* project, const Source& source,
                             const Message::Translate& translate)
{
    ProjectSprite loaded;
    for (const Path& input : inputsOf(project, source))
        loaded.inputs.add(input);
    const Asset& asset = assetOf(project, source);
    loaded.sharesTeams = project && !project->teams.empty() && !asset.ownTeams;
    const Source stored = storedSource(project, source);
    const auto sprite = withinMemory([&] {
        return loadSprite(stored.files, stored.read, translate)
            .and_then([&](Imported imported) {
                loaded.native = imported.native;
                loaded.notes = std::move(imported.notes);
                for (const Path& companion : imported.companions)

                    loaded.inputs.add(companion);
                // They would be saved in it, and then made again.
                if (loaded.native && !holdsOnlyOwnTeams(asset))
                    loaded.notes.push_back(Message::tr("A .tabard file holds its own mask and teams, so the "
                                                       "project's edits to it are not made."));
                return loaded.native ? imported.sprite : applyEdits(imported.sprite, stored.edits);
            })
            .and_then([&](const SpritePtr& bare) {
                return withTeamSettings(loaded.bare = bare, loaded.native ? Asset() : asset);
            })
            .and_then([&](const SpritePtr& own) {
                loaded.own = own;
                return applyEdits(project ? withShared(own, *project, loaded.sharesTeams) : own,
                                  source.edits);
            });
    });
    if (!sprite)
        return fail(sprite, pathText(source.files.front()));
    loaded.sprite = *sprite;
    return loaded;
}

SpritePtr withShared(const SpritePtr& sprite, const Project& project, bool teams)
{
    Sprite inGame = *sprite;
    inGame.gamePalette = project.palette;
    Draft draft(std::move(inGame));
    if (teams && !project.teams.empty())
        takeTeams(draft, project.teams);
    return draft.snapshot();
}

SpritePtr withTeamsOf(const SpritePtr& sprite, const Sprite& earlier)
{
    Draft draft(sprite);
    if (sprite->mode == earlier.mode && *sprite->palette == *earlier.palette)
        draft.teamSetup().teams = earlier.teams();
    else
        takeTeams(draft, portableTeams(earlier));
    return draft.snapshot();
}

void keepTeamSettings(Asset& asset, const Sprite& bare, const Sprite& edited)
{
    const TeamSetup& was = *bare.teamSetup;
    const TeamSetup& setup = *edited.teamSetup;
    const auto sameRegion = [](const Region& a, const Region& b) {
        return a.fitted && b.fitted ? a.name == b.name : a == b;
    };
    if (setup.rule != was.rule)
        asset.source.edits.rule = setup.rule;
    asset.regions = std::ranges::equal(setup.regions, was.regions, sameRegion) ? std::nullopt
                                                                               : std::optional(setup.regions);
    asset.teams = setup.teams == was.teams && setup.rule == was.rule && !asset.teams
                      ? std::nullopt
                      : std::optional(setup.teams);
    asset.mask = withAbsentColours(liftMask(bare, edited), asset.mask, bare);
}

Result<SpritePtr> withTeamSettings(const SpritePtr& bare, const Asset& asset)
{
    return perform(bare, fallible<Draft>([&](Draft& draft) {
                       applyMask(draft, asset.mask);
                       if (asset.source.edits.rule)
                           setRule(draft, *asset.source.edits.rule);
                       if (asset.teams)
                           draft.teamSetup().teams = *asset.teams;
                       if (asset.regions) {
                           draft.teamSetup().regions = *asset.regions;
                           fitRegions(draft);
                       }
                   }));
}

} // namespace tabard
