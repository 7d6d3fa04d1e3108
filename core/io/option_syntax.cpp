#include "core/io/option_syntax.h"

#include "core/model/limits.h"

namespace tabard::syntax {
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

} // namespace

Syntax<int> number(int least, int most)
{
    return {std::to_string(least) + ".." + (most == INT_MAX ? "" : std::to_string(most)),
            [=](std::string_view word) {
                const auto value = parseInt(word);
                return value >= least && value <= most ? value : std::nullopt;
            },
            [](int value) { return std::to_string(value); }};
}

Syntax<std::string> text(const char* shape)
{
    return {shape, [](std::string_view word) { return std::string(word); }, std::identity()};
}

Syntax<Path> file()
{
    return {"FILE", pathFromText, pathText};
}

Syntax<Rgba> colour()
{
    return {"RRGGBB",
            [](std::string_view word) {
                const auto value = parseColour(word);
                return value && value->a == 255 ? value : std::nullopt;
            },
            colourText};
}

Syntax<PixelFormat> format()
{
    std::vector<std::pair<std::string_view, PixelFormat>> choices(displayFormats.size());
    std::ranges::transform(displayFormats, choices.begin(),
                           [](const NamedFormat& f) { return std::pair(f.name, f.format); });
    return oneOf(choices);
}

Syntax<Target> target()
{
    std::vector<std::pair<std::string_view, Target>> choices{
        {"atlas", AtlasFlavour::Hash},       {"phaser", AtlasFlavour::Phaser},
        {"pixi", AtlasFlavour::Pixi},        {"godot", AtlasFlavour::Godot},
        {"adafruit", PictureType::Adafruit}, {"tft_espi", PictureType::TftEspi},
        {"lvgl", PictureType::Lvgl},         {"gba", PictureType::Gba}};
    for (std::size_t kind = 0; kind < exportKindNames.size(); ++kind)
        choices.emplace_back(exportKindNames[kind], static_cast<ExportKind>(kind));
    return oneOf(choices);
}

Syntax<TeamIndices> indices()
{
    return {"48-63,70", parseTeamIndices, teamIndicesText};
}

Syntax<Size> size()
{
    return {"WxH", [](std::string_view word) { return parsePair<Size>(word, "xX", 1, limits::side); },
            [](Size value) { return std::to_string(value.width) + "x" + std::to_string(value.height); }};
}

Syntax<Point> point()
{
    return {"X,Y", [](std::string_view word) { return parsePair<Point>(word, ",xX", 0, limits::side); },
            [](Point value) { return std::to_string(value.x) + "," + std::to_string(value.y); }};
}

Syntax<std::pair<std::string, std::string>> renaming()
{
    return {"OLD=NEW", parseRenaming, [](const auto& names) { return names.first + "=" + names.second; }};
}

Syntax<std::pair<std::string, Rgba>> teamColour()
{
    return {"NAME=RRGGBB", parseTeamColour,
            [](const auto& team) { return team.first + "=" + colourText(team.second); }};
}

} // namespace tabard::syntax
