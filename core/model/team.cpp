#include "core/model/team.h"

#include "core/model/games.h"
#include "core/model/spelling.h"

namespace tabard {

TeamSetup TeamSetup::startingWith(Rule rule)
{
    const auto team = [](const char* name, std::uint32_t rgb) { return Team::plain(name, Rgba::hex(rgb)); };
    TeamSetup setup{.rule = rule};
    if (isGame(rule))
        setup.teams = teamsOfGame(rule);
    else if (rule == Rule::Clan)
        setup.teams = {team("red", 0xFF0000),    team("green", 0x00FF00),   team("blue", 0x0000FF),
                       team("yellow", 0xFFFF00), team("fuchsia", 0xFF00FF), team("aqua", 0x00FFFF)};
    else
        setup.teams = {team("red", 0xC93535),    team("blue", 0x3565D0),   team("green", 0x3C9A46),
                       team("yellow", 0xF0C929), team("purple", 0x8E48C0), team("orange", 0xEB7A24),
                       team("white", 0xE8E8E4),  team("black", 0x33343B)};
    return setup;
}

std::optional<int> TeamSetup::findTeam(std::string_view name) const
{
    auto found = std::ranges::find(teams, name, &Team::name);
    if (found == teams.end())
        found =
            std::ranges::find(teams, lowerCase(name), [](const Team& team) { return lowerCase(team.name); });
    return found == teams.end() ? std::nullopt : std::optional(static_cast<int>(found - teams.begin()));
}

std::string TeamSetup::nextRegionName() const
{
    constexpr std::array names{"secondary", "skin", "hair", "primary"};
    return std::ranges::min(
        names, {}, [this](const char* name) { return std::ranges::count(regions, name, &Region::name); });
}

std::optional<std::variant<int, Rgba>> TeamSetup::resolve(std::string_view text) const
{
    if (const auto named = findTeam(text))
        return *named;
    if (const auto colour = parseColour(text))
        return colour->opaque();
    if (const auto number = parseInt(text); number && *number >= 0 && *number < std::ssize(teams))
        return *number;
    return std::nullopt;
}

} // namespace tabard
