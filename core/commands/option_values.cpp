#include "core/commands/option_values.h"

#include "core/model/limits.h"
#include "core/model/spelling.h"

namespace tabard {
namespace {

template <class Pair>
std::optional<Pair> parsePair(std::string_view text, std::string_view separators, int least, int most)
{
    const std::size_t split = text.find_first_of(separators);
    const auto first = parseInt(text.substr(0, split));
    const auto second = split == std::string_view::npos ? first : parseInt(text.substr(split + 1));
    if (!first || !second || std::min(*first, *second) < least || std::max(*first, *second) > most)
        return std::nullopt;
    return Pair{*first, *second};
}

} // namespace

std::optional<Size> parseSize(std::string_view text)
{
    return parsePair<Size>(text, "xX", 1, limits::side);
}

std::optional<Point> parsePoint(std::string_view text)
{
    return parsePair<Point>(text, ",xX", 0, limits::side);
}

std::optional<std::pair<std::string, std::string>> parseRenaming(std::string_view text)
{
    const std::size_t split = text.rfind('=');
    if (split == std::string_view::npos)
        return std::nullopt;
    return std::pair{std::string(text.substr(0, split)), std::string(text.substr(split + 1))};
}

std::optional<std::pair<std::string, Rgba>> parseTeamColour(std::string_view text)
{
    const auto parts = parseRenaming(text);
    const auto colour = parts ? parseColour(parts->second) : std::nullopt;
    if (!parts || !colour)
        return std::nullopt;
    return std::pair{parts->first, *colour};
}

} // namespace tabard
