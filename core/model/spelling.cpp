#include "core/model/spelling.h"

#include <fmt/core.h>

#include <charconv>
#include <cmath>
#include <fmt/ranges.h>
#include <utility>

namespace tabard {
namespace {

struct NamedColour {
    std::string_view name;
    std::uint32_t rgb;
};

constexpr std::array<NamedColour, 16> windowsColours{{
    {"black", 0x000000},
    {"maroon", 0x800000},
    {"green", 0x008000},
    {"olive", 0x808000},
    {"navy", 0x000080},
    {"purple", 0x800080},
    {"teal", 0x008080},
    {"silver", 0xC0C0C0},
    {"gray", 0x808080},
    {"red", 0xFF0000},
    {"lime", 0x00FF00},
    {"yellow", 0xFFFF00},
    {"blue", 0x0000FF},
    {"fuchsia", 0xFF00FF},
    {"aqua", 0x00FFFF},
    {"white", 0xFFFFFF},
}};

template <class Number>
std::optional<Number> parseWhole(std::string_view text, int base)
{
    Number number = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number, base);
    return error == std::errc() && end == text.data() + text.size() ? std::optional(number) : std::nullopt;
}

} // namespace

std::optional<Rgba> parseColour(std::string_view text)
{
    const auto* named = std::ranges::find(windowsColours, lowerCase(text), &NamedColour::name);
    if (named != windowsColours.end())
        return Rgba::hex(named->rgb);
    if (text.starts_with('#'))
        text.remove_prefix(1);
    const auto value = parseWhole<std::uint32_t>(text, 16);
    if (value && text.size() == 6)
        return Rgba::hex(*value);
    if (value && text.size() == 8)
        return Rgba::hex(*value >> 8).withAlpha(static_cast<std::uint8_t>(*value));
    return std::nullopt;
}

std::string colourText(Rgba colour)
{
    const std::string rgb = fmt::format("#{:02X}{:02X}{:02X}", colour.r, colour.g, colour.b);
    return colour.a == 255 ? rgb : fmt::format("{}{:02X}", rgb, colour.a);
}

std::optional<double> parseReal(std::string_view text)
{
    double value = 0;
    const char* const last = std::to_address(text.end());
    const auto [end, error] = std::from_chars(std::to_address(text.begin()), last, value);
    return error == std::errc() && end == last && std::isfinite(value) ? std::optional(value) : std::nullopt;
}

std::optional<int> parseInt(std::string_view text)
{
    return parseWhole<int>(text, 10);
}

std::string lowerCase(std::string_view text)
{
    std::string lower(text);
    for (char& c : lower)
        c = c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
    return lower;
}

std::vector<std::string_view> split(std::string_view text, char separator)
{
    std::vector<std::string_view> parts;
    for (std::size_t start = 0; start <= text.size();) {
        const std::size_t end = std::min(text.find(separator, start), text.size());
        std::string_view part = text.substr(start, end - start);
        part.remove_prefix(std::min(part.find_first_not_of(' '), part.size()));
        parts.push_back(part.substr(0, part.find_last_not_of(' ') + 1));
        start = end + 1;
    }
    return parts;
}

std::optional<TeamIndices> parseTeamIndices(std::string_view text)
{
    TeamIndices regions;
    std::array<bool, 256> taken{};
    for (const std::string_view region : split(text, '/')) {
        regions.emplace_back();
        for (const std::string_view run : split(region, ',')) {
            const std::vector<std::string_view> ends = split(run, '-');
            const auto first = parseWhole<std::uint8_t>(ends.front(), 10);
            const auto last = parseWhole<std::uint8_t>(ends.back(), 10);
            if (!first || !last || ends.size() > 2)
                return std::nullopt;
            for (int n = 0; n <= std::abs(*last - *first); ++n) {
                regions.back().push_back(static_cast<std::uint8_t>(*first + (*last < *first ? -n : n)));
                if (std::exchange(taken[regions.back().back()], true))
                    return std::nullopt;
            }
        }
    }
    return std::ssize(regions) <= limits::regions ? std::optional(regions) : std::nullopt;
}

std::string teamIndicesText(const TeamIndices& indices)
{
    std::vector<std::string> regions;
    for (const std::vector<std::uint8_t>& list : indices) {
        std::vector<std::string> runs;
        for (std::size_t first = 0, last = 0; first < list.size(); first = ++last) {
            while (last + 1 < list.size() && std::abs(list[last + 1] - list[last]) == 1)
                ++last;
            runs.push_back(first == last ? fmt::format("{}", list[first])
                                         : fmt::format("{}-{}", list[first], list[last]));
        }
        regions.push_back(fmt::format("{}", fmt::join(runs, ",")));
    }
    return fmt::format("{}", fmt::join(regions, "/"));
}

} // namespace tabard
