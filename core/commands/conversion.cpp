#include "core/commands/conversion.h"

#include "core/commands/design_commands.h"
#include "core/commands/edits.h"
#include "core/commands/map_commands.h"
#include "core/edit/map_operations.h"
#include "core/io/design_file.h"
#include "core/io/palette_file.h"
#include "core/io/sprite_file.h"
#include "core/model/spelling.h"
#include <utility>

namespace tabard {
namespace {

Result<PictureType> typeOf(const Recipe& recipe)
{
    const auto named = pictureTypeOf(recipe.output);
    const auto* wanted = recipe.header ? &*recipe.header : std::get_if<PictureType>(&recipe.to);
    if (const std::string extension = extensionOf(recipe.output);
        extension == ".json" || extension == ".tres")
        return fail(
            Message::tr("name the atlas's picture, as in out.png; its description is written beside it"),
            pathText(recipe.output));
    if (!named)
        return fail(Message::tr("the name must end in .tabard, in a palette's extension, or in one of: .png "
                                ".bmp .tga .pcx .dds .raw .gif .apng .aseprite .h .c .bin"),
                    pathText(recipe.output));
    if (!wanted || (*wanted == PictureType::Lvgl && named == PictureType::LvglSource))
        return *named;
    const std::string_view extension = enumText(*wanted, pictureExtensions);
    return extensionOf(recipe.output) == extension
               ? Result<PictureType>(*wanted)
               : fail(Message::tr("for that target the name must end in %1").arg(extension),
                      pathText(recipe.output));
}

Result<std::vector<OutputFile>> alone(const Path& path, Result<Bytes> bytes)
{
    return std::move(bytes).map([&](Bytes made) { return std::vector<OutputFile>{{path, std::move(made)}}; });
}

Result<std::vector<OutputFile>> exportSheets(const std::vector<NamedSprite>& sprites, const Recipe& recipe,
                                             Notes& notes)
{
    auto chosen = settingsFor(sprites[0].sprite, recipe);
    if (!chosen)
        return fail(chosen);
    ExportSettings& settings = chosen->second;
    settings.others.assign(sprites.begin() + 1, sprites.end());
    auto files = buildExport(chosen->first, settings).and_then([&](const Export& built) {
        notes.insert(notes.end(), built.notes.begin(), built.notes.end());
        return encodeExport(built, recipe.output, settings);
    });
    if (files)
        noteStaleFiles(notes, *files, recipe.output, settings.kind);
    return files;
}

Result<std::vector<OutputFile>> mockUpFiles(const Recipe& recipe)
{
    Source whole = recipe.source;
    const std::optional<Size> cell = std::exchange(whole.read.cell, std::nullopt);
    if (!cell)
        return fail(Message::tr("%1 needs %2").arg(pathText(recipe.output.filename())).arg("--cell"));
    return loadIn(nullptr, whole)
        .and_then([&](const ProjectSprite& loaded) {
            return mapFromMockUp(*loaded.sprite, *cell, true, pathText(recipe.output.stem()));
        })
        .and_then([&](const MapPtr& map) {
            const Path output = std::filesystem::absolute(recipe.output).lexically_normal();
            TileMap named = *withPictureFiles(map, output);
            // Only the picture that was made for the map being replaced is replaced with it.
            if (const auto old = loadMap(output);
                old && old->map->pictures.size() == 1 &&
                pathText(old->map->pictures[0].file)
                    .starts_with(pathText(output.parent_path() / output.stem()) + "_tiles"))
                named.pictures[0].file = old->map->pictures[0].file;
            return encodeMap(named, recipe.output, nullptr);
        });
}

Result<std::vector<OutputFile>> filesOf(const Project* project, const Recipe& recipe, Conversion& made)
{
    const Source& source = recipe.source;
    if (isMapFile(source.files[0]))
        return checkPlain(source)
            .and_then([&] { return loadMap(source.files[0]); })
            .and_then([&](const LoadedMap& loaded) {
                made.inputs.add(loaded.inputs);
                made.notes = loaded.notes;
                return exportMap(loaded.map, recipe, project);
            });
    if (isDesignFile(source.files[0]))
        return checkPlain(source)
            .and_then([&] { return loadDesign(source.files[0]); })
            .and_then([&](const LoadedDesign& loaded) {
                made.inputs.add(loaded.inputs);
                made.notes = loaded.notes;
                return exportDesign(*loaded.design, loaded.assets, recipe);
            });
    if (extensionOf(recipe.output) == ".tmx" || extensionOf(recipe.output) == ".tmj")
        return mockUpFiles(recipe);
    const bool palette = isPaletteName(recipe.output);
    // A picture with no palette, or one that options change, gives the swatches of the sprite it becomes.
    if (palette && source.files.size() == 1 && !source.read.any())
        if (const auto read = readPalette(source.files[0]); read || isPaletteName(source.files[0]))
            return alone(recipe.output,
                         read.and_then([&](const Palette& p) { return encodePalette(recipe.output, p); }));

    // A saved sprite keeps its own teams.
    const bool saves = extensionOf(recipe.output) == spriteExtension;
    std::optional<Project> unshared;
    if (saves && project && !project->teams.empty())
        unshared.emplace(*project).teams.clear();
    std::vector<NamedSprite> sprites;
    for (const Path& file : std::span(source.files).first(recipe.flavour() ? source.files.size() : 1)) {
        const auto loaded = loadIn(unshared ? &*unshared : project,
                                   recipe.flavour() ? Source{{file}, source.read, source.edits} : source);
        if (!loaded)
            return fail(loaded);
        sprites.push_back({pathText(file.stem()), loaded->sprite});
        made.inputs.add(loaded->inputs);
        made.notes.insert(made.notes.end(), loaded->notes.begin(), loaded->notes.end());
    }
    const Sprite& first = *sprites[0].sprite;
    // Or a team "red" that has been renamed would be taken for the colour.
    if (const auto& team = recipe.draw.team; project && team && !team->starts_with('#'))
        if (const auto found = findTeam(*first.teamSetup, *team); !found)
            return fail(found);
    return recipe.flavour() ? exportSheets(sprites, recipe, made.notes)
                            : exportSprite(sprites[0].sprite, recipe, made.notes);
}

} // namespace

Result<std::vector<OutputFile>> exportSprite(const SpritePtr& sprite, const Recipe& recipe, Notes& notes)
{
    return extensionOf(recipe.output) == spriteExtension ? alone(recipe.output, encodeSprite(*sprite))
           : isPaletteName(recipe.output)
               ? alone(recipe.output, encodePalette(recipe.output, *sprite->palette))
               : exportSheets({{pathText(recipe.source.files.front().stem()), sprite}}, recipe, notes);
}

Result<Conversion> convertIn(const Project* project, const Recipe& recipe)
{
    Conversion made;
    for (const Path& input : inputsOf(project, recipe))
        made.inputs.add(input);
    auto files = withinMemory([&] { return filesOf(project, recipe, made); });
    if (!files)
        return fail(files,
                    pathText(recipe.flavour() && recipe.source.files.size() > 1 ? recipe.output
                                                                                : recipe.source.files[0]));
    made.files = std::move(*files);
    return made;
}

std::vector<Path> inputsOf(const Project* project, const Recipe& recipe)
{
    std::vector<Path> inputs;
    for (const Path& file : recipe.source.files)
        std::ranges::move(inputsOf(project, Source{{file}, recipe.source.read, recipe.source.edits}),
                          std::back_inserter(inputs));
    if (recipe.palette)
        inputs.push_back(*recipe.palette);
    return inputs;
}

Result<std::pair<SpritePtr, ExportSettings>> settingsFor(const SpritePtr& sprite, const Recipe& recipe)
{
    const DrawOptions& draw = recipe.draw;
    const auto type = typeOf(recipe);
    if (!type)
        return fail(type);
    const auto chosen = chooseTeam(sprite, draw.team);
    if (!chosen)
        return fail(chosen);
    auto frames = chooseTag(*sprite, draw.tag).map([&](const Tag* tag) {
        return tag ? tag->frames : sprite->timeline->allFrames();
    });
    if (frames && recipe.frame)
        frames = frameIn(*frames, *recipe.frame).map([](int frame) { return FrameRange{frame, frame}; });
    if (!frames)
        return fail(frames);

    ExportSettings settings{recipe.kind(),
                            *type,
                            draw.format,
                            draw.rows,
                            chosen->team,
                            draw.tag || recipe.frame ? std::optional(*frames) : std::nullopt,
                            recipe.columns,
                            draw.scale,
                            draw.background,
                            draw.dithering,
                            {},
                            recipe.palette,
                            recipe.teamIndices,
                            recipe.clearIndex,
                            recipe.bigEndian,
                            {},
                            recipe.split};
    settings.nameAfter(recipe.output);
    settings.spriteName = pathText(recipe.source.files.front().stem());
    if (const auto flavour = recipe.flavour()) {
        settings.atlas = recipe.packing;
        settings.atlas->flavour = *flavour;
    }
    if (recipe.palette) {
        const auto palette = readPalette(*recipe.palette);
        if (!palette)
            return fail(palette);
        settings.palette = *palette;
    }
    return std::pair(chosen->sprite, std::move(settings));
}

Recipe recipeFor(const Sprite& sprite, const ExportSettings& settings)
{
    using enum PictureType;
    const PictureType type = settings.type;
    const bool library = type == Adafruit || type == TftEspi || type == Gba;
    Recipe recipe{.draw = {.scale = settings.scale},
                  .to = settings.kind,
                  .columns = settings.columns,
                  .bigEndian = settings.bigEndian && type == Raw,
                  .split = settings.split,
                  .header = library ? std::optional(type) : std::nullopt};
    if (settings.team && settings.kind == ExportKind::Strip)
        recipe.draw.team = sprite.teams().at(*settings.team).name;
    const std::vector<Tag>& tags = sprite.timeline->tags;
    if (const auto tag =
            std::ranges::find(tags, settings.frames, [](const Tag& t) { return std::optional(t.frames); });
        tag != tags.end() && settings.split != Split::Tags)
        recipe.draw.tag = tag->name;
    if (!hasFixedFormat(settings.kind)) {
        // Without one, a build would give these the display's.
        recipe.draw.format =
            !settings.format && (type == Bmp || type == Raw) ? formats::argb8888 : settings.format;
        recipe.draw.dithering = settings.dithering;
    }
    if (type == Raw || type == Lvgl || type == LvglSource)
        recipe.draw.rows = settings.rows;
    if (takesPalette(settings.kind)) {
        recipe.palette = settings.paletteFile;
        recipe.teamIndices = settings.teamIndices;
        recipe.clearIndex = settings.clearIndex;
    }
    if (const auto& packing = settings.atlas) {
        recipe.atlas = packing->flavour;
        recipe.packing = *packing;
    }
    return recipe;
}

} // namespace tabard
