#include "core/model/games.h"
#include "core/model/spelling.h"
#include "core/render/device_colours.h"
#include "core/render/suggestion.h"
#include "core/render/survey.h"
#include "core/surface/game_colour.h"

namespace tabard {
namespace {

using Shade = TexelMap<Survey::Use>::Entry;

/// The texels that take the team and are at least half masked, commonest first.
std::vector<Shade> teamShades(const Survey& survey)
{
    std::vector<Shade> shades;
    std::ranges::copy_if(survey.uses.entries(), std::back_inserter(shades), [&](const Shade& shade) {
        return shade.texel.mark.solid() && survey.sprite->takesTeam(shade.texel.mark);
    });
    std::ranges::sort(shades, {},
                      [](const Shade& shade) { return std::pair(-shade.value.count, shade.texel.id()); });
    return shades;
}

bool checkDarkness(const Sprite& sprite, const std::vector<Shade>& shades, std::vector<Problem>& problems)
{
    // Shadows may be black, as long as a tenth of the area shows the team.
    constexpr int darkest = 80;
    const Rule rule = sprite.teamSetup->rule;
    std::int64_t all = 0;
    std::int64_t bright = 0;
    for (const auto& [texel, use] : shades) {
        const Rgba art = sprite.colourOf(texel);
        const int level = rule == Rule::OpenRa     ? brightestChannel(art)
                          : rule == Rule::Multiply ? std::min({art.r, art.g, art.b})
                                                   : art.luma();
        all += use.count;
        bright += level >= darkest ? use.count : 0;
    }
    if (!darkens(rule) || 10 * bright >= all)
        return false;
    problems.push_back(
        {Check::TooDark,
         Message::tr("The masked art is too dark for this rule, so teams come out nearly black."),
         shades[0].value.first,
         {},
         Fix{Message::tr("Repaint It"), fixes::Repaint{}}});
    return true;
}

void checkLikeness(const Survey& survey, std::span<const Shade> shades, std::vector<Problem>& problems)
{
    constexpr double leastDistance = 0.06;
    const TeamSetup& setup = *survey.sprite->teamSetup;
    std::vector<std::vector<Rgba>> looks;
    for (int team = 0; team < std::ssize(setup.teams); ++team) {
        Recolouring colours(*survey.sprite, team);
        looks.emplace_back(shades.size());
        std::ranges::transform(shades, looks.back().begin(), [&](const Shade& shade) {
            return colours.colourOf({shade.texel.value, TeamMark::full(shade.texel.mark.region)});
        });
    }
    const auto alike = [&](int x, int y) {
        // One region that is plainly different on the whole is enough.
        std::array<double, limits::regions> surplus{};
        for (std::size_t n = 0; n < shades.size(); ++n)
            surplus[shades[n].texel.mark.region] +=
                static_cast<double>(shades[n].value.count) *
                (apparentDistance(survey.options.vision, looks[x][n], looks[y][n]) - leastDistance);
        return std::ranges::max(surplus) <= 0;
    };
    // The artist cannot change a game's own teams.
    const std::vector<Team> games = isGame(setup.rule) ? teamsOfGame(setup.rule) : stratagusTeams();
    const auto settled = [&](int team) { return std::ranges::count(games, setup.teams[team]) > 0; };
    for (int team = 1; team < std::ssize(looks); ++team) {
        for (int other = 0; other < team; ++other) {
            if (!alike(team, other) || (settled(team) && settled(other)))
                continue;
            const int changed = settled(team) ? other : team;
            const Team better = suggestTeam(setup);
            const bool renamed = isNamedAfterAColour(setup.teams[changed]) && !setup.findTeam(better.name);
            problems.push_back(
                {Check::TeamsAlike,
                 Message::tr("The teams “%1” and “%2” are hard to tell apart.")
                     .arg(setup.teams[other].name)
                     .arg(setup.teams[team].name),
                 {},
                 changed,
                 Fix{Message::tr("Recolour One"),
                     fixes::RecolourTeam{changed, 0, better.paint(0).colour, renamed ? better.name : ""}}});
            break;
        }
    }
}

std::optional<Fix> partShades(const Sprite& sprite, DeviceColours& colours, const Survey::Touch& pair,
                              int team)
{
    const int region = pair.lighter.mark.region;
    const TeamPaint& paint = sprite.teams()[team].paint(region);
    if (sprite.teamSetup->rule == Rule::Ramp && !paint.ramp.empty())
        return Fix{Message::tr("Shade the Team Afresh"), fixes::RecolourTeam{team, region, paint.colour}};
    const Rgba from = sprite.colourOf(pair.lighter);
    for (int share = 8; share <= 96 && !sprite.indexed(); share += 8) {
        const Texel lighter{mix(from, Rgba::grey(255), static_cast<std::uint8_t>(share)), pair.lighter.mark};
        bool apart = true;
        for (int each = 0; each < std::ssize(sprite.teams()); ++each)
            apart = apart && colours.pixelOf(lighter, each) != colours.pixelOf(pair.darker, each);
        if (apart)
            return Fix{Message::tr("Lighten One"), fixes::ReplaceColour{from, lighter.value, true}};
    }
    return std::nullopt;
}

void checkMerging(const Survey& survey, DeviceColours& colours, std::vector<Problem>& problems)
{
    constexpr double plainlyApart = 0.04;
    constexpr int mostListed = 8;
    const Sprite& sprite = *survey.sprite;
    int listed = 0;
    for (const auto& [ids, pair] : survey.touching) {
        const Rgba darker = sprite.colourOf(pair.darker);
        const Rgba lighter = sprite.colourOf(pair.lighter);
        if (listed == mostListed || apparentDistance(Vision::Full, darker, lighter) < plainlyApart)
            continue;
        std::vector<int> teams;
        for (int team = 0; team < std::ssize(sprite.teams()); ++team)
            if (colours.pixelOf(pair.darker, team) == colours.pixelOf(pair.lighter, team))
                teams.push_back(team);
        if (teams.empty())
            continue;
        ++listed;
        Message text =
            teams.size() == 1
                ? Message::tr("The shades %1 and %2 become one for the team “%3”.")
                : Message::tr("The shades %1 and %2 become one for the team “%3”, and for others: %4.");
        problems.push_back({Check::MergedShades,
                            std::move(text)
                                .arg(colourText(darker))
                                .arg(colourText(lighter))
                                .arg(sprite.teams()[teams[0]].name)
                                .arg(teams.size() - 1),
                            pair.spot, teams[0], partShades(sprite, colours, pair, teams[0])});
    }
}

} // namespace

void checkTeams(const Survey& survey, std::vector<Problem>& problems)
{
    // More shades than these are painted, and nobody counts them.
    constexpr std::size_t mostShadesOfPixelArt = 48;
    constexpr int shadesCompared = 6;
    DeviceColours colours(survey.sprite, survey.options.format);
    if (colours.palette() && colours.palette()->lossy())
        problems.push_back(
            {Check::PaletteOverflow,
             Message::tr("The art and teams need more than 256 colours, so similar ones are merged."),
             {},
             {},
             {}});

    const std::vector<Shade> shades = teamShades(survey);
    if (shades.empty() || checkDarkness(*survey.sprite, shades, problems))
        return;
    std::vector<Shade> commonest;
    std::array<int, limits::regions> taken{};
    std::ranges::copy_if(shades, std::back_inserter(commonest), [&](const Shade& shade) {
        return taken[shade.texel.mark.region]++ < shadesCompared;
    });
    checkLikeness(survey, commonest, problems);
    if (shades.size() <= mostShadesOfPixelArt)
        checkMerging(survey, colours, problems);
}

} // namespace tabard
