#pragma once

#include "core/model/limits.h"
#include "core/model/texel.h"

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace tabard {

/// How a masked texel and a team give a colour; see render/recolouring.h.
enum class Rule : std::uint8_t { Shade, Clan, Ramp, Multiply, Wesnoth, Widelands, OpenRa, OpenTtd };

/// The rules as files and the command line spell them, in the enum's order.
inline constexpr std::array<std::string_view, 8> ruleNames{"shade",   "clan",      "ramp",   "multiply",
                                                           "wesnoth", "widelands", "openra", "openttd"};

/// Whether the rule is a real game's.
constexpr bool isGame(Rule rule)
{
    return rule >= Rule::Wesnoth;
}

/// Whether the rule only darkens the team's colour, so that it needs pale art.
constexpr bool darkens(Rule rule)
{
    return rule == Rule::Clan || rule == Rule::Multiply || rule == Rule::Widelands || rule == Rule::OpenRa;
}

/// How many regions the rule recolours; any after those stay as drawn.
constexpr int regionsUnder(Rule rule)
{
    return rule == Rule::OpenTtd ? 2 : isGame(rule) ? 1 : limits::regions;
}

using ColourRamp = std::vector<Swatch>;

/// A part of the sprite that each team colours separately.
struct Region {
    std::string name;
    /// The colours that the region is drawn in, for the ramp rule.
    ColourRamp ramp;
    /// The lightness of the art that becomes a team's own colour.
    std::uint8_t midtone = 150;
    /// Whether the ramp and midtone follow the masked art as it is edited.
    bool fitted = true;

    friend bool operator==(const Region&, const Region&) = default;
};

/// What a team puts in one region.
struct TeamPaint {
    Rgba colour;
    /// Step k replaces step k of the region's ramp. Steps that are missing are shaded from the colour.
    ColourRamp ramp;
    /// The ends of the range, for Wesnoth's rule.
    Rgba darkest = Rgba::grey(0);
    Rgba lightest = Rgba::grey(255);

    friend bool operator==(const TeamPaint&, const TeamPaint&) = default;
};

/// Palette entries that take the team's colour: a list for each region, in the order of its ramp.
using TeamIndices = std::vector<std::vector<std::uint8_t>>;

struct Team {
    std::string name;
    /// By region; never empty.
    std::vector<TeamPaint> paints;

    static Team plain(std::string name, Rgba colour) { return {std::move(name), {{colour, {}}}}; }

    /// A region with no paint of its own takes the first.
    const TeamPaint& paint(int region) const { return paints[region < std::ssize(paints) ? region : 0]; }
    friend bool operator==(const Team&, const Team&) = default;
};

struct TeamSetup {
    Rule rule = Rule::Shade;
    /// One to four.
    std::vector<Region> regions{{"primary"}};
    std::vector<Team> teams;

    /// The rule's usual teams.
    static TeamSetup startingWith(Rule rule);

    /// A region that the sprite does not define counts as the first.
    const Region& region(int number) const { return regions[number < std::ssize(regions) ? number : 0]; }
    /// The first usual name that no region has.
    std::string nextRegionName() const;

    /// An exact match wins over one that differs in the case of Latin letters.
    std::optional<int> findTeam(std::string_view name) const;

    /// What a user means: a team by its name or its number from 0, or else any opaque colour.
    std::optional<std::variant<int, Rgba>> resolve(std::string_view text) const;

    friend bool operator==(const TeamSetup&, const TeamSetup&) = default;
};

} // namespace tabard
