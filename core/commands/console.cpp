#include "core/commands/console.h"

#include "core/commands/console_commands.h"
#include "core/io/options.h"
#include "core/model/design_fields.h"
#include "core/model/spelling.h"
#include "core/render/design_checks.h"

namespace tabard {
namespace {

/// Quotes keep spaces in a word.
struct Line {
    explicit Line(std::string_view text)
    {
        bool between = true;
        for (std::size_t at = 0; at < text.size(); ++at) {
            const bool space = !quoted && static_cast<unsigned char>(text[at]) <= ' ';
            if (!space && between) {
                words.emplace_back();
                lastStart = at;
            }
            between = space;
            if (text[at] == '"')
                quoted = !quoted;
            else if (text.substr(at).starts_with("\\\"") || (quoted && text.substr(at).starts_with("\\n")))
                words.back() += text[++at] == 'n' ? '\n' : '"';
            else if (!space)
                words.back() += text[at];
        }
        open = !between;
    }

    std::vector<std::string> words;
    std::size_t lastStart = 0;
    bool quoted = false;
    /// It ends in a word.
    bool open = false;
};

const ConsoleCommand* commandNamed(std::string_view name)
{
    const auto found = std::ranges::find(consoleCommands(), lowerCase(name), &ConsoleCommand::name);
    return found == consoleCommands().end() ? nullptr : &*found;
}

/// Null for a line that does nothing.
Result<const ConsoleCommand*> commandIn(const Line& line)
{
    if (line.words.empty() || line.words[0].starts_with('#'))
        return nullptr;
    if (line.quoted)
        return fail(Message::tr("a quotation mark is not closed"));
    const ConsoleCommand* command = commandNamed(line.words[0]);
    if (!command)
        return fail(Message::tr("there is no command “%1”; try help").arg(line.words[0]));
    const std::vector parts =
        command->usage.empty() ? std::vector<std::string_view>() : split(command->usage, ' ');
    const auto given = std::ssize(line.words) - 1;
    if (given < std::ranges::count_if(
                    parts, [](std::string_view part) { return !part.starts_with('['); }) ||
        (given > std::ssize(parts) && command->usage.find("...") == std::string_view::npos))
        return fail(Message::tr("write it as: %1 %2").arg(command->name).arg(command->usage));
    return command;
}

void addFiles(std::vector<std::string>& found, const Path& folder, const std::string& typed)
{
    constexpr std::size_t most = 2000;
    const std::string lead = typed.substr(0, typed.rfind('/') + 1);
    std::error_code error;
    for (std::filesystem::directory_iterator it(folder / pathFromText(lead), error), end;
         !error && it != end && found.size() < most; it.increment(error))
        if (std::error_code unknown; !pathText(it->path().filename()).starts_with('.'))
            found.push_back(lead + pathText(it->path().filename()) + (it->is_directory(unknown) ? "/" : ""));
}

/// The names of the settings, or after an equals sign the values of one.
void addSettings(std::vector<std::string>& found, const Session& session, const Line& line,
                 const std::string& typed)
{
    if (!session.content.design || line.words.size() < 2)
        return;
    Design design = *session.content.design;
    auto* scene = std::get_if<Scene>(&design);
    const auto item = scene && line.words[0] == "set" ? scene->find(line.words[1]) : std::nullopt;
    SceneItem added = SceneItem::ofKind(
        parseEnum<std::size_t>(line.words[0] == "add" ? line.words[1] : "actor", SceneItem::kindNames)
            .value_or(0));
    for (const Field& field : item                     ? fieldsOf(scene->items[*item])
                              : line.words[0] == "set" ? fieldsOf(design)
                                                       : fieldsOf(added)) {
        const std::string lead = std::string(field.id) + "=";
        if (!typed.starts_with(lead))
            found.push_back(lead);
        else if (const auto* choice = std::get_if<Field::Choice>(&field.value))
            for (const auto& option : choice->options)
                found.push_back(lead + std::string(option.first));
        else if (field.names != Field::Names::Nothing && session.assets)
            for (const std::string& name : namesFor(field.names, design, item, *session.assets))
                found.push_back(lead + name);
    }
}

/// What may stand for one word of a command's usage.
void addChoices(std::vector<std::string>& found, std::string_view part, const Session& session,
                const Line& line, const std::string& typed)
{
    const auto is = [&](std::string_view word) { return part.find(word) != std::string_view::npos; };
    const auto addAll = [&](const auto& all, const auto& nameOf) {
        for (const auto& each : all)
            found.emplace_back(std::invoke(nameOf, each));
    };
    const auto* scene = std::get_if<Scene>(session.content.design.get());
    if (is("COMMAND"))
        addAll(consoleCommands(), &ConsoleCommand::name);
    if (is("FORMAT"))
        addAll(displayFormats, &NamedFormat::name);
    if (is("KIND"))
        addAll(SceneItem::kindNames, std::identity());
    if (is("ITEM") && scene)
        addAll(scene->items, &SceneItem::name);
    if (is("TEAM"))
        addAll(session.content.sprite ? session.content.sprite->teams()
                                      : (session.assets ? *session.assets : Assets()).complete({})->teams,
               &Team::name);
    if (is("OPTION"))
        addAll(recipeOptions(), &Option::name);
    if (is("FILE"))
        addFiles(found, session.folder, typed);
    if (is("SETTING"))
        addSettings(found, session, line, typed);
    if (is("|") && !is("WxH"))
        addAll(split(part, '|'), std::identity());
}

} // namespace

Result<> checkCommand(std::string_view line)
{
    return commandIn(Line(line)).map([](const ConsoleCommand*) {});
}

Result<Reply> runCommand(Session& session, std::string_view line)
{
    const Line parsed(line);
    return commandIn(parsed).and_then([&](const ConsoleCommand* command) {
        return command ? withinMemory([&] { return command->run(session, Words(parsed.words).subspan(1)); })
                       : Reply();
    });
}

std::vector<std::string> completionsOf(const Session& session, std::string_view line)
{
    Line parsed(line);
    if (!parsed.open) {
        parsed.words.emplace_back();
        parsed.lastStart = line.size();
    }
    const std::string typed = parsed.words.back();
    std::vector<std::string> found;
    if (parsed.words.size() == 1)
        addChoices(found, "COMMAND", session, parsed, typed);
    if (const ConsoleCommand* command = parsed.words.size() > 1 ? commandNamed(parsed.words[0]) : nullptr) {
        // After words that may be left out, the next may come at once.
        const std::vector parts = split(command->usage, ' ');
        for (std::size_t n = std::min(parsed.words.size() - 2, parts.size() - 1); n < parts.size();
             n = parts[n].starts_with('[') ? n + 1 : parts.size())
            addChoices(found, parts[n], session, parsed, typed);
    }
    std::set<std::string> lines;
    for (const std::string& word : found)
        if (const char* quote = word.find(' ') == std::string::npos ? "" : "\""; word.starts_with(typed))
            lines.insert(std::string(line.substr(0, parsed.lastStart)) + quote + word + quote);
    return {lines.begin(), lines.end()};
}

} // namespace tabard
