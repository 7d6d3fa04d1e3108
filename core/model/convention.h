#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace tabard {

/// How a game stores the team-coloured parts in files.
enum class Convention : std::uint8_t {
    None,
    Clan,
    Ramp,
    Wesnoth,
    Widelands,
    OpenRa,
    OpenTtd,
    Stratagus,
    Mask
};
inline constexpr std::array<std::string_view, 9> conventionNames{
    "none", "clan", "ramp", "wesnoth", "widelands", "openra", "openttd", "stratagus", "mask"};

/// Whether palette indices mark the team.
constexpr bool usesIndices(Convention convention)
{
    return convention == Convention::Ramp || convention == Convention::OpenRa ||
           convention == Convention::OpenTtd || convention == Convention::Stratagus;
}

/// Whether a second picture does, or may.
constexpr bool usesMaskFile(Convention convention)
{
    return convention == Convention::Clan || convention == Convention::Widelands ||
           convention == Convention::OpenTtd || convention == Convention::Mask;
}

/// Whether clear pixels may be a colour key. The other games have alpha, or an index of their own.
constexpr bool mayBeKeyed(Convention convention)
{
    return convention <= Convention::Ramp || convention == Convention::Stratagus;
}

} // namespace tabard
