#include "core/commands/design_commands.h"

#include "core/commands/conversion.h"
#include "core/io/design_file.h"
#include "core/io/native_json.h"
#include "core/io/options.h"
#include "core/io/picture.h"
#include "core/io/project_file.h"
#include "core/io/recording.h"
#include "core/io/sheet_export.h"
#include "core/io/sprite_file.h"
#include "core/render/design_checks.h"
#include "core/render/generated_art.h"

#include <fmt/format.h>

namespace tabard {
namespace {

using Files = Result<std::vector<OutputFile>>;

Result<SceneShot> shotFor(const RenderRequest& request)
{
    const DrawOptions& draw = request.draw;
    if (draw.team || draw.tag || request.frame != 0 || request.allTeams || draw.noObjects ||
        draw.dithering != Dithering::None)
        return fail(
            Message::tr("it is a scene, which chooses its own teams, tags and objects, and is not dithered"));
    return SceneShot{
        {draw.format.value_or(formats::argb8888), draw.rows, request.resolution, draw.background},
        request.overlays};
}

Result<Ticks> ticksIn(int milliseconds)
{
    if (milliseconds > limits::sceneMilliseconds)
        return fail(Message::tr("a scene is played for at most %1 ms").arg(limits::sceneMilliseconds));
    return std::chrono::floor<Ticks>(Milliseconds(milliseconds));
}

Result<Surface> drawScene(const Scene& scene, const AssetsPtr& assets, const RenderRequest& request,
                          const SceneState* running)
{
    const auto ticks = ticksIn(request.time.value_or(0));
    if (!ticks)
        return fail(ticks);
    return shotFor(request).and_then([&](const SceneShot& shot) {
        ScenePlayer player;
        player.load(scene, assets);
        if (running && !request.time)
            player.resume(*running);
        player.runTo(*ticks);
        return player.draw(shot).and_then(
            [&] { return scaled(std::move(player.display()).takeBackBuffer(), request.draw); });
    });
}

/// In the team's colour, which is no longer masked.
Result<SpritePtr> spriteOf(const LoadedTexture& texture, Size size, const std::optional<std::string>& team,
                           const Assets& assets)
{
    if (team && !teamColourOf(texture, *team))
        return fail(Message::tr("Team").because(Message::tr("there is no “%1”").arg(*team)));
    return generate(texture, size, team.value_or("")).map([&](const GeneratedTexture& made) {
        Sprite sprite = *spriteOfColours(made.colours.view(), made.body.origin());
        sprite.gamePalette = assets.palette;
        return std::make_shared<const Sprite>(std::move(sprite));
    });
}

Files exportScene(const Scene& scene, const AssetsPtr& assets, const Recipe& recipe, PictureType type)
{
    const RenderRequest request{.draw = recipe.draw, .output = recipe.output};
    const auto alone = [&](Bytes bytes) {
        return std::vector<OutputFile>{{recipe.output, std::move(bytes)}};
    };
    if (isStill(type))
        return drawScene(scene, assets, request, nullptr).map([&](const Surface& picture) {
            return alone(encodePicture(picture, type));
        });
    if (type != PictureType::Gif && type != PictureType::Apng)
        return fail(Message::tr("for a scene the name must end in .gif, .apng or a picture's extension"),
                    pathText(recipe.output));
    return shotFor(request)
        .and_then([&](const SceneShot& shot) {
            ScenePlayer player;
            player.load(scene, assets);
            return encodeRecording(player,
                                   {nullptr, {{std::chrono::floor<Ticks>(Milliseconds(scene.length)), {}}}},
                                   shot, type, recipe.draw.scale);
        })
        .map(alone);
}

Files exportTexture(const LoadedTexture& texture, const Assets& assets, const Recipe& recipe)
{
    const std::vector<Size>& sizes = texture.texture.sizes;
    std::vector<OutputFile> files;
    for (const Size size : sizes) {
        Recipe one = recipe;
        one.output =
            sheetPath(recipe.output, sizes.size() > 1 ? fmt::format("_{}x{}", size.width, size.height) : "");
        if (std::ranges::count(files, one.output, &OutputFile::path) > 0)
            continue;
        // Other kinds of export need the mask.
        const bool coloured =
            recipe.kind() == ExportKind::Strip && extensionOf(recipe.output) != spriteExtension;
        one.draw.team.reset();
        Notes notes;
        auto made = (coloured ? spriteOf(texture, size, recipe.draw.team, assets)
                              : bakeTexture(texture, size, pathText(recipe.output.stem())))
                        .and_then([&](const SpritePtr& sprite) { return exportSprite(sprite, one, notes); });
        if (!made)
            return made;
        std::ranges::move(*made, std::back_inserter(files));
    }
    return files;
}

Notes notesOn(const Design& design, const Assets& assets)
{
    Notes notes;
    std::ranges::transform(problemsOf(design, assets), std::back_inserter(notes), &DesignProblem::text);
    return notes;
}

} // namespace

Result<LoadedDesign> loadDesign(const Path& file)
{
    Stamps inputs;
    inputs.add(file);
    return readProjectOf(file).and_then([&](const ProjectPtr& project) {
        return readDesign(file).map([&](const DesignPtr& design) {
            const LoadedAssets loaded = loadAssets(filesOf(*design), project.get());
            inputs.add(loaded.allInputs());
            return LoadedDesign{design, loaded.assets, inputs, notesOn(*design, *loaded.assets)};
        });
    });
}

Result<Surface> drawDesign(const Design& design, const AssetsPtr& assets, const RenderRequest& request,
                           const SceneState* running)
{
    if (const auto* scene = std::get_if<Scene>(&design))
        return drawScene(*scene, assets, request, running);
    const TexturePtr texture = assets->complete(std::get<Texture>(design));
    RenderRequest plain = request;
    plain.draw.team.reset();
    plain.resolution.reset();
    return spriteOf(*texture, request.resolution.value_or(texture->texture.sizes.front()), request.draw.team,
                    *assets)
        .and_then([&](const SpritePtr& sprite) { return drawSprite(sprite, plain); });
}

Files exportDesign(const Design& design, const AssetsPtr& assets, const Recipe& recipe)
{
    const auto* scene = std::get_if<Scene>(&design);
    if (!scene)
        return exportTexture(*assets->complete(std::get<Texture>(design)), *assets, recipe);
    for (const Option& option : recipeOptions())
        if (option.section > Option::Section::Drawing && !option.given(recipe).empty())
            return fail(Message::tr("--%1 is only for sprites").arg(option.name));
    if (extensionOf(recipe.output) == spriteExtension)
        return std::vector<OutputFile>{
            {recipe.output,
             encodeDesign(design,
                          std::filesystem::absolute(recipe.output).lexically_normal().parent_path())}};
    return exportScene(*scene, assets, recipe, pictureTypeOf(recipe.output).value_or(PictureType::Aseprite));
}

std::string describe(const Design& design, bool json)
{
    const auto* scene = std::get_if<Scene>(&design);
    const Size size = scene ? scene->screen : std::get<Texture>(design).sizes.front();
    const char* const kind = scene ? "scene" : "texture";
    const Json items = listOf(scene ? scene->items : std::vector<SceneItem>(),
                              [](const SceneItem& item) { return item.name; });
    const Json files = listOf(filesOf(design), pathText);
    if (!json)
        return fmt::format("kind       {}\nsize       {}x{}\nitems      {}\nfiles      {}\n", kind,
                           size.width, size.height, jsonText(items), jsonText(files));
    return jsonText({{"width", size.width},
                     {"height", size.height},
                     {"frames", 1},
                     {"durations", Json::array({scene ? scene->length : Duration{}.count})},
                     {"kind", kind},
                     {"items", items},
                     {"files", files}},
                    2) +
           '\n';
}

} // namespace tabard
