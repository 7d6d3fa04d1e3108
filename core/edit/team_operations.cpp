#include "core/edit/team_operations.h"

#include "core/model/limits.h"
#include "core/render/recolouring.h"
#include "core/render/region_fit.h"

#include <climits>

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
    paintOf(draft, team, region) = {colour.opaque(), {}};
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
    const bool untouched = setup.teams == TeamSetup::startingWith(setup.rule).teams;
    setup.rule = rule;
    if (untouched)
        useUsualTeams(draft);
}

void useUsualTeams(Draft& draft)
{
    TeamSetup& setup = draft.teamSetup();
    setup.teams = TeamSetup::startingWith(setup.rule).teams;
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

Rgba suggestTeamColour(const TeamSetup& setup)
{
    std::vector<Rgba> candidates;
    for (const Team& team : TeamSetup::startingWith(setup.rule).teams)
        candidates.push_back(team.paint(0).colour);
    if (setup.rule == Rule::Clan)
        candidates.push_back(Rgba::grey(255));
    else
        for (const std::uint32_t rgb :
             {0x27B8B0, 0xF08CB8, 0x7A4B2A, 0xA4D838, 0x7CC0F4, 0x1F2C78, 0x781830, 0x8A8F98})
            candidates.push_back(Rgba::hex(rgb));

    return *std::ranges::max_element(candidates, {}, [&](Rgba candidate) {
        int nearest = INT_MAX;
        for (const Team& team : setup.teams)
            nearest = std::min(nearest, colourDistance(candidate, team.paint(0).colour));
        return nearest;
    });
}

} // namespace tabard
