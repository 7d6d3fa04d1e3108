#include "core/commands/map_commands.h"

#include "core/commands/asset_files.h"
#include "core/commands/project_sprite.h"
#include "core/edit/map_operations.h"
#include "core/io/map_export.h"
#include "core/io/native_json.h"
#include "core/io/options.h"
#include "core/io/project_file.h"
#include "core/render/enlarge.h"

#include <fmt/format.h>

namespace tabard {

void loadObjectFiles(TileMap& map, Stamps& inputs, Notes& notes)
{
    const auto load = [&](const Property* named, auto& known, const auto& read) {
        if (!named || named->type != Property::Type::File || named->value.empty() ||
            known.contains(named->value))
            return;
        const Path file = pathFromText(named->value);
        const auto loaded = read(file, inputs);
        known[named->value] = loaded.value_or(nullptr);
        if (!loaded)
            notes.push_back(Message::tr("%1 is marked and kept")
                                .arg(pathText(file.filename()))
                                .because(loaded.error().cause));
    };
    for (const auto& layer : map.layers) {
        for (const MapObject& object : *layer->objects) {
            load(object.property(spriteProperty), map.sprites, loadObjectSprite);
            load(object.property(textureProperty), map.textures, loadTexture);
        }
    }
}

Result<LoadedMap> loadMap(const Path& file)
{
    return readMap(file).map([](LoadedMap loaded) {
        TileMap map = *loaded.map;
        loadObjectFiles(map, loaded.inputs, loaded.notes);
        const auto read = std::make_shared<const TileMap>(map);
        for (const std::string& name : followColumns(map, true)) {
            loaded.asRead = read;
            loaded.notes.push_back(Message::tr("The picture of tileset “%1” has another width now. Save the "
                                               "map in the editor, so that games get its tiles' new numbers.")
                                       .arg(name));
        }
        for (const std::string& name : widenedTilesets(map))
            loaded.notes.push_back(Message::tr("The picture of tileset “%1” has another width than the file "
                                               "says. Open the map in the editor to renumber its tiles.")
                                       .arg(name));
        loaded.map = std::make_shared<const TileMap>(std::move(map));
        return loaded;
    });
}

Result<Surface> drawMap(const TileMap& map, const RenderRequest& request, const Project* project)
{
    const DrawOptions& draw = request.draw;
    if (draw.team || draw.tag || request.frame != 0 || request.allTeams || draw.dithering != Dithering::None)
        return fail(Message::tr("it is a map, which has no teams, tags, frames or dithering"));
    const MapDisplay::Shot shot{
        {}, Milliseconds(request.time.value_or(0)), !draw.noObjects, project ? project->palette : nullptr};
    const Size size = request.resolution.value_or(map.pixelBounds().size());
    if (const auto fits =
            limits::checkImage(std::int64_t{size.width} * draw.scale, std::int64_t{size.height} * draw.scale);
        !fits)
        return fail(fits);
    if (extensionOf(request.output) == ".png" && !draw.format && !draw.background && !request.resolution)
        if (auto indexed = drawExactlyIndexed(map, shot))
            return enlarged(std::move(*indexed), draw.scale, {});
    MapDisplay display;
    return display
        .draw(map, {draw.format.value_or(formats::argb8888), draw.rows, request.resolution, draw.background},
              shot)
        .map([&] { return enlarged(std::move(display).takeBackBuffer(), draw.scale, draw.rows); });
}

Result<std::vector<OutputFile>> exportMap(const MapPtr& map, const Recipe& recipe, const Project* project)
{
    const Path& output = recipe.output;
    const bool gba = recipe.to == Target(PictureType::Gba) || recipe.header == PictureType::Gba;
    for (const Option& option : recipeOptions())
        if (option.section > Option::Section::Drawing &&
            !(gba && (option.name == "to" || option.name == "header")) && !option.given(recipe).empty())
            return fail(Message::tr("--%1 is only for sprites").arg(option.name));
    if (mapSubjectOf(output)) {
        for (const auto& tileset : map->tilesets)
            if (tileset->edited && !tileset->file.empty())
                return fail(
                    Message::tr(
                        "its picture has another width now; open the map in the editor and save it first"),
                    pathText(tileset->file));
        return encodeMap(*withPictureFiles(map, std::filesystem::absolute(output)), output, map.get());
    }
    if (extensionOf(output) == ".csv")
        return mapAsCsv(*map, output);
    if (extensionOf(output) == ".h")
        return gba ? mapForGba(*map, output) : mapAsArrays(*map, output);
    const auto type = pictureTypeOf(output);
    if (!type || !isStill(*type))
        return fail(
            Message::tr("for a map the name must end in .tmx, .tmj, .csv, .h or a picture's extension"),
            pathText(output));
    return drawMap(*map, {.draw = recipe.draw, .output = output}, project).map([&](const Surface& picture) {
        return std::vector<OutputFile>{{output, encodePicture(picture, *type, {}, Effort::Quick)}};
    });
}

std::string describe(const TileMap& map, bool json)
{
    const Rect pixels = map.pixelBounds();
    const Rect cells = map.usedCells();
    const std::string_view orientation = enumText(map.geometry.orientation, orientationNames);
    const Json layers = listOf(map.layers, [](const auto& layer) { return layer->name; });
    const Json tilesets = listOf(map.tilesets, [](const auto& tileset) { return tileset->name; });
    if (!json)
        return fmt::format(
            "size       {}x{}\ncells      {}x{} of {}x{}, {}{}\nlayers     {}\ntilesets   {}\n", pixels.width,
            pixels.height, cells.width, cells.height, map.geometry.tile.width, map.geometry.tile.height,
            orientation, map.infinite ? ", infinite" : "", jsonText(layers), jsonText(tilesets));
    return jsonText({{"width", pixels.width},
                     {"height", pixels.height},
                     {"frames", 1},
                     {"durations", Json::array({Duration{}.count})},
                     {"columns", cells.width},
                     {"rows", cells.height},
                     {"tileWidth", map.geometry.tile.width},
                     {"tileHeight", map.geometry.tile.height},
                     {"orientation", orientation},
                     {"infinite", map.infinite},
                     {"layers", layers},
                     {"tilesets", tilesets}},
                    2) +
           '\n';
}

Result<> checkPlain(const Source& source)
{
    const Recipe recipe{source};
    for (const Option& option : recipeOptions())
        if (!option.given(recipe).empty())
            return fail(Message::tr("--%1 is only for sprites").arg(option.name));
    return source.files.size() == 1 ? Result<>()
                                    : fail(Message::tr("only sprites and pictures can be joined"));
}

} // namespace tabard
