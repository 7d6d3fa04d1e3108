#include "core/io/native_json.h"

#include "core/model/limits.h"

#include <climits>

namespace tabard {
namespace {

Json swatchJson(const Swatch& swatch)
{
    const auto* index = std::get_if<PaletteIndex>(&swatch);
    return index ? Json(static_cast<int>(*index)) : Json(colourText(std::get<Rgba>(swatch)));
}

Json paintJson(const TeamPaint& paint)
{
    Json json{{"colour", colourText(paint.colour)}};
    if (!paint.ramp.empty())
        json["ramp"] = listOf(paint.ramp, swatchJson);
    if (paint.darkest != TeamPaint{}.darkest)
        json["darkest"] = colourText(paint.darkest);
    if (paint.lightest != TeamPaint{}.lightest)
        json["lightest"] = colourText(paint.lightest);
    return json;
}

ColourRamp readRamp(const JsonField& field, int entries)
{
    ColourRamp ramp;
    for (const JsonField& step : field.items(0, limits::rampSteps)) {
        if (step.isNumber() && entries > 0)
            ramp.emplace_back(static_cast<PaletteIndex>(step.number(0, entries - 1)));
        else
            ramp.emplace_back(step.colour());
    }
    return ramp;
}

TeamPaint readPaint(const JsonField& paint, int entries)
{
    return {paint["colour"].colour(), paint.has("ramp") ? readRamp(paint["ramp"], entries) : ColourRamp(),
            paint.has("darkest") ? paint["darkest"].colour() : TeamPaint{}.darkest,
            paint.has("lightest") ? paint["lightest"].colour() : TeamPaint{}.lightest};
}

} // namespace

Json regionJson(const Region& region)
{
    // What follows the art is left out, so that edits to different cels have no line in common.
    if (region.fitted)
        return {{"name", region.name}};
    return {{"name", region.name}, {"midtone", region.midtone}, {"ramp", listOf(region.ramp, swatchJson)}};
}

Json teamJson(const Team& team)
{
    return {{"name", team.name}, {"paints", listOf(team.paints, paintJson)}};
}

std::vector<Region> readRegions(const JsonField& list, int entries)
{
    std::vector<Region> regions;
    for (const JsonField& region : list.items(1, limits::regions)) {
        if (region.has("midtone"))
            regions.push_back({region["name"].text(), readRamp(region["ramp"], entries),
                               static_cast<std::uint8_t>(region["midtone"].number(0, 255)), false});
        else
            regions.push_back({region["name"].text()});
    }
    return regions;
}

std::vector<Team> readTeams(const JsonField& list, int entries)
{
    std::vector<Team> teams;
    for (const JsonField& field : list.items(0, limits::teams)) {
        teams.push_back({field["name"].text(), {}});
        for (const JsonField& paint :
             field.has("paints") ? field["paints"].items(1, limits::regions) : std::vector{field})
            teams.back().paints.push_back(readPaint(paint, entries));
    }
    return teams;
}

Result<> checkKind(const JsonField& root, std::string_view kind, int newest)
{
    if (!root.has("format") || !root.has("kind"))
        return fail(Message::tr("it is JSON, but not a Tabard file"));
    if (const int version = root["format"].number(1, INT_MAX); version > newest)
        return fail(Message::tr("it has format version %1, from a newer Tabard; this one reads up to %2")
                        .arg(version)
                        .arg(newest));
    if (root["kind"].text() != kind)
        return fail(Message::tr("it holds a “%1”, not a “%2”").arg(root["kind"].text()).arg(kind));
    return {};
}

std::string jsonText(const Json& json, int indent, char filler)
{
    return json.dump(indent, filler, false, Json::error_handler_t::replace);
}

Bytes encodeJson(const Json& json)
{
    const std::string text = jsonText(json, 1, '\t') + '\n';
    return {text.begin(), text.end()};
}

} // namespace tabard
