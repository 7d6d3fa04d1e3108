#include "core/commands/command_line.h"

#include "core/commands/option_values.h"
#include "core/commands/verbs.h"
#include "core/commands/version.h"
#include "core/io/palette_file.h"
#include "core/io/sprite_file.h"
#include "core/model/limits.h"
#include "core/model/spelling.h"
#include "core/render/suggestion.h"
#include "core/surface/instruction_set.h"

#include <CLI/CLI.hpp>

#include <climits>

namespace tabard {
namespace {

/// How an option's value is written, and how to read it.
template <class Value>
struct Syntax {
    std::string shape;
    std::function<std::optional<Value>(std::string_view)> parse;
};

Syntax<int> number(int least, int most = INT_MAX)
{
    return {std::to_string(least) + ".." + (most == INT_MAX ? "" : std::to_string(most)),
            [=](std::string_view text) {
                const auto value = parseInt(text);
                return value >= least && value <= most ? value : std::nullopt;
            }};
}

template <class Value>
Syntax<Value> oneOf(const std::vector<std::pair<std::string_view, Value>>& choices)
{
    std::string shape;
    for (const auto& choice : choices)
        shape += (shape.empty() ? "" : "|") + std::string(choice.first);
    return {shape, [=](std::string_view text) {
                const auto found =
                    std::ranges::find(choices, lowerCase(text), &std::pair<std::string_view, Value>::first);
                return found == choices.end() ? std::nullopt : std::optional(found->second);
            }};
}

template <class Enum, std::size_t Count>
Syntax<Enum> oneOf(const std::array<std::string_view, Count>& names)
{
    std::vector<std::pair<std::string_view, Enum>> choices(Count);
    for (std::size_t i = 0; i < Count; ++i)
        choices[i] = {names[i], static_cast<Enum>(i)};
    return oneOf(choices);
}

Syntax<PixelFormat> formatName()
{
    std::vector<std::pair<std::string_view, PixelFormat>> choices(displayFormats.size());
    std::ranges::transform(displayFormats, choices.begin(),
                           [](const NamedFormat& f) { return std::pair(f.name, f.format); });
    return oneOf(choices);
}

Syntax<Rgba> colour()
{
    return {"RRGGBB", [](std::string_view text) {
                const auto value = parseColour(text);
                return value && value->a == 255 ? value : std::nullopt;
            }};
}

Syntax<TeamIndices> indexList()
{
    return {"48-63,70", parseTeamIndices};
}

Syntax<std::string> anyText(const char* shape)
{
    return {shape, [](std::string_view text) { return std::string(text); }};
}

/// Adds options to one verb under one heading of its help. An option whose target is a list may be repeated.
struct OptionGroup {
    CLI::App& verb;
    std::string heading;

    template <class Target, class Value>
    CLI::Option* add(const std::string& name, Target& target, const Syntax<Value>& syntax,
                     const std::string& help) const
    {
        constexpr bool repeats = std::is_same_v<Target, std::vector<Value>>;
        const auto store = [&target, syntax, name](const CLI::results_t& texts) {
            for (const std::string& text : texts) {
                const std::optional<Value> value = syntax.parse(text);
                if (!value)
                    throw CLI::ValidationError(name, "expected " + syntax.shape + ", not “" + text + "”");
                if constexpr (repeats)
                    target.push_back(*value);
                else if constexpr (std::is_same_v<Target, Value>)
                    target = *value;
                else
                    target = value;
            }
            return true;
        };
        return verb.add_option(name, CLI::callback_t(store), help)
            ->type_name(syntax.shape)
            ->multi_option_policy(repeats ? CLI::MultiOptionPolicy::TakeAll : CLI::MultiOptionPolicy::Throw)
            ->group(heading);
    }

