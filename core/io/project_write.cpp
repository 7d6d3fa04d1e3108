#include "core/io/native_json.h"
#include "core/io/option_syntax.h"
#include "core/io/options.h"
#include "core/io/project_file.h"

#include <fmt/format.h>

namespace tabard {
namespace {

void addOptions(Json& json, const Recipe& recipe)
{
    for (const Option& option : recipeOptions()) {
        const std::vector<std::string> texts = option.given(recipe);
        if (texts.empty())
            continue;
        using enum Option::Kind;
        json[std::string(option.name)] = option.kind == Flag     ? Json(true)
                                         : option.kind == Number ? Json(parseInt(texts[0]).value_or(0))
                                         : option.kind == Text   ? Json(texts[0])
                                                                 : Json(texts);
    }
}

/// A team of one paint is short enough to type.
Json shortTeamJson(const Team& team)
{
    Json json = teamJson(team);
    if (team.paints.size() == 1) {
        const Json paint = json["paints"][0];
        json.erase("paints");
        json.update(paint);
    }
    return json;
}

Json displayJson(const DisplayMode& mode)
{
    Json json = Json::object();
    addOptions(json, {.draw = {.format = mode.format,
                               .rows = mode.rows,
                               .background = mode.background,
                               .dithering = mode.dithering}});
    if (const auto size = mode.resolution)
        json["resolution"] = syntax::size().spell(*size);
    return json;
}

Json colourJson(const LooseMask::Colour& entry)
{
    Json json{{"colour", colourText(entry.colour)}};
    if (entry.index)
        json["index"] = *entry.index;
    if (entry.mark)
        json["coverage"] = entry.mark->coverage;
    if (entry.mark && entry.mark->region != 0)
        json["region"] = entry.mark->region;
    return json;
}

Json celJson(const LooseMask::Exceptions& cel)
{
    std::string runs;
    for (const auto& [start, length, colour, mark] : cel.runs)
        runs += fmt::format("{}{},{},{},{},{},{}", runs.empty() ? "" : " ", start.x, start.y, length, colour,
                            mark.coverage, mark.region);
    return {{"layer", cel.place.layer},
            {"frame", cel.place.frame},
            {"art", fmt::format("{}", fmt::join(cel.art, ","))},
            {"runs", runs}};
}

Json assetJson(const std::pair<const Path, Asset>& entry)
{
    const Asset& asset = entry.second;
    Json json{{"file", pathText(entry.first)}};
    addOptions(json, {.source = asset.source});
    if (asset.ownTeams)
        json["own-teams"] = true;
    if (asset.regions)
        json["regions"] = listOf(*asset.regions, regionJson);
    if (asset.teams)
        json["teams"] = listOf(*asset.teams, shortTeamJson);
    if (!asset.mask.colours.empty())
        json["masked-colours"] = listOf(asset.mask.colours, colourJson);
    if (!asset.mask.cels.empty())
        json["masked-cels"] = listOf(asset.mask.cels, celJson);
    return json;
}

Json exportJson(const Recipe& recipe)
{
    const std::vector<Path>& files = recipe.source.files;
    Json json{{"source", files.size() == 1 ? Json(pathText(files[0])) : listOf(files, pathText)},
              {"output", pathText(recipe.output)}};
    addOptions(json, recipe);
    return json;
}

} // namespace

Bytes encodeProject(const Project& project)
{
    Json json{{"format", projectFormatVersion}, {"kind", "project"}};
    if (project.display)
        json["display"] = displayJson(*project.display);
    if (!project.teams.empty())
        json["teams"] = listOf(project.teams, shortTeamJson);
    json["exports"] = listOf(project.exports, exportJson);
    if (project.palette)
        json["palette"] = listOf(project.palette->colours(), colourText);
    if (!project.assets.empty())
        json["assets"] = listOf(project.assets, assetJson);
    return encodeJson(json);
}

Result<Project> changeProject(const Path& folder, const std::function<void(Project&)>& change)
{
    const Path file = projectFileIn(folder);
    auto project = stampOf(file) == Stamp::Missing ? Project{realPath(folder)} : readProject(folder);
    if (!project)
        return project;
    change(*project);
    return writeFile(file, encodeProject(*project)).map([&] { return std::move(*project); });
}

} // namespace tabard
