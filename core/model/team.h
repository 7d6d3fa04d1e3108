#pragma once

#include "core/model/texel.h"

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace tabard {

/// How a masked texel and a team give a colour; see render/recolouring.h.
enum class Rule : std::uint8_t { Shade, Clan, Ramp };

/// The rules as files and the command line spell them, in the enum's order.
inline constexpr std::array<std::string_view, 3> ruleNames{"shade", "clan", "ramp"};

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

    friend bool operator==(const TeamPaint&, const TeamPaint&) = default;
};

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
    /// An exact match wins over one that differs in the case of Latin letters.
    std::optional<int> findTeam(std::string_view name) const;

    friend bool operator==(const TeamSetup&, const TeamSetup&) = default;
};

} // namespace tabard
