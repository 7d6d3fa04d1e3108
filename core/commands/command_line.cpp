#include "core/commands/command_line.h"

#include "core/commands/build_verb.h"
#include "core/commands/script.h"
#include "core/commands/verbs.h"
#include "core/commands/version.h"
#include "core/io/option_syntax.h"
#include "core/io/options.h"
#include "core/surface/instruction_set.h"

#include <CLI/CLI.hpp>

#include <climits>
#include <fmt/core.h>

namespace tabard {
namespace {

using Section = Option::Section;

/// Adds options to one verb under one heading of its help.
struct OptionGroup {
    CLI::App& verb;
    std::string heading;

    CLI::Option* add(const std::string& name, const std::string& shape, const char* help, bool repeats,
                     const std::function<bool(std::string_view)>& set) const
    {
        const auto store = [=](const CLI::results_t& texts) {
            for (const std::string& text : texts)
                if (!set(text))
                    throw CLI::ValidationError(name, fmt::format("expected {}, not “{}”", shape, text));
            return true;
        };
        return verb.add_option(name, CLI::callback_t(store), help)
            ->type_name(shape)
            ->multi_option_policy(repeats ? CLI::MultiOptionPolicy::TakeAll : CLI::MultiOptionPolicy::Throw)
            ->group(heading);
    }

    /// An option whose target is a list may be repeated.
    template <class Target, class Value>
    CLI::Option* add(const std::string& name, Target& target, const Syntax<Value>& syntax,
                     const char* help) const
    {
        constexpr bool repeats = std::is_same_v<Target, std::vector<Value>>;
        return add(name, syntax.shape, help, repeats, [&target, syntax](std::string_view text) {
            const std::optional<Value> value = syntax.parse(text);
            if (!value)
                return false;
            if constexpr (repeats)
                target.push_back(*value);
            else
                target = Target(*value);
            return true;
        });
    }

    CLI::Option* flag(const std::string& name, bool& target, const char* help) const
    {
        return verb.add_flag_callback(name, [&target] { target = true; }, help)->group(heading);
    }

