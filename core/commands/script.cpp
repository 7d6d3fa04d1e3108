#include "core/commands/script.h"

#include "core/commands/console.h"
#include "core/commands/design_commands.h"
#include "core/commands/map_commands.h"
#include "core/commands/project_sprite.h"
#include "core/io/byte_reader.h"
#include "core/io/design_file.h"
#include "core/io/project_file.h"
#include "core/io/sprite_file.h"
#include "core/model/spelling.h"

namespace tabard {
namespace {

using Request = Reply::Request;

/// What the window does for the console.
class Host {
public:
    explicit Host(const Path& folder) : session_{.folder = folder} {}

    Result<Notes> run(std::string_view line)
    {
        const auto reply = runCommand(session_, line);
        if (!reply)
            return fail(reply);
        if (const auto label = reply->edit)
            history_.commit(session_.content, *label);
        switch (reply->request) {
        case Request::None:
            break;
        case Request::New:
            start(session_.content, {}, readProjectOf(session_.folder / "untitled").value_or(nullptr));
            break;
        case Request::Open:
            return open(reply->file);
        case Request::Save:
            return save(reply->file.empty() ? session_.file : reply->file).map([] { return Notes(); });
        case Request::Undo:
        case Request::Redo:
            reply->request == Request::Undo ? history_.undo() : history_.redo();
            session_.content = history_.current();
        }
        return reply->lines;
    }

private:
    void start(const Content& content, const Path& file, const ProjectPtr& project, const Stamps& inputs = {})
    {
        history_ = History(content);
        session_ = {history_.current(), file, session_.folder, project, nullptr, inputs, session_.display,
                    session_.overlays};
        sprite_ = {};
    }

    Result<Notes> open(const Path& file)
    {
        return readProjectOf(file).and_then([&](const ProjectPtr& project) {
            const auto take = [&](const Content& content, const auto& loaded) {
                start(content, file, project, loaded.inputs);
                return loaded.notes;
            };
            if (isDesignFile(file))
                return loadDesign(file).map(
                    [&](const LoadedDesign& loaded) { return take({.design = loaded.design}, loaded); });
            if (isMapFile(file))
                return loadMap(file).map(
                    [&](const LoadedMap& loaded) { return take({.map = loaded.map}, loaded); });
            return loadIn(project.get(), {{file}}).map([&](const ProjectSprite& loaded) {
                const Notes notes = take({loaded.sprite}, loaded);
                sprite_ = loaded;
                return notes;
            });
        });
    }

    Result<> save(const Path& file)
    {
        const auto& [sprite, map, design] = session_.content;
        if (map)
            return fail(Message::tr("a script does not change maps; try export"));
        if (extensionOf(file) != spriteExtension)
            return fail(Message::tr("give it a name that ends in .tabard"));
        if (auto allowed = file == session_.file ? Result<>() : checkNotASource(file, session_.inputs);
            !allowed)
            return allowed;
        // The project's teams are only worn over its own.
        const bool shares = sprite_.sharesTeams && sprite->teams() == sprite_.sprite->teams();
        return (design ? encodeDesign(*design, file.parent_path())
                       : encodeSprite(shares ? *withTeamsOf(sprite, *sprite_.own) : *sprite))
            .and_then([&](Bytes bytes) {
                const OutputFile made{file, std::move(bytes)};
                session_.file = file;
                return checkSameKind(made).and_then([&] { return writeFiles({&made, 1}); });
            });
    }

    Session session_;
    History history_{{}};
    ProjectSprite sprite_;
};

} // namespace

Result<Report> runScript(const Path& file)
{
    const auto bytes = readFile(file);
    if (!bytes)
        return fail(bytes);
    constexpr std::string_view byteOrderMark = "\xEF\xBB\xBF";
    const std::string_view text = asText(*bytes);
    if (text.find('\0') != std::string_view::npos)
        return fail(Message::tr("it is not UTF-8 text"), pathText(file));
    const std::vector lines = split(text.substr(text.starts_with(byteOrderMark) ? byteOrderMark.size() : 0),
                                    text.find('\n') == std::string_view::npos ? '\r' : '\n');
    const auto failure = [&](std::size_t line, const Error& error) {
        const Message place = error.file.empty() ? Message::tr("line %1").arg(line + 1)
                                                 : Message::tr("line %1, %2").arg(line + 1).arg(error.file);
        return fail(Message(place).because(error.cause), pathText(file));
    };
    // A slip of the pen costs no file.
    for (std::size_t line = 0; line < lines.size(); ++line)
        if (const auto sound = checkCommand(lines[line]); !sound)
            return failure(line, sound.error());
    Host host(std::filesystem::absolute(file).lexically_normal().parent_path());
    Report report;
    for (std::size_t line = 0; line < lines.size(); ++line) {
        const auto said = host.run(lines[line]);
        if (!said)
            return failure(line, said.error());
        for (const Message& each : *said)
            report.text += each.text() + '\n';
    }
    return report;
}

} // namespace tabard
