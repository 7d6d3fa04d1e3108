#include "core/model/spelling.h"

#include <fmt/core.h>

#include <charconv>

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

} // namespace tabard
