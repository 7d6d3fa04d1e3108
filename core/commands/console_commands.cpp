#include "core/commands/console_commands.h"

#include "core/commands/conversion.h"
#include "core/commands/design_commands.h"
#include "core/commands/edits.h"
#include "core/commands/map_commands.h"
#include "core/edit/design_operations.h"
#include "core/io/design_file.h"
#include "core/io/option_syntax.h"
#include "core/io/options.h"
#include "core/io/picture.h"
#include "core/io/sprite_file.h"
#include "core/model/design_fields.h"
#include "core/render/design_checks.h"

namespace tabard {
namespace {

using Request = Reply::Request;

template <class Value>
Result<Value> parsed(const Syntax<Value>& syntax, const std::string& word)
{
    const std::optional<Value> value = syntax.parse(word);
    if (!value)
        return fail(Message::tr("expected %1, not “%2”").arg(syntax.shape).arg(word));
    return *value;
}

template <class Target, class Value>
Result<Reply> assign(Target& target, const Syntax<Value>& syntax, const std::string& word)
{
    return parsed(syntax, word).map([&](const Value& value) {
        target = value;
        return Reply();
    });
}

Path pathIn(const Session& session, const std::string& word)
{
    return resolvedFrom(session.folder, pathFromText(word));
}

std::pair<std::string, std::string> partsOf(const std::string& setting)
{
    const std::size_t sign = setting.find('=');
    return {setting.substr(0, sign), sign == std::string::npos ? "true" : setting.substr(sign + 1)};
}

Result<int> itemNamed(const Design& design, const std::string& name)
{
    const auto* scene = std::get_if<Scene>(&design);
    if (const auto item = scene ? scene->find(name) : std::nullopt)
        return *item;
    return fail(Message::tr("there is no “%1”").arg(name));
}

/// The open documents' art wins over what their files hold.
void completeAssets(Session& session, std::set<Path> files = {})
{
    files.merge(filesOf(*session.content.design));
    std::erase_if(files,
                  [&](const Path& file) { return session.assets && session.assets->files.contains(file); });
    const LoadedAssets loaded = loadAssets(files, session.project.get());
    Assets all = *loaded.assets;
    if (session.assets)
        all.files.insert(session.assets->files.begin(), session.assets->files.end());
    session.assets = std::make_shared<const Assets>(std::move(all));
    session.inputs.add(loaded.allInputs());
}

/// The first that is new or different.
std::optional<int> changedItem(const Design& before, const Design& after)
{
    const auto* scene = std::get_if<Scene>(&after);
    if (!scene)
        return std::nullopt;
    const auto changed = std::ranges::mismatch(scene->items, std::get<Scene>(before).items).in1;
    return changed == scene->items.end() ? std::nullopt
                                         : std::optional(static_cast<int>(changed - scene->items.begin()));
}

Result<Reply> editDesign(Session& session, const Message& label, bool needsScene,
                         const DesignOperation& operation)
{
    const DesignPtr& design = session.content.design;
    if (!design || (needsScene && !std::holds_alternative<Scene>(*design)))
        return fail(Message::tr("that is for a scene; try new scene"));
    return perform(design, operation).map([&](const DesignPtr& made) {
        const std::optional<int> item = changedItem(*design, *made);
        session.content.design = made;
        session.running = nullptr;
        completeAssets(session);
        return Reply{problemsOf(*made, item, *session.assets), label};
    });
}

Result<> setAll(const Session& session, Design& design, std::optional<int> item, Words settings)
{
    for (const std::string& setting : settings) {
        const auto [id, value] = partsOf(setting);
        if (auto done = setValue(design, item, id, value, session.folder); !done)
            return done;
    }
    return {};
}

/// From the command line's options of these sections, without their dashes.
Result<Recipe> recipeOf(const Session& session, Words settings, Option::Section first, Option::Section last,
                        Recipe recipe)
{
    for (const std::string& setting : settings) {
        const auto [name, value] = partsOf(setting.substr(setting.starts_with("--") ? 2 : 0));
        const auto option = std::ranges::find(recipeOptions(), name, &Option::name);
        if (option == recipeOptions().end() || option->section < first || option->section > last)
            return fail(
                Message::tr("“%1” is wrong").arg(name).because(Message::tr("there is no such setting")));
        if (!option->set(recipe, value))
            return fail(Message::tr("expected %1, not “%2”").arg(option->shape).arg(value));
    }
    recipe.changePaths([&](const Path& path) { return pathIn(session, pathText(path)); });
    return recipe;
}

Result<Reply> write(const Session& session, const Result<std::vector<OutputFile>>& files, Notes notes = {})
{
    if (!files)
        return fail(files);
    Stamps inputs = session.inputs;
    inputs.add(session.file);
    for (const OutputFile& file : *files) {
        if (const auto allowed =
                checkNotASource(file.path, inputs).and_then([&] { return checkSameKind(file); });
            !allowed)
            return fail(allowed);
        if (session.inWindow && extensionOf(file.path) == spriteExtension &&
            stampOf(file.path) != Stamp::Missing)
            return fail(Message::tr("it is a document, and is not overwritten; try save"),
                        pathText(file.path));
        notes.push_back(Message::tr("Wrote %1").arg(pathText(relativeTo(session.folder, file.path))));
    }
    return writeFiles(*files).map([&] { return Reply{notes}; });
}

Result<> checkOpen(const Session& session)
{
    return session.content == Content() ? fail(Message::tr("nothing is open; try open or new")) : Result<>();
}

Result<Reply> help(Session& /*session*/, Words words)
{
    Reply reply;
    std::string names;
    for (const ConsoleCommand& command : consoleCommands()) {
        names.append(names.empty() ? "" : " ").append(command.name);
        if (!words.empty() && command.name == words[0])
            reply.lines = {Message::tr("write it as: %1 %2").arg(command.name).arg(command.usage),
                           command.help};
    }
    if (words.empty())
        reply.lines = {
            Message::tr("Commands: %1").arg(names),
            Message::tr("help COMMAND says more. Tab completes a word, and Up brings a line back.")};
    if (reply.lines.empty())
        return fail(Message::tr("there is no command “%1”; try help").arg(words[0]));
    return reply;
}

Result<Reply> startNew(Session& session, Words words)
{
    return parsed(syntax::oneOf<bool>({{"scene", true}, {"texture", false}}), words[0]).map([&](bool scene) {
        session.content = {.design =
                               std::make_shared<const Design>(scene ? Design(Scene()) : Design(Texture()))};
        return Reply{.request = Request::New};
    });
}

Result<Reply> setPitch(Session& session, Words words)
{
    RowLayout& rows = session.display.rows;
    return assign(rows.alignment, syntax::number(1, limits::rowSlack), words[0]).and_then([&](const Reply&) {
        return assign(rows.padding, syntax::number(0, limits::rowSlack), words.size() > 1 ? words[1] : "0");
    });
}

Result<Reply> setResolution(Session& session, Words words)
{
    session.display.resolution.reset();
    return words[0] == "own" ? Reply() : assign(session.display.resolution, syntax::size(), words[0]);
}

Result<Reply> setTeam(Session& session, Words words)
{
    if (const SpritePtr& sprite = session.content.sprite)
        return chooseTeam(sprite, words[0]).map([&](const ChosenTeam&) {
            session.team = words[0];
            return Reply();
        });
    return editDesign(session, Message::tr("Team"), false, [&](Design& design) -> Result<> {
        auto* scene = std::get_if<Scene>(&design);
        if (!scene || words.size() > 1)
            return scene ? itemNamed(design, words[1]).and_then([&](int item) {
                return setValue(design, item, "team", words[0], {});
            })
                         : setValue(design, std::nullopt, "team", words[0], {});
        for (SceneItem& item : scene->items)
            if (auto* actor = std::get_if<items::Actor>(&item.part); actor && !actor->team.empty())
                actor->team = words[0];
        return {};
    });
}

Result<Reply> spawn(Session& session, Words words)
{
    return editDesign(session, Message::tr("Add an Item"), true, [&](Design& design) {
        auto& scene = std::get<Scene>(design);
        const Path file = pathIn(session, words[0]);
        const Point middle{scene.screen.width / 2, scene.screen.height / 2};

        completeAssets(session, {file});
        return itemFor(scene, file, session.assets->files.at(file), middle)
            .and_then([&](const SceneItem& item) {
                std::vector<std::string> settings(words.begin() + 1, words.end());
                if (!settings.empty() && parseInt(settings[0]))
                    settings[0].insert(0, "count=");
                return setAll(session, design, addItem(scene, item), settings);
            });
    });
}

Result<Reply> add(Session& session, Words words)
{
    return editDesign(session, Message::tr("Add an Item"), true, [&](Design& design) {
        return parsed(syntax::oneOf<std::size_t>(SceneItem::kindNames), words[0])
            .and_then([&](std::size_t kind) {
                auto& scene = std::get<Scene>(design);
                return setAll(session, design, addItem(scene, newItem(scene, kind)), words.subspan(1));
            });
    });
}

Result<Reply> set(Session& session, Words words)
{
    return editDesign(session, Message::tr("Properties"), false, [&](Design& design) {
        if (words[0].find('=') != std::string::npos)
            return setAll(session, design, std::nullopt, words);
        return itemNamed(design, words[0]).and_then([&](int item) {
            return setAll(session, design, item, words.subspan(1));
        });
    });
}

Result<Reply> remove(Session& session, Words words)
{
    return editDesign(session, Message::tr("Remove an Item"), true, [&](Design& design) {
        return itemNamed(design, words[0]).map([&](int item) { removeItem(std::get<Scene>(design), item); });
    });
}

Result<Reply> usePreset(Session& session, Words words)
{
    std::vector<std::pair<std::string_view, TextureRecipe>> presets;
    for (const TexturePreset& preset : texturePresets())
        presets.emplace_back(preset.name, preset.recipe);
    if (!std::get_if<Texture>(session.content.design.get()))
        return fail(Message::tr("that is for a texture; try new texture"));
    return editDesign(session, Message::tr("Preset"), false, [&](Design& design) {
        return assign(std::get<Texture>(design).recipe, syntax::oneOf(presets), words[0])
            .map([](const Reply&) {});
    });
}

Result<Reply> list(Session& session, Words words)
{
    if (!session.content.design)
        return fail(Message::tr("that is for a scene; try new scene"));
    Design design = *session.content.design;
    auto* scene = std::get_if<Scene>(&design);
    const Result<int> item = words.empty() ? Result<int>(-1) : itemNamed(design, words[0]);
    if (!item)
        return fail(item);
    const auto quoted = [](const std::string& text) {
        return text.find(' ') == std::string::npos ? text : '"' + text + '"';
    };
    std::string values;
    for (const Field& field : *item < 0 ? fieldsOf(design) : fieldsOf(scene->items[*item]))
        if (field.applies)
            values.append(field.id).append("=").append(quoted(field.text(session.folder))).append(" ");
    Reply reply{{Message::tr("Settings: %1").arg(values)}};
    if (scene && *item < 0) {
        std::string names;
        for (const SceneItem& each : scene->items)
            names += quoted(each.name) + " ";
        reply.lines.push_back(Message::tr("Items: %1").arg(names));
    }
    return reply;
}

Result<Reply> editSprite(Session& session, Words words)
{
    if (!session.content.sprite)
        return fail(Message::tr("that is for a sprite"));
    return recipeOf(session, words, Option::Section::Editing, Option::Section::Editing, {})
        .and_then([&](const Recipe& recipe) {
            return checkUsage(recipe.source, false).and_then([&] {
                return applyEdits(session.content.sprite, recipe.source.edits);
            });
        })
        .map([&](const SpritePtr& made) {
            session.content.sprite = made;
            return Reply{{}, Message::tr("Console")};
        });
}

Result<Reply> screenshot(Session& session, Words words)
{
    const auto& [sprite, map, design] = session.content;
    const DisplayMode& mode = session.display;
    const RenderRequest request{.draw = {sprite ? session.team : std::nullopt,
                                         {},
                                         mode.format,
                                         mode.rows,
                                         design ? std::nullopt : mode.background,
                                         1,
                                         sprite ? mode.dithering : Dithering::None},
                                .output = pathIn(session, words[0]),
                                .frame = sprite ? session.frame : 0,
                                .time = session.time,
                                .resolution = mode.resolution,
                                .overlays = session.overlays};
    const auto type = checkOpen(session).and_then([&] { return pictureTypeOf(request.output); });
    if (!type)
        return fail(type);
    if (!isStill(*type))
        return fail(Message::tr("a screenshot is one picture; export makes animations"));
    if (design)
        completeAssets(session);
    return write(session,
                 (sprite ? drawSprite(sprite, request)
                  : map  ? drawMap(*map, request, session.project.get())
                         : drawDesign(*design, session.assets, request, session.running.get()))
                     .map([&](const Surface& picture) {
                         return std::vector<OutputFile>{{request.output, encodePicture(picture, *type)}};
                     }));
}

Result<Reply> exportAs(Session& session, Words words)
{
    const Recipe usual{.source = {{session.file.empty() ? pathFromText(words[0]) : session.file}},
                       .output = pathFromText(words[0])};
    const auto recipe = checkOpen(session).and_then([&] {
        return recipeOf(session, words.subspan(1), Option::Section::Drawing, Option::Section::Atlas, usual);
    });
    if (const auto usable = recipe.and_then([](const Recipe& made) { return checkUsage(made); }); !usable)
        return fail(usable);
    const auto& [sprite, map, design] = session.content;
    if (design)
        completeAssets(session);
    Notes notes;
    const auto files = sprite ? exportSprite(sprite, *recipe, notes)
                       : map  ? exportMap(map, *recipe, session.project.get())
                              : exportDesign(*design, session.assets, *recipe);
    return write(session, files, notes);
}

template <Request Asked>
Result<Reply> ask(Session& session, Words words)
{
    return (Asked == Request::Open ? Result<>() : checkOpen(session)).map([&] {
        return Reply{.request = Asked, .file = words.empty() ? Path() : pathIn(session, words[0])};
    });
}

} // namespace

std::span<const ConsoleCommand> consoleCommands()
{
    static const std::vector<ConsoleCommand> all{
        {"help", "[COMMAND]", Message::tr("Lists the commands, or explains one."), help},
        {"new", "scene|texture", Message::tr("Starts a document."), startNew},
        {"open", "FILE", Message::tr("Opens a sprite, a map, a scene or a texture."), ask<Request::Open>},
        {"save", "[FILE]", Message::tr("Saves the document."), ask<Request::Save>},
        {"format", "FORMAT", Message::tr("Sets the display's pixel format."),
         [](Session& s, Words words) { return assign(s.display.format, syntax::format(), words[0]); }},
        {"pitch", "ALIGNMENT [PADDING]",
         Message::tr("Rounds each row up to a multiple of so many bytes, and adds some."), setPitch},
        {"resolution", "WxH|own", Message::tr("Sets the display's size."), setResolution},
        {"overlays", "on|off", Message::tr("Shows a scene's boxes, pivots and contacts."),
         [](Session& s, Words words) {
             return assign(s.overlays, syntax::oneOf<bool>({{"on", true}, {"off", false}}), words[0]);
         }},
        {"time", "MS", Message::tr("Goes to that moment, with no key pressed on the way."),
         [](Session& s, Words words) {
             return assign(s.time, syntax::number(0, limits::sceneMilliseconds), words[0]);
         }},
        {"team", "TEAM [ITEM]", Message::tr("Shows a sprite in that team, or gives it to a scene's actors."),
         setTeam},
        {"spawn", "FILE [COUNT] [SETTING=VALUE...]",
         Message::tr("Puts a sprite, a map or a texture in the scene."), spawn},
        {"add", "KIND [SETTING=VALUE...]",
         Message::tr("Adds a background, stars, actor, text, block, viewport, clip, lens or fade."), add},
        {"set", "[ITEM] SETTING=VALUE...", Message::tr("Changes an item, or the scene or texture itself."),
         set},
        {"remove", "ITEM", Message::tr("Takes an item out of the scene."), remove},
        {"list", "[ITEM]", Message::tr("Shows the settings and the items."), list},
        {"preset", "default|stone|goal|ball|button", Message::tr("Starts the texture from a preset."),
         usePreset},
        {"edit", "OPTION[=VALUE]...",
         Message::tr("Edits a sprite with the command line's options, such as rule=clan."), editSprite},
        {"undo", "", Message::tr("Takes the last edit back."), ask<Request::Undo>},
        {"redo", "", Message::tr("Makes it again."), ask<Request::Redo>},
        {"screenshot", "FILE", Message::tr("Writes what the display shows."), screenshot},
        {"export", "FILE [OPTION[=VALUE]...]",
         Message::tr("Exports with the options of tabard-cli convert, such as to=teams."), exportAs},
    };
    return all;
}

} // namespace tabard
