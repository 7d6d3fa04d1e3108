#include "core/render/suggestion.h"

#include "core/render/vision.h"
#include "core/surface/oklab.h"
#include "core/surface/team_colour.h"

#include <algorithm>
#include <cmath>

namespace tabard {
namespace {

/// The plainest come first, and are preferred among equals.
std::vector<Team> candidates()
{
    std::vector<Team> teams;
    for (const auto& [name, rgb] : std::initializer_list<std::pair<const char*, std::uint32_t>>{
             {"red", 0xD42A2A},     {"blue", 0x2F5FE0},   {"yellow", 0xF7D724}, {"green", 0x2FA860},
             {"purple", 0x6C2A9C},  {"orange", 0xF5861F}, {"white", 0xECECE8},  {"black", 0x33343B},
             {"sky", 0x62BEF7},     {"pink", 0xF58CC0},   {"teal", 0x17A3A0},   {"brown", 0x7A4B2A},
             {"lime", 0x9CDC30},    {"navy", 0x1F2C84},   {"maroon", 0x7E1830}, {"mint", 0x72EBC4},
             {"magenta", 0xD02CA8}, {"forest", 0x1F6030}, {"lilac", 0xA68CF0},  {"olive", 0x8C8C24},
             {"grey", 0x8E929A},    {"sand", 0xD9B982}})
        teams.push_back(Team::plain(name, Rgba::hex(rgb)));
    return teams;
}

using Looks = std::array<Oklab, visionNames.size()>;

Looks looksOf(const Team& team)
{
    // The shade rule draws black and white teams a little inwards.
    const Rgba own = team.paint(0).colour;
    const Rgba shown = shadeColour(own, lightness(own), own);
    Looks looks;
    for (std::size_t vision = 0; vision < looks.size(); ++vision)
        looks[vision] = toOklab(seenWith(static_cast<Vision>(vision), shown));
    return looks;
}

/// For whoever finds them most alike. Full vision is asked for a wider gap, and lightness counts for less
/// than hue, since the art's own shading hides it.
double gapBetween(const Looks& x, const Looks& y)
{
    constexpr double shareOfLightness = 0.7;
    constexpr double fullVisionNeeds = 1.6;
    double least = 1;
    for (std::size_t vision = 0; vision < x.size(); ++vision) {
        const double gap = std::hypot(shareOfLightness * (x[vision].l - y[vision].l),
                                      x[vision].a - y[vision].a, x[vision].b - y[vision].b);
        least = std::min(least, vision == 0 ? gap / fullVisionNeeds : gap);
    }
    return least;
}

/// Tries every set that could beat the best so far.
struct Search {
    std::vector<std::vector<double>> gaps;
    std::size_t wanted = 0;
    std::vector<std::size_t> chosen;
    std::vector<std::size_t> best;
    double bestGap = 0;

    void extend(std::size_t from, double gap)
    {
        if (chosen.size() == wanted) {
            best = chosen;
            // A set of stranger colours must be clearly better.
            bestGap = gap * 1.05;
            return;
        }
        // Players expect red and blue to be first.
        const std::size_t last = chosen.size() < 2 ? from : gaps.size() + chosen.size() - wanted;
        for (std::size_t next = from; next <= last; ++next) {
            double least = gap;
            for (const std::size_t other : chosen)
                least = std::min(least, gaps[next][other]);
            if (least > bestGap) {
                chosen.push_back(next);
                extend(next + 1, least);
                chosen.pop_back();
            }
        }
    }
};

} // namespace

std::vector<Team> suggestTeams(int count)
{
    const std::vector<Team> all = candidates();
    std::vector<Looks> looks(all.size());
    std::ranges::transform(all, looks.begin(), looksOf);
    Search search{.wanted = static_cast<std::size_t>(std::clamp(count, 1, mostSuggestedTeams))};
    for (const Looks& one : looks) {
        search.gaps.emplace_back(looks.size());
        std::ranges::transform(looks, search.gaps.back().begin(),
                               [&](const Looks& other) { return gapBetween(one, other); });
    }
    // Past this, gaps are as plain as they need be, and the usual colours are better.
    constexpr double plainGap = 0.13;
    search.extend(0, plainGap);
    std::vector<Team> teams(search.best.size());
    std::ranges::transform(search.best, teams.begin(), [&](std::size_t n) { return all[n]; });
    return teams;
}

Team suggestTeam(const TeamSetup& setup)
{
    std::vector<Team> all = candidates();
    if (setup.rule == Rule::Clan) {
        all = TeamSetup::startingWith(Rule::Clan).teams;
        all.push_back(Team::plain("white", Rgba::grey(255)));
    }
    return std::ranges::max(all, {}, [&](const Team& candidate) {
        double least = 1;
        for (const Team& team : setup.teams)
            least = std::min(least, gapBetween(looksOf(candidate), looksOf(team)));
        return least;
    });
}

bool isNamedAfterAColour(const Team& team)
{
    return std::ranges::count(candidates(), team.name, &Team::name) > 0;
}

} // namespace tabard
