#include "core/commands/edits.h"

#include "core/commands/load.h"
#include "core/edit/canvas_operations.h"
#include "core/edit/fix_operations.h"
#include "core/edit/frame_operations.h"
#include "core/edit/mask_operations.h"
#include "core/edit/operation.h"
#include "core/edit/team_operations.h"
#include "core/model/spelling.h"
#include "core/render/region_fit.h"

namespace tabard {
namespace {

template <class Named>
std::string listOfNames(const std::vector<Named>& items)
{
    std::string list;
    for (const Named& item : items)
        list += (list.empty() ? "" : ", ") + item.name;
    return list;
}

Result<> editMask(Draft& draft, const EditOptions& options)
{
    const SpritePtr sprite = draft.snapshot();
    for (const Rgba colour : options.maskColours)
        if (maskColour(draft, colour, TeamMark::full(0)) == 0)
            return fail(Message::tr("no pixel has the colour %1").arg(colourText(colour)));
    for (const Rgba colour : options.maskHues) {
        const HueRange hue{.colour = colour,
                           .tolerance = options.hueTolerance.value_or(HueRange{}.tolerance),
                           .soft = options.softMask};
        if (maskHue(draft, CelRange::all(*sprite), hue, TeamMark::full(0)) == 0)
            return fail(Message::tr("no pixel has the hue of %1").arg(colourText(colour)));
    }
    if (const auto& file = options.maskFrom) {
        const auto done = loadTwin(*file, *sprite).and_then([&](const SpritePtr& twin) {
            return maskDifferences(draft, *twin, {.soft = options.softMask}, TeamMark::full(0));
        });
        if (!done)
            return fail(done, pathText(*file));
    }
    if (options.repaint) {
        fitRegions(draft);
        repaintForRule(draft);
    }
    return {};
}

Result<> editTeams(Draft& draft, const EditOptions& options)
{
    if (options.suggestTeams)
        useSuggestedTeams(draft, *options.suggestTeams);
    if (options.clearTeams)
        draft.teamSetup().teams.clear();
    for (const std::string& name : options.removeTeams) {
        const auto team = findTeam(draft.teamSetup(), name);
        if (!team)
            return fail(team);
        removeTeam(draft, *team);
    }
    for (const auto& names : options.renameTeams) {
        auto renamed = findTeam(draft.teamSetup(), names.first).and_then([&](int team) {
            return renameTeam(draft, team, names.second);
        });
        if (!renamed)
            return renamed;
    }
    for (const auto& [name, colour] : options.setTeams) {
        if (const auto team = draft.teamSetup().findTeam(name))
            recolourTeam(draft, *team, 0, colour);
        else if (auto added = addTeam(draft, name, colour); !added)
            return added;
    }
    return {};
}

} // namespace

Result<int> findTeam(const TeamSetup& setup, const std::string& wanted)
{
    if (const auto meant = setup.resolve(wanted); meant && std::holds_alternative<int>(*meant))
        return std::get<int>(*meant);
    return fail(Message::tr("there is no team “%1” among [%2]").arg(wanted).arg(listOfNames(setup.teams)));
}

Result<SpritePtr> applyEdits(const SpritePtr& sprite, const EditOptions& options)
{
    return perform(sprite, [&](Draft& draft) -> Result<> {
        if (options.dropTexts)
            forgetTexts(draft);
        if (options.rule)
            setRule(draft, *options.rule);
        auto done = editMask(draft, options).and_then([&] { return editTeams(draft, options); });
        if (done && options.duration)
            return setDuration(draft, sprite->timeline->allFrames(), {*options.duration});
        return done;
    });
}

Result<ChosenTeam> chooseTeam(const SpritePtr& sprite, const std::optional<std::string>& wanted)
{
    if (!wanted)
        return ChosenTeam{sprite, std::nullopt};
    const auto team = findTeam(*sprite->teamSetup, *wanted);
    const auto colour = parseColour(*wanted);
    if (team || !colour)
        return team.map([&](int number) { return ChosenTeam{sprite, number}; });
    Draft draft(sprite);
    draft.teamSetup().teams.push_back(Team::plain(*wanted, colour->opaque()));
    return ChosenTeam{draft.snapshot(), static_cast<int>(sprite->teams().size())};
}

Result<const Tag*> chooseTag(const Sprite& sprite, const std::optional<std::string>& tag)
{
    const std::vector<Tag>& tags = sprite.timeline->tags;
    if (!tag)
        return nullptr;
    if (const auto found = std::ranges::find(tags, *tag, &Tag::name); found != tags.end())
        return &*found;
    return fail(Message::tr("there is no tag “%1” among [%2]").arg(*tag).arg(listOfNames(tags)));
}

Result<int> frameIn(FrameRange frames, int number)
{
    if (number >= frames.count())
        return fail(Message::tr("there is no frame %1: they are numbered 0 to %2")
                        .arg(number)
                        .arg(frames.count() - 1));
    return frames.first + number;
}

} // namespace tabard
