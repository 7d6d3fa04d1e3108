#include "core/io/native_json.h"
#include "core/io/option_syntax.h"
#include "core/io/options.h"
#include "core/io/project_file.h"
#include "core/model/limits.h"
#include <set>

namespace tabard {
namespace {

using Section = Option::Section;
using Keys = std::initializer_list<std::string_view>;

/// Windows users type backslashes.
Path portable(const Path& path)
{
    std::string text = pathText(path);
    std::ranges::replace(text, '\\', '/');
    return pathFromText(text).lexically_normal();
}

template <class Parse>
void parseField(const JsonField& field, const std::string& shape, const Parse& parse)
{
    if (!parse(field.isNumber() ? std::to_string(field.number(INT_MIN, INT_MAX)) : field.text()))
        field.reject(Message::tr("it must be %1").arg(shape));
}

/// Reads each key that is not one of `others` as an option, if `takes(option)`.
template <class Takes>
Recipe readOptions(const JsonField& object, Keys others, const Takes& takes)
{
    Recipe recipe;
    for (const std::string& key : object.keys()) {
        if (std::ranges::count(others, key) > 0)
            continue;
        const JsonField field = object[key.c_str()];
        const auto option = std::ranges::find(recipeOptions(), key, &Option::name);
        if (option == recipeOptions().end() || !takes(*option))
            field.reject(Message::tr("no such key belongs there"));
        if (option->kind == Option::Kind::Flag) {
            if (field.flag())
                option->set(recipe, {});
            continue;
        }
        for (const JsonField& value :
             option->kind == Option::Kind::List ? field.oneOrMore() : std::vector{field})
            parseField(value, option->shape,
                       [&](std::string_view text) { return option->set(recipe, text); });
    }
    return recipe;
}

void checkKeys(const JsonField& object, Keys known)
{
    readOptions(object, known, [](const Option&) { return false; });
}

DisplayMode readDisplay(const JsonField& field)
{
    const DrawOptions draw = readOptions(field, {"resolution"}, [](const Option& option) {
                                 return option.section == Section::Drawing && option.name != "team" &&
                                        option.name != "tag" && option.name != "scale" &&
                                        option.name != "no-objects";
                             }).draw;
    DisplayMode mode{draw.format.value_or(formats::argb8888), draw.rows, {}, draw.background, draw.dithering};
    if (field.has("resolution"))
        parseField(field["resolution"], syntax::size().shape, [&](std::string_view text) {
            mode.resolution = syntax::size().parse(text);
            return mode.resolution.has_value();
        });
    return mode;
}

TeamMark markOf(int coverage, int region)
{
    return {static_cast<std::uint8_t>(coverage), static_cast<std::uint8_t>(coverage > 0 ? region : 0)};
}

std::vector<LooseMask::Run> readRuns(const JsonField& field, int colours)
{
    const std::array most{limits::side, limits::side, limits::side, colours - 1, 255, limits::regions - 1};
    std::vector<LooseMask::Run> runs;
    for (const std::string_view run : split(field.text(), ' ')) {
        const std::vector<std::string_view> words = split(run, ',');
        std::array<int, most.size()> n{};
        for (std::size_t i = 0; i < n.size(); ++i) {
            n[i] = words.size() == n.size() ? parseInt(words[i]).value_or(-1) : -1;
            if (n[i] < 0 || n[i] > most[i])
                field.reject(Message::tr("“%1” is not a known value").arg(run));
        }
        runs.push_back({{n[0], n[1]}, n[2], n[3], markOf(n[4], n[5])});
    }
    return runs;
}

LooseMask::Fingerprint readFingerprint(const JsonField& field)
{
    LooseMask::Fingerprint bands{};
    const std::vector<std::string_view> words = split(field.text(), ',');
    for (std::size_t n = 0; n < std::min(words.size(), bands.size()); ++n)
        bands[n] = static_cast<std::uint16_t>(parseInt(words[n]).value_or(0));
    return bands;
}

LooseMask readMask(const JsonField& asset)
{
    LooseMask mask;
    for (const JsonField& field : asset.optionalItems("masked-colours", INT_MAX)) {
        checkKeys(field, {"colour", "index", "coverage", "region"});
        LooseMask::Colour& entry = mask.colours.emplace_back();
        entry.colour = field["colour"].colour();
        if (field.has("index"))
            entry.index = field["index"].number(0, Palette::capacity - 1);
        if (field.has("coverage"))
            entry.mark = markOf(field["coverage"].number(0, 255),
                                field.has("region") ? field["region"].number(0, limits::regions - 1) : 0);
    }
    for (const JsonField& cel : asset.optionalItems("masked-cels", INT_MAX)) {
        checkKeys(cel, {"layer", "frame", "art", "runs"});
        mask.cels.push_back(
            {{cel["layer"].number(0, limits::layers - 1), cel["frame"].number(0, limits::frames - 1)},
             readFingerprint(cel["art"]),
             readRuns(cel["runs"], static_cast<int>(mask.colours.size()))});
    }
    return mask;
}

std::vector<Team> readNamedTeams(const JsonField& list, int entries)
{
    std::set<std::string> names;
    for (const JsonField& team : list.items(0, limits::teams)) {
        checkKeys(team, {"name", "paints", "colour", "ramp", "darkest", "lightest"});
        if (!names.insert(team["name"].text()).second)
            team["name"].reject(Message::tr("it is listed twice"));
    }
    return readTeams(list, entries);
}

Asset readAsset(const JsonField& field)
{
    Asset asset{readOptions(field, {"file", "regions", "teams", "own-teams", "masked-colours", "masked-cels"},
                            [](const Option& option) { return option.section <= Section::Editing; })
                    .source};
    asset.source.changePaths(portable);
    if (const auto usable = checkUsage(asset.source, false); !usable)
        field.reject(usable.error().cause);
    if (field.has("regions"))
        asset.regions = readRegions(field["regions"], Palette::capacity);
    if (field.has("teams"))
        asset.teams = readNamedTeams(field["teams"], Palette::capacity);
    asset.mask = readMask(field);
    asset.ownTeams = field.has("own-teams") && field["own-teams"].flag();
    return asset;
}

Recipe readExport(const JsonField& field, const std::optional<DisplayMode>& display)
{
    Recipe recipe = readOptions(field, {"source", "output"}, [](const Option&) { return true; });
    for (const JsonField& file : field["source"].oneOrMore())
        recipe.source.files.push_back(pathFromText(file.text()));
    recipe.output = pathFromText(field["output"].text());
    recipe.changePaths(portable);
    std::string output = field["output"].text();
    for (std::size_t at = output.find(eachName); at != std::string::npos; at = output.find(eachName))
        output.erase(at, eachName.size());
    if (output.starts_with('~') || output.find_first_of("{}*") != std::string::npos)
        field["output"].reject(Message::tr(
            "only {name} stands for anything there; teams and tags are added to the name by themselves"));
    // Given at their usual values, these would look as if they were left to the display.
    if (display && takesDisplay(recipe) &&
        (field.has("pitch-align") || field.has("pitch-pad") || field.has("dither")))
        recipe.draw.format = display->format;
    if (const auto usable = checkUsage(recipe); !usable)
        field.reject(usable.error().cause);
    return recipe;
}

Result<Project> readRoot(const JsonField& root)
{
    // One that is typed by hand may leave these out.
    if (root.has("format") || root.has("kind"))
        if (const auto known = checkKind(root, "project", projectFormatVersion); !known)
            return fail(known);
    checkKeys(root, {"format", "kind", "teams", "palette", "display", "assets", "exports"});

    Project project;
    if (root.has("teams"))
        project.teams = readNamedTeams(root["teams"], 0);
    if (root.has("palette")) {
        Palette palette;
        for (const JsonField& colour : root["palette"].items(2, Palette::capacity))
            palette.append(colour.colour());
        project.palette = std::make_shared<const Palette>(palette);
    }
    if (root.has("display"))
        project.display = readDisplay(root["display"]);
    for (const JsonField& field : root.optionalItems("assets", INT_MAX))
        if (!project.assets.emplace(portable(pathFromText(field["file"].text())), readAsset(field)).second)
            field["file"].reject(Message::tr("it is listed twice"));
    for (const JsonField& field : root.optionalItems("exports", INT_MAX))
        project.exports.push_back(readExport(field, project.display));
    return project;
}

} // namespace

bool takesDisplay(const Recipe& recipe)
{
    return !recipe.draw.format &&
           (extensionOf(recipe.output) == ".bmp" || extensionOf(recipe.output) == ".raw");
}

std::optional<Path> findProject(const Path& folder)
{
    for (Path place = realPath(folder);; place = place.parent_path()) {
        if (stampOf(projectFileIn(place)) != Stamp::Missing)
            return place;
        if (place == place.parent_path())
            return std::nullopt;
    }
}

Result<Project> readProject(const Path& folder)
{
    const Path file = projectFileIn(folder);
    auto project = withinMemory([&] {
        return readFile(file).and_then([](const Bytes& bytes) {
            auto read = readJson<Project>(bytes, readRoot);
            if (const auto key = read ? repeatedKey(bytes) : std::nullopt)
                read =
                    fail(Message::tr("“%1” is wrong").arg(*key).because(Message::tr("it is listed twice")));
            return read;
        });
    });
    if (!project)
        return fail(project, pathText(file));
    project->folder = realPath(folder);
    return project;
}

Result<ProjectPtr> readProjectOf(const Path& file)
{
    const std::optional<Path> folder = findProject(file.parent_path());
    if (!folder)
        return nullptr;
    return readProject(*folder).map(
        [](Project project) { return std::make_shared<const Project>(std::move(project)); });
}

} // namespace tabard
