#include "core/commands/verbs.h"

#include "core/commands/describe.h"
#include "core/io/palette_file.h"
#include "core/io/sprite_file.h"
#include "core/model/limits.h"
#include "core/render/cycling.h"
#include "core/render/display.h"
#include "core/render/enlarge.h"

namespace tabard {
namespace {

using Inputs = std::vector<Path>;

Inputs namedInputs(const Source& source)
{
    Inputs inputs = source.files;
    for (const std::optional<Path>& other : {source.read.palette, source.edits.maskFrom})
        inputs.push_back(other.value_or(Path()));
    return inputs;
}

/// Loads and edits the source and hands it to `verb`, with every file that was read. An error that names no
/// file is about the source.
template <class Verb>
Result<Report> withSprite(const Source& source, const Verb& verb)
{
    Notes notes;
    Inputs inputs = namedInputs(source);
    auto report = withinMemory([&] {
        return loadSprite(source.files, source.read)
            .and_then([&](Imported loaded) {
                notes = std::move(loaded.notes);
                inputs.insert(inputs.end(), loaded.companions.begin(), loaded.companions.end());
                return applyEdits(loaded.sprite, source.edits);
            })
            .and_then([&](const SpritePtr& sprite) { return verb(sprite, inputs); });
    });
    if (!report)
        return fail(report, pathText(source.files.front()));
    report->notes.insert(report->notes.begin(), notes.begin(), notes.end());
    return report;
}

Result<> checkNotASource(const Path& output, const Inputs& inputs)
{
    if (std::ranges::any_of(inputs, [&](const Path& input) { return sameFile(input, output); }))
        return fail(Message::tr("it is an input, and is not overwritten; choose another name"),
                    pathText(output));
    return {};
}

Result<int> frameIn(FrameRange frames, int number)
{
    if (number >= frames.count())
        return fail(Message::tr("there is no frame %1: they are numbered 0 to %2")
                        .arg(number)
                        .arg(frames.count() - 1));
    return frames.first + number;
}

Result<Surface> drawPicture(const SpritePtr& sprite, const RenderRequest& request)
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
        .and_then([&] {
            const Size size = display.backBuffer().size();
            return limits::checkImage(std::int64_t{size.width} * draw.scale,
                                      std::int64_t{size.height} * draw.scale);
        })
        .map([&] { return enlarged(std::move(display).takeBackBuffer(), draw.scale, draw.rows); });
}

Result<Export> buildSheets(const SpritePtr& sprite, const ConvertRequest& request, PictureType type)
{
    const DrawOptions& draw = request.draw;
    const auto chosen = chooseTeam(sprite, draw.team);
    if (!chosen)
        return fail(chosen);
    auto frames = chooseTag(*sprite, draw.tag).map([&](const Tag* tag) {
        return tag ? tag->frames : sprite->timeline->allFrames();
    });
    if (frames && request.frame)
        frames = frameIn(*frames, *request.frame).map([](int frame) { return FrameRange{frame, frame}; });
    if (!frames)
        return fail(frames);
    ExportSettings settings{request.to.value_or(ExportKind::Strip),
                            type,
                            draw.format,
                            draw.rows,
                            chosen->team,
                            *frames,
                            request.columns,
                            draw.scale,
                            draw.background,
                            draw.dithering,
                            {},
                            request.teamIndices,
                            request.clearIndex};
    if (request.palette) {
        const auto palette = readPalette(*request.palette);
        if (!palette)
            return fail(palette);
        settings.palette = *palette;
    }
    return buildExport(chosen->sprite, settings);
}

Result<Report> exportSheets(const SpritePtr& sprite, const ConvertRequest& request, Inputs inputs)
{
    inputs.push_back(request.palette.value_or(Path()));
    const auto type = pictureTypeOf(request.output);
    if (!type)
        return fail(Message::tr("the name must end in .tabard, .png, .bmp, .raw, .gpl, .pal, .act or .hex"),
                    pathText(request.output));
    const auto built = buildSheets(sprite, request, *type);
    if (!built)
        return fail(built);
    const std::vector<OutputFile> files = encodeExport(*built, request.output, *type);
    Report report{.notes = built->notes};
    noteStaleFiles(report.notes, files, request.output, request.to.value_or(ExportKind::Strip));
    for (const OutputFile& file : files) {
        if (const auto allowed = checkNotASource(file.path, inputs); !allowed)
            return fail(allowed);
        if (files.size() > 1 || file.path != request.output)
            report.text += pathText(file.path) + '\n';
    }
    return writeFiles(files).map([&] { return report; });
}

Result<Report> exportPalette(const Source& source, const Path& output)
{
    const auto write = [&](const Palette& palette, const Inputs& inputs) {
        return checkNotASource(output, inputs)
            .and_then([&] { return writePalette(output, palette); })
            .map([] { return Report{}; });
    };
    // A picture with no palette, or one that options change, gives the swatches of the sprite it becomes.
    if (source.files.size() == 1 && !source.read.any())
        if (const auto palette = readPalette(source.files.front());
            palette || isPaletteName(source.files.front()))
            return palette.and_then([&](const Palette& read) { return write(read, namedInputs(source)); });
    return withSprite(source, [&](const SpritePtr& sprite, const Inputs& inputs) {
        return write(*sprite->palette, inputs);
    });
}

} // namespace

Result<Report> runInfo(const InfoRequest& request)
{
    return withSprite(request.source, [&](const SpritePtr& sprite, const Inputs&) -> Result<Report> {
        return Report{request.json ? describeAsJson(*sprite) : describe(*sprite), {}};
    });
}

Result<Report> runRender(const RenderRequest& request)
{
    return withSprite(request.source, [&](const SpritePtr& sprite, const Inputs& inputs) {
        return checkNotASource(request.output, inputs)
            .and_then([&] { return drawPicture(sprite, request); })
            .and_then([&](const Surface& picture) { return writePicture(request.output, picture); })
            .map([] { return Report{}; });
    });
}

Result<Report> runCheck(const CheckRequest& request)
{
    std::vector<FileProblems> found;
    Report all;
    for (const Path& file : request.source.files) {
        Source one = request.source;
        one.files = {file};
        one.read.recognise = true;
        auto report = withSprite(one, [&](const SpritePtr& sprite, const Inputs&) -> Result<Report> {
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

Result<Report> runConvert(const ConvertRequest& request)
{
    if (isPaletteName(request.output))
        return exportPalette(request.source, request.output);
    return withSprite(request.source, [&](const SpritePtr& sprite, const Inputs& inputs) {
        if (extensionOf(request.output) == spriteExtension)
            return saveSprite(request.output, *sprite).map([] { return Report{}; });
        return exportSheets(sprite, request, inputs);
    });
}

} // namespace tabard
