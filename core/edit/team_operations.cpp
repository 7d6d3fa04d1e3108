#include "core/edit/team_operations.h"

#include "core/edit/colour_mode.h"
#include "core/model/games.h"
#include "core/model/limits.h"
#include "core/render/recolouring.h"
#include "core/render/region_fit.h"
#include "core/render/suggestion.h"
#include "core/surface/team_colour.h"

#include <utility>

namespace tabard {
namespace {

Result<> checkName(const TeamSetup& setup, const std::string& name, std::optional<int> owner)
{
    if (name.empty())
        return fail(Message::tr("a team needs a name"));
    if (const auto holder = setup.findTeam(name); holder && holder != owner)
        return fail(Message::tr("there is already a team called “%1”").arg(name));
    return {};
}

TeamPaint& paintOf(Draft& draft, int team, int region)
{
    std::vector<TeamPaint>& paints = draft.teamSetup().teams.at(team).paints;
    if (region >= std::ssize(paints))
        paints.resize(region + 1, TeamPaint(paints.front()));
    return paints[region];
}

} // namespace

Result<> addTeam(Draft& draft, const std::string& name, Rgba colour)
{
    TeamSetup& setup = draft.teamSetup();
    if (std::ssize(setup.teams) >= limits::teams)
        return fail(Message::tr("the limit on teams is %1").arg(limits::teams));
    return checkName(setup, name, std::nullopt).map([&] {
        setup.teams.push_back(Team::plain(name, colour.opaque()));
    });
}

Result<> renameTeam(Draft& draft, int team, const std::string& name)
{
    TeamSetup& setup = draft.teamSetup();
    return checkName(setup, name, team).map([&] { setup.teams.at(team).name = name; });
}

void removeTeam(Draft& draft, int team)
{
    std::vector<Team>& teams = draft.teamSetup().teams;
    teams.erase(teams.begin() + team);
}

void recolourTeam(Draft& draft, int team, int region, Rgba colour)
{
    TeamPaint& paint = paintOf(draft, team, region);
    paint.colour = colour.opaque();
    paint.ramp.clear();
}

void setTeamRampStep(Draft& draft, int team, int region, int step, const Swatch& swatch)
{
    const Sprite& sprite = draft.current();
    ColourRamp ramp = completeRamp(sprite, sprite.teams().at(team), region);
    ramp.at(step) = swatch;
    paintOf(draft, team, region).ramp = std::move(ramp);
    draft.teamSetup().regions.at(region).fitted = false;
}

void setRule(Draft& draft, Rule rule)
{
    TeamSetup& setup = draft.teamSetup();
    const bool untouched = rule != setup.rule && (setup.teams == TeamSetup::startingWith(setup.rule).teams ||
                                                  setup.teams == stratagusTeams());
    setup.rule = rule;
    if (untouched)
        useUsualTeams(draft);
}

void useUsualTeams(Draft& draft)
{
    TeamSetup& setup = draft.teamSetup();
    setup.teams = TeamSetup::startingWith(setup.rule).teams;
}

void useSuggestedTeams(Draft& draft, int count)
{
    const std::vector<Team> old = std::exchange(draft.teamSetup().teams, suggestTeams(count));
    std::vector<Team>& teams = draft.teamSetup().teams;
    for (std::size_t n = 0; n < teams.size() && !old.empty(); ++n) {
        const std::vector<TeamPaint>& paints = old[n % old.size()].paints;
        teams[n].paints.insert(teams[n].paints.end(), paints.begin() + 1, paints.end());
    }
}

std::vector<Team> portableTeams(const Sprite& sprite)
{
    TeamSetup setup = *sprite.teamSetup;
    changeRamps(setup, [&](const Swatch& step) { return sprite.colourOf(step); });
    return setup.teams;
}

void takeTeams(Draft& draft, std::vector<Team> teams)
{
    for (Team& team : teams)
        for (int region = 0; region < std::ssize(team.paints); ++region)
            if (ColourRamp& ramp = team.paints[region].ramp;
                ramp.size() != completeRamp(draft.current(), Team::plain({}, {}), region).size())
                ramp.clear();
    draft.teamSetup().teams = std::move(teams);
}

void setMidtone(Draft& draft, int region, std::optional<std::uint8_t> midtone)
{
    Region& edited = draft.teamSetup().regions.at(region);
    edited.fitted = !midtone;
    if (midtone) {
        edited.midtone = *midtone;
        return;
    }
    const ColourRamp before = edited.ramp;
    fitRegions(draft);
    TeamSetup& setup = draft.teamSetup();
    if (setup.regions[region].ramp == before)
        return;
    for (Team& team : setup.teams)
        if (region < std::ssize(team.paints))
            team.paints[region].ramp.clear();
}

void setTeamRange(Draft& draft, int team, Rgba darkest, Rgba lightest)
{
    TeamPaint& paint = paintOf(draft, team, 0);
    paint.darkest = darkest.opaque();
    paint.lightest = lightest.opaque();
}

void generateRamps(Draft& draft, const std::vector<int>& teams, int region, int degrees)
{
    if (draft.teamSetup().rule != Rule::OpenTtd)
        draft.teamSetup().rule = Rule::Ramp;
    for (const int team : teams) {
        paintOf(draft, team, region).ramp.clear();
        const Sprite& sprite = draft.current();
        ColourRamp ramp = completeRamp(sprite, sprite.teams().at(team), region);
        const Rgba base = sprite.teams()[team].paint(region).colour;
        for (Swatch& step : ramp)
            step = hueShifted(sprite.colourOf(step).opaque(), base, degrees);
        paintOf(draft, team, region).ramp = std::move(ramp);
    }
    Region& source = draft.teamSetup().regions.at(region);
    source.fitted = source.fitted && source.ramp.empty();
}

Result<> addRegion(Draft& draft, const std::string& name)
{
    std::vector<Region>& regions = draft.teamSetup().regions;
    if (std::ssize(regions) >= limits::regions)
        return fail(Message::tr("the limit on regions is %1").arg(limits::regions));
    regions.emplace_back();
    return renameRegion(draft, static_cast<int>(regions.size()) - 1, name);
}

Result<> renameRegion(Draft& draft, int region, const std::string& name)
{
    std::vector<Region>& regions = draft.teamSetup().regions;
    if (name.empty() ||
        (name != regions.at(region).name && std::ranges::count(regions, name, &Region::name) > 0))
        return fail(Message::tr("a region needs a name of its own"));
    regions[region].name = name;
    return {};
}

Result<> removeRegion(Draft& draft, int region)
{
    if (draft.teamSetup().regions.size() == 1)
        return fail(Message::tr("a sprite needs at least one region"));
    changeEveryTexel(draft, [&](Texel texel) {
        if (texel.mark.region == region)
            texel.mark = {};
        texel.mark.region -= texel.mark.region > region ? 1 : 0;
        return texel;
    });
    TeamSetup& setup = draft.teamSetup();
    setup.regions.erase(setup.regions.begin() + region);
    for (Team& team : setup.teams)
        if (region < std::ssize(team.paints) && team.paints.size() > 1)
            team.paints.erase(team.paints.begin() + region);
    return {};
}

} // namespace tabard
