#include "core/commands/verbs.h"

#include "core/commands/conversion.h"
#include "core/commands/describe.h"
#include "core/commands/design_commands.h"
#include "core/commands/map_commands.h"
#include "core/io/design_file.h"
#include "core/io/project_file.h"
#include "core/io/sprite_file.h"
#include "core/model/limits.h"
#include "core/model/spelling.h"
#include "core/render/cycling.h"
#include "core/render/display.h"
#include "core/render/enlarge.h"

namespace tabard {
namespace {

/// Loads and edits the source and hands it to `verb`. An error that names no file is about the source.
template <class Verb>
Result<Report> withSprite(const Source& source, const Verb& verb)
{
    const auto loaded = readProjectOf(source.files.front()).and_then([&](const ProjectPtr& project) {
        return loadIn(project.get(), source);
    });
    if (!loaded)
        return fail(loaded);
    Result<Report> report = withinMemory([&] { return verb(loaded->sprite, loaded->inputs); });
    if (!report)
        return fail(report, pathText(source.files.front()));
    report->notes = loaded->notes;
    return report;
}

/// For maps, scenes and textures, which take no options for reading.
template <class Load, class Verb>
Result<Report> withPlain(const Source& source, const Load& load, const Verb& verb)
{
    const Path& file = source.files.front();
    const auto loaded = checkPlain(source).and_then([&] { return load(file); });
    Result<Report> report = loaded.and_then(
        [&](const auto& read) { return withinMemory([&]() -> Result<Report> { return verb(read); }); });
    if (!report)
        return fail(report, pathText(file));
    report->notes = loaded->notes;
    return report;
}

} // namespace

Result<Surface> scaled(Surface picture, const DrawOptions& draw)
{
    return limits::checkImage(std::int64_t{picture.size().width} * draw.scale,
                              std::int64_t{picture.size().height} * draw.scale)
        .map([&] { return enlarged(std::move(picture), draw.scale, draw.rows); });
}

Result<> checkNotASource(const Path& output, const Stamps& inputs)
{
    if (std::ranges::any_of(inputs.byName(),
                            [&](const auto& input) { return sameFile(pathFromText(input.first), output); }))
        return fail(Message::tr("it is an input, and is not overwritten; choose another name"),
                    pathText(output));
    return {};
}

Result<Surface> drawSprite(const SpritePtr& sprite, const RenderRequest& request)
{
    const DrawOptions& draw = request.draw;
    const auto chosen = chooseTeam(sprite, draw.team);
    if (!chosen)
        return fail(chosen);
    const Timeline& timeline = *sprite->timeline;
    const auto frame = chooseTag(*sprite, draw.tag).and_then([&](const Tag* tag) -> Result<int> {
        if (request.time)
            return timeline.at(Milliseconds(*request.time), timeline.playOrder(tag)).frame;
        return frameIn(tag ? tag->frames : timeline.allFrames(), request.frame);
    });
    if (!frame)
        return fail(frame);

    EmulatedDisplay display;
    const DisplayMode mode{draw.format.value_or(formats::argb8888), draw.rows, request.resolution,
                           draw.background, draw.dithering};
    return display
        .draw(cycled(chosen->sprite, Milliseconds(request.time.value_or(0))), mode, *frame,
              request.allTeams ? everyTeam(*sprite) : Lineup{chosen->team})
        .and_then([&] { return scaled(std::move(display).takeBackBuffer(), draw); });
}

Result<Report> runInfo(const InfoRequest& request)
{
    if (isMapFile(request.source.files.front()))
        return withPlain(request.source, loadMap, [&](const LoadedMap& loaded) {
            return Report{describe(*loaded.map, request.json), {}};
        });
    if (isDesignFile(request.source.files.front()))
        return withPlain(request.source, loadDesign, [&](const LoadedDesign& loaded) {
            return Report{describe(*loaded.design, request.json), {}};
        });
    return withSprite(request.source, [&](const SpritePtr& sprite, const Stamps&) -> Result<Report> {
        return Report{request.json ? describeAsJson(*sprite) : describe(*sprite), {}};
    });
}

Result<Report> runRender(const RenderRequest& request)
{
    const auto write = [&](const Stamps& inputs, Effort effort, const auto& draw) {
        return checkNotASource(request.output, inputs)
            .and_then(draw)
            .and_then([&](const Surface& picture) { return writePicture(request.output, picture, effort); })
            .map([] { return Report{}; });
    };
    const Path& file = request.source.files.front();
    if (isMapFile(file))
        return withPlain(request.source, loadMap, [&](const LoadedMap& loaded) {
            return write(loaded.inputs, Effort::Quick, [&] {
                return readProjectOf(file).and_then(
                    [&](const ProjectPtr& project) { return drawMap(*loaded.map, request, project.get()); });
            });
        });
    if (isDesignFile(file))
        return withPlain(request.source, loadDesign, [&](const LoadedDesign& loaded) {
            return write(loaded.inputs, Effort::Usual,
                         [&] { return drawDesign(*loaded.design, loaded.assets, request); });
        });
    return withSprite(request.source, [&](const SpritePtr& sprite, const Stamps& inputs) {
        return write(inputs, Effort::Usual, [&] { return drawSprite(sprite, request); });
    });
}

Result<Report> runCheck(const CheckRequest& request)
{
    std::vector<FileProblems> found;
    Report all;
    for (const Path& file : request.source.files) {
        Source one = request.source;
        one.files = {file};
        if (const bool map = isMapFile(file); map || isDesignFile(file)) {
            const auto nothing = [](const auto&) { return Report{}; };
            auto report = map ? withPlain(one, loadMap, nothing) : withPlain(one, loadDesign, nothing);
            if (!report)
                return report;
            for (const Message& note : report->notes)
                all.notes.push_back(Message::tr("%1: %2").arg(pathText(file)).arg(note.text()));
            all.faulty = all.faulty || !report->notes.empty();
            continue;
        }
        one.read.recognise = true;
        auto report = withSprite(one, [&](const SpritePtr& sprite, const Stamps&) -> Result<Report> {
            found.push_back({pathText(file), checkSprite(sprite, request.options)});
            return Report{};
        });
        if (!report)
            return report;
        for (const Message& note : report->notes)
            all.notes.push_back(Message::tr("%1: %2").arg(pathText(file)).arg(note.text()));
        all.faulty = all.faulty || std::ranges::any_of(found.back().problems, [&](const Problem& problem) {
                         return request.strict || problem.error;
                     });
    }
    all.text = request.json ? describeAsJson(found) : describe(found);
    return all;
}

Result<Report> runConvert(const Recipe& recipe)
{
    const auto made = readProjectOf(recipe.source.files.front()).and_then([&](const ProjectPtr& project) {
        return convertIn(project.get(), recipe);
    });
    if (!made)
        return fail(made);
    Report report{{}, made->notes};
    for (const OutputFile& file : made->files) {
        // Saving a sprite in its own place is how the command line edits it.
        if (const auto allowed = checkNotASource(file.path, made->inputs);
            !allowed &&
            (extensionOf(file.path) != spriteExtension || isDesignFile(recipe.source.files.front())))
            return fail(allowed);
        if (const auto allowed = checkSameKind(file); !allowed)
            return fail(allowed);
        if (made->files.size() > 1 || file.path != recipe.output)
            report.text += pathText(file.path) + '\n';
    }
    return writeFiles(made->files).map([&] { return report; });
}

} // namespace tabard