    void add(Section section, Recipe& recipe) const
    {
        for (const Option& option : recipeOptions()) {
            if (option.section != section)
                continue;
            const std::string name =
                "--" + std::string(option.name) + (option.name == "mask-colour" ? ",--mask-color" : "");
            const auto set = [&](std::string_view text) { return option.set(recipe, text); };
            if (option.kind == Option::Kind::Flag)
                verb.add_flag_callback(name, [set] { set({}); }, option.help)->group(heading);
            else
                add(name, option.shape, option.help, option.kind == Option::Kind::List, set);
        }
    }
};

void addSource(CLI::App& verb, Recipe& recipe, bool several, const char* help)
{
    OptionGroup{verb, "Input"}
        .add("FILE", recipe.source.files, Syntax<Path>{"", pathFromText}, help)
        ->required()
        ->expected(1, several ? -1 : 1)
        ->allow_extra_args(several);
    OptionGroup{verb, "Reading a picture"}.add(Section::Reading, recipe);
    OptionGroup{verb, "Editing"}.add(Section::Editing, recipe);
}

OptionGroup addDrawing(CLI::App& verb, Recipe& recipe, const char* outputHelp)
{
    OptionGroup{verb, "Output"}.add("-o,--output", recipe.output, syntax::file(), outputHelp)->required();
    OptionGroup drawing{verb, "Drawing"};
    drawing.add(Section::Drawing, recipe);
    return drawing;
}

void require(const Result<>& usable)
{
    if (!usable)
        throw CLI::ValidationError(usable.error().text());
}

/// One line, whatever the names in it hold.
std::string oneLine(std::string text)
{
    std::ranges::replace_if(text, [](char c) { return static_cast<unsigned char>(c) < ' '; }, ' ');
    return "tabard-cli: " + text + '\n';
}

} // namespace

int runCommandLine(const std::vector<std::string>& arguments, std::ostream& out, std::ostream& err,
                   const Console& console)
{
    CLI::App app("Reads sprites, recolours them for teams and writes what games load.", "tabard-cli");
    app.require_subcommand(0, 1);
    app.set_version_flag("--version", [] {
        return "Tabard " + std::string(version()) + "\n" + libraryVersions() +
               "\nVector instructions: " + std::string(instructionSets().front().name);
    });
    Result<Report> result;

    Recipe recipe;
    const char* const oneFile =
        "A sprite, scene or texture, a map, an Aseprite file, a picture, or an atlas's JSON";

    bool json = false;
    CLI::App& infoVerb = *app.add_subcommand("info", "Describe a sprite or a picture");
    addSource(infoVerb, recipe, false, oneFile);
    OptionGroup{infoVerb, "Output"}.flag("--json", json, "Print JSON");
    infoVerb.callback([&] {
        require(checkUsage(recipe.source, false));
        result = runInfo({recipe.source, json});
    });

    RenderRequest render;
    CLI::App& renderVerb = *app.add_subcommand("render", "Draw one frame on an emulated display");
    addSource(renderVerb, recipe, false, oneFile);
    const OptionGroup drawing = addDrawing(renderVerb, recipe, "A .png, .bmp, .tga, .pcx, .dds or .raw file");
    CLI::Option* frame = drawing.add("--frame", render.frame, syntax::number(0), "The frame, from 0");
    drawing
        .add("--time", render.time, syntax::number(0), "The frame that shows after this many milliseconds")
        ->excludes(frame);
    drawing.add("--resolution", render.resolution, syntax::size(),
                "The display's size, or a texture's; default: the file's own");
    drawing.flag("--all-teams", render.allTeams, "Every team, side by side")->excludes("--team");
    drawing.flag("--overlays", render.overlays, "A scene's boxes, pivots and contacts");
    renderVerb.callback([&] {
        require(checkUsage(recipe.source, false));
        render.source = recipe.source;
        render.draw = recipe.draw;
        render.output = recipe.output;
        result = runRender(render);
    });

    CLI::App& convertVerb = *app.add_subcommand("convert", "Import, export, or both");
    addSource(convertVerb, recipe, true,
              "A sprite, picture, atlas or palette; several pictures become frames, or go in one atlas");
    addDrawing(convertVerb, recipe, "A .tabard file, a picture, an animation, a C file or a palette")
        .add(Section::Sheet, recipe);
    OptionGroup{convertVerb, "Atlas"}.add(Section::Atlas, recipe);
    convertVerb.callback([&] {
        require(checkUsage(recipe));
        // A shell lists walk10 before walk2.
        if (std::vector<Path>& files = recipe.source.files;
            std::ranges::is_sorted(files) && asSequence(files).size() == files.size())
            files = asSequence(files);
        result = runConvert(recipe);
    });

    CheckRequest check;
    CLI::App& checkVerb = *app.add_subcommand("check", "Find faults that would show in the game");
    addSource(checkVerb, recipe, true, "Sprites or pictures, each checked by itself");
    const OptionGroup checking{checkVerb, "Checking"};
    checking.add("--format", check.options.format, syntax::format(),
                 "The game's pixel format; default argb8888");
    checking.add("--vision", check.options.vision, syntax::oneOf<Vision>(visionNames),
                 "Whose eyes compare the teams; default full");
    checking.flag("--strict", check.strict, "Exit with 1 for warnings too");
    checking.flag("--json", check.json, "Print JSON");
    checkVerb.callback([&] {
        require(checkUsage(recipe.source, false));
        check.source = recipe.source;
        result = runCheck(check);
    });

    BuildRequest build;
    CLI::App& buildVerb = *app.add_subcommand("build", "Make a project's exports that are out of date");
    const OptionGroup building{buildVerb, "Building"};
    building.add("PROJECT", build.project, Syntax<Path>{"", pathFromText},
                 "Its folder or its tabard.json; default: the one that the current folder lies in");
    building.flag("--watch", build.watch, "Build again after each change, until Ctrl+C");
    building.flag("--all", build.options.all, "Even what is up to date");
    building.flag("--replace", build.options.replaces,
                  "Replace files that no build made, though never a source");
    building.add("--allow", build.options.allowed, Syntax<Path>{"FOLDER", pathFromText},
                 "A place outside the project where it may write; may be repeated");
    buildVerb.callback([&] {
        if (console.catchInterrupt)
            build.options.stop = console.catchInterrupt();
        if (console.interactive)
            build.options.progress = [&](int done, int all) {
                err << "\r\x1B[K" << (done < all ? std::to_string(done) + " of " + std::to_string(all) : "")
                    << std::flush;
            };
        result =
            Report{.faulty = !runBuild(build, out, [&](const std::string& text) { err << oneLine(text); })};
    });

    Path script;
    CLI::App& runVerb = *app.add_subcommand("run", "Run the console's commands from a file");
    OptionGroup{runVerb, "Input"}
        .add("SCRIPT", script, Syntax<Path>{"", pathFromText},
             "One command a line; the command “help” lists them")
        ->required();
    runVerb.callback([&] { result = runScript(script); });

    try {
        app.parse(std::vector(arguments.rbegin(), arguments.rend()));
        if (app.get_subcommands().empty())
            throw CLI::ValidationError("give a verb: info, render, convert, check, build or run");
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
