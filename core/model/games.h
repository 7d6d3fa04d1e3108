#pragma once

#include "core/model/team.h"
#include "core/surface/palette.h"

#include <span>

// The key colours, palettes and teams of real games.

namespace tabard {

/// For a rule that isGame().
std::vector<Team> teamsOfGame(Rule rule);

/// Wargus's players, for the ramp rule. Their steps run from light to dark.
std::vector<Team> stratagusTeams();
inline constexpr std::array<std::uint8_t, 4> stratagusIndices{208, 209, 210, 211};

/// What an OpenRA mod's rules say about its palette.
struct OpenRaMod {
    const char* teamIndices;
    std::uint8_t clear;
    /// Drawn as translucent black; the same as `clear` where it is not known.
    std::uint8_t shadow;
};
inline constexpr std::uint8_t openRaShadowAlpha = 140;
inline constexpr OpenRaMod openHv{"48-63", 255, 0};
/// Red Alert, OpenHV's three kinds of actor, Tiberian Dawn, Dune 2000 and Tiberian Sun.
inline constexpr std::array<OpenRaMod, 7> openRaMods{{{"80-95", 0, 4},
                                                      openHv,
                                                      {"32-47", 255, 0},
                                                      {"65-78", 255, 0},
                                                      {"176-191", 0, 0},
                                                      {"255-240", 0, 0},
                                                      {"16-31", 0, 0}}};

/// Wesnoth's magenta palette, from dark to light.
std::span<const Rgba> wesnothKeys();
inline constexpr Rgba wesnothPivot = Rgba::hex(0xF49AC1);
/// Whatever its alpha.
bool isWesnothKey(Rgba colour);
/// The key of the nearest level, with the colour's alpha.
Rgba wesnothKeyFor(Rgba colour);

/// The DOS palette, as NML wants it in files.
const Palette& openTtdPalette();
inline constexpr int companySteps = 8;
/// Where the first and the second company colour start in it.
inline constexpr std::array<std::uint8_t, 2> companyIndices{198, 80};
/// The colours that region 0 or 1 is drawn in, from dark to light.
std::span<const Rgba> companyRamp(int region);

/// What OpenTTD's files hold for a masked pixel. The art is openTtdColour() of that step of companyRamp().
struct CompanyShade {
    int step = 0;
    int brightness = 0;
};
/// Art that no shade gives exactly counts as the step of the nearest lightness.
CompanyShade companyShadeOf(Rgba art, int region);

} // namespace tabard