    CLI::Option* flag(const std::string& name, bool& target, const std::string& help) const
    {
        return verb.add_flag_callback(name, [&target] { target = true; }, help)->group(heading);
    }
};

void addSource(CLI::App& verb, Source& source, bool several)
{
    CLI::Option* files = OptionGroup{verb, "Input"}.add(
        "FILE", source.files, Syntax<Path>{"", pathFromText},
        several ? "A .tabard, Aseprite, PNG, BMP, GIF or palette file; several pictures become frames"
                : "A .tabard, Aseprite, PNG, BMP or GIF file");
    files->required()->expected(1, several ? -1 : 1)->allow_extra_args(several);

    ReadOptions& read = source.read;
    const OptionGroup reading{verb, "Reading a picture"};
    CLI::Option* frames =
        reading.add("--frames", read.frames, number(1, limits::frames), "Cut a strip into this many frames");
    reading.add("--cell", read.cell, Syntax<Size>{"WxH", parseSize}, "Cut a sheet into cells of this size")
        ->excludes(frames);
    reading.add("--offset", read.offset, Syntax<Point>{"X,Y", parsePoint}, "Where the first cell starts");
    reading.add("--spacing", read.spacing, Syntax<Point>{"X,Y", parsePoint}, "The gap between cells");
    reading.flag("--guess", read.guess,
                 "Take the grid, the key and the convention from the files, unless given");
    reading.add("--key", read.key, colour(), "This colour is transparent");
    reading.flag("--skip-empty", read.skipEmpty, "Leave out cells with nothing in them");
    reading.flag("--tag-rows", read.tagRows, "Make each row of the sheet a tag");
    reading.add("--from", read.from, oneOf<Convention>(conventionNames),
                "How the files mark the team's parts");
    reading.add("--mask", read.mask, Syntax<Path>{"FILE", pathFromText},
                "The mask, if it is not NAME_mask or NAME_pc");
    reading.add("--palette", read.palette, Syntax<Path>{"FILE", pathFromText},
                "The colours that the picture's indices mean");
    reading.add("--team-indices", read.teamIndices, indexList(),
                "The team's palette entries; a slash starts the next region");

    EditOptions& edits = source.edits;
    const OptionGroup editing{verb, "Editing"};
    editing.add("--mask-colour,--mask-color", edits.maskColours, colour(),
                "Mask this colour in every frame; may be repeated");
    editing.add("--mask-hue", edits.maskHues, colour(),
                "Mask this colour with its shadows and highlights; may be repeated");
    editing.add("--hue-tolerance", edits.hueTolerance, number(0, 180), "In degrees; default 18")
        ->needs("--mask-hue");
    editing.add("--mask-from", edits.maskFrom, Syntax<Path>{"FILE", pathFromText},
                "Mask what has another colour in this picture of the same unit");
    editing.flag("--soft", edits.softMask, "Those two give partial coverage");
    editing.add("--rule", edits.rule, oneOf<Rule>(ruleNames), "How masked pixels are recoloured");
    editing.flag("--repaint", edits.repaint, "Redraw the masked art in the colours that the rule wants");
    editing.add("--suggest-teams", edits.suggestTeams, number(1, mostSuggestedTeams),
                "Start with this many teams that stay apart");
    editing.flag("--clear-teams", edits.clearTeams, "Start with no teams");
    editing.add("--remove-team", edits.removeTeams, anyText("TEAM"), "May be repeated");
    editing.add("--rename-team", edits.renameTeams,
                Syntax<std::pair<std::string, std::string>>{"OLD=NEW", parseRenaming}, "May be repeated");
    editing.add("--set-team", edits.setTeams,
                Syntax<std::pair<std::string, Rgba>>{"NAME=RRGGBB", parseTeamColour},
                "Recolour a team, or add it; may be repeated");
    editing.flag("--drop-texts", edits.dropTexts, "Forget the text chunks of the picture that was imported");
    editing.add("--duration", edits.duration, number(1, limits::milliseconds),
                "Milliseconds for every frame");
}

OptionGroup addDrawing(CLI::App& verb, DrawOptions& draw, Path& output, const char* outputHelp)
{
    OptionGroup{verb, "Output"}
        .add("-o,--output", output, Syntax<Path>{"FILE", pathFromText}, outputHelp)
        ->required();
    OptionGroup drawing{verb, "Drawing"};
    drawing.add("--team", draw.team, anyText("TEAM"),
                "A team's name, its number from 0, or '#RRGGBB'; default: as drawn");
    drawing.add("--tag", draw.tag, anyText("NAME"), "Only the frames of this tag");
    drawing.add("--format", draw.format, formatName(), "The pixel format; default argb8888");
    drawing.add("--dither", draw.dithering, oneOf<Dithering>(ditheringNames),
                "At 8 and 16 bits; default none");
    drawing.add("--pitch-align", draw.rows.alignment, number(1, limits::rowSlack),
                "Round each row up to a multiple of this many bytes");
    drawing.add("--pitch-pad", draw.rows.padding, number(0, limits::rowSlack),
                "Bytes added to each row after that");
    drawing.add("--background", draw.background, colour(), "Behind the picture");
    drawing.add("--scale", draw.scale, number(1, limits::side), "Whole-number zoom");
    return drawing;
}

void require(bool condition, const char* otherwise)
{
    if (!condition)
        throw CLI::ValidationError(otherwise);
}

/// An option that would be ignored is a mistake to report.
void checkUsage(const Source& source, bool joined = true)
{
    const ReadOptions& read = source.read;
    const Convention from = read.from.value_or(Convention::None);
    require(!read.mask || usesMaskFile(from), "--mask needs --from clan, widelands, openttd or mask");
    require(!read.teamIndices || usesIndices(from),
            "--team-indices needs --from ramp, openra, openttd or stratagus");
    require(!source.edits.softMask || !source.edits.maskHues.empty() || source.edits.maskFrom,
            "--soft needs --mask-hue or --mask-from");
    require(source.files.size() == 1 || !joined ||
                !(read.frames || read.cell || read.offset || read.spacing || read.mask),
            "several pictures become one frame each, so they cannot be cut or given a --mask");
}

void checkUsage(const CLI::App& verb, const ConvertRequest& request)
{
    checkUsage(request.source);
    require(!request.draw.team || request.to.value_or(ExportKind::Strip) == ExportKind::Strip,
            "--team goes with --to strip only");
    const ExportKind kind = request.to.value_or(ExportKind::Strip);
    require(takesPalette(kind) || !(request.palette || request.teamIndices || request.clearIndex),
            "--to-palette, --to-indices and --to-clear need --to ramp, openra or stratagus");
    require(!hasFixedFormat(kind) ||
                verb.count("--format") + verb.count("--background") + verb.count("--dither") == 0,
            "that game settles the pixel format, so --format, --dither and --background do not apply");
    const auto drawing =
        verb.get_options([](const CLI::Option* o) { return o->get_group() == "Drawing" && o->count() > 0; });
    if (extensionOf(request.output) == spriteExtension && !drawing.empty())
        throw CLI::ValidationError(drawing.front()->get_name() +
                                   " is for pictures; a .tabard file holds the whole sprite");
    if (isPaletteName(request.output) && !drawing.empty())
        throw CLI::ValidationError(drawing.front()->get_name() + " is for pictures, not palettes");
}

/// One line, whatever the names in it hold.
std::string oneLine(std::string text)
{
    std::ranges::replace_if(text, [](char c) { return static_cast<unsigned char>(c) < ' '; }, ' ');
    return "tabard-cli: " + text + '\n';
}

} // namespace

int runCommandLine(const std::vector<std::string>& arguments, std::ostream& out, std::ostream& err)
{
    CLI::App app("Reads sprites, recolours them for teams and writes what games load.", "tabard-cli");
    app.require_subcommand(0, 1);
    app.set_version_flag("--version", [] {
        return "Tabard " + std::string(version()) + "\n" + libraryVersions() +
               "\nVector instructions: " + std::string(instructionSets().front().name);
    });
    Result<Report> result;

    InfoRequest info;
    CLI::App& infoVerb = *app.add_subcommand("info", "Describe a sprite or a picture");
    addSource(infoVerb, info.source, false);
    OptionGroup{infoVerb, "Output"}.flag("--json", info.json, "Print JSON");
    infoVerb.callback([&] {
        checkUsage(info.source);
        result = runInfo(info);
    });

    RenderRequest render;
    CLI::App& renderVerb = *app.add_subcommand("render", "Draw one frame on an emulated display");
    addSource(renderVerb, render.source, false);
    const OptionGroup drawing =
        addDrawing(renderVerb, render.draw, render.output, "A .png, .bmp or .raw file");
    CLI::Option* frame = drawing.add("--frame", render.frame, number(0), "The frame, from 0");
    drawing.add("--time", render.time, number(0), "The frame that shows after this many milliseconds")
        ->excludes(frame);
    drawing.add("--resolution", render.resolution, Syntax<Size>{"WxH", parseSize},
                "The display's size; default: the sprite's");
    drawing.flag("--all-teams", render.allTeams, "Every team, side by side")->excludes("--team");
    renderVerb.callback([&] {
        checkUsage(render.source);
        result = runRender(render);
    });

    ConvertRequest convert;
    CLI::App& convertVerb = *app.add_subcommand("convert", "Import, export, or both");
    addSource(convertVerb, convert.source, true);
    const OptionGroup sheet =
        addDrawing(convertVerb, convert.draw, convert.output,
                   "A .tabard, .png, .bmp or .raw file, or a .gpl, .pal, .act or .hex palette");
    sheet.add("--to", convert.to, oneOf<ExportKind>(exportKindNames),
              "One strip (default), one for each team, or a game's files");
    sheet.add("--to-palette", convert.palette, Syntax<Path>{"FILE", pathFromText},
              "The game's palette, to which the art is fitted");
    sheet.add("--to-indices", convert.teamIndices, indexList(), "The team's entries in the exported palette");
    sheet.add("--frame", convert.frame, number(0), "Only this frame, from 0");
    sheet.add("--columns", convert.columns, number(1, limits::frames),
              "Frames in a row; default: all, or as a game's sheet came");
    sheet.add("--to-clear", convert.clearIndex, number(0, Palette::capacity - 1),
              "The entry of clear pixels in it");
    convertVerb.callback([&] {
        checkUsage(convertVerb, convert);
        result = runConvert(convert);
    });

    CheckRequest check;
    CLI::App& checkVerb = *app.add_subcommand("check", "Find faults that would show in the game");
    addSource(checkVerb, check.source, true);
    checkVerb.get_option("FILE")->description("Sprites or pictures, each checked by itself");
    const OptionGroup checking{checkVerb, "Checking"};
    checking.add("--format", check.options.format, formatName(), "The game's pixel format; default argb8888");
    checking.add("--vision", check.options.vision, oneOf<Vision>(visionNames),
                 "Whose eyes compare the teams; default full");
    checking.flag("--strict", check.strict, "Exit with 1 for warnings too");
    checking.flag("--json", check.json, "Print JSON");
    checkVerb.callback([&] {
        checkUsage(check.source, false);
        result = runCheck(check);
    });

    try {
        app.parse(std::vector(arguments.rbegin(), arguments.rend()));
        require(!app.get_subcommands().empty(), "give a verb: info, render, convert or check");
    } catch (const CLI::ParseError& error) {
        if (error.get_exit_code() == 0)
            return app.exit(error, out, err);
        err << oneLine(std::string(error.what()) + " (see --help)");
        return 2;
    }
    if (!result) {
        err << oneLine(result.error().text());
        return 1;
    }
    out << result->text;
    for (const Message& note : result->notes)
        err << oneLine(note.text());
    return result->faulty ? 1 : 0;
}

} // namespace tabard
