#pragma once

#include "core/model/team.h"
#include "core/surface/colour.h"

#include <algorithm>
#include <array>
#include <optional>
#include <string>
#include <string_view>

// Values as files and users spell them. Nothing here depends on the locale.

namespace tabard {

/// RRGGBB or RRGGBBAA, with or without a #, or one of the 16 standard Windows colour names.
std::optional<Rgba> parseColour(std::string_view text);

/// #RRGGBB, or #RRGGBBAA if the colour is not opaque.
std::string colourText(Rgba colour);

/// The whole text as a decimal number.
std::optional<int> parseInt(std::string_view text);

/// The whole text as a finite number, with a decimal point.
std::optional<double> parseReal(std::string_view text);

/// Indices and runs of them in either direction, as in "16-19,8,255-240", with a slash before each further
/// region. None may come twice.
std::optional<TeamIndices> parseTeamIndices(std::string_view text);
std::string teamIndicesText(const TeamIndices& indices);

/// The parts between separators, without the spaces around them.
std::vector<std::string_view> split(std::string_view text, char separator);

/// Changes Latin letters only.
std::string lowerCase(std::string_view text);

/// For enums whose names are listed in their order.
template <class Enum, std::size_t Count>
std::optional<Enum> parseEnum(std::string_view text, const std::array<std::string_view, Count>& names)
{
    const auto found = std::ranges::find(names, text);
    return found == names.end() ? std::nullopt : std::optional(static_cast<Enum>(found - names.begin()));
}

template <class Enum, std::size_t Count>
std::string_view enumText(Enum value, const std::array<std::string_view, Count>& names)
{
    return names[static_cast<std::size_t>(value)];
}

/// Of teams, tags and the like.
template <class List>
std::vector<std::string> namesOf(const List& all)
{
    std::vector<std::string> names(all.size());
    std::ranges::transform(all, names.begin(), [](const auto& each) { return each.name; });
    return names;
}

} // namespace tabard
