#include "widgets/map/map_actions.h"

#include "core/commands/asset_files.h"
#include "core/commands/map_commands.h"
#include "core/io/design_file.h"
#include "core/io/tiled_write.h"
#include "widgets/files/prompts.h"
#include "widgets/map/properties_panel.h"
#include "widgets/map/tileset_actions.h"
#include "widgets/workspace/bridge.h"
#include "widgets/workspace/edit_dialog.h"

#include <QComboBox>
#include <QSpinBox>

namespace tabard {
namespace {

/// This one if it is for objects, or else the topmost that takes them, or else a new one of that name.
Result<int> objectLayerFor(TileMap& map, int layer, const std::string& name)
{
    if (map.layers[layer]->kind == LayerKind::Objects)
        return layer;
    for (int other = map.layerCount() - 1; other >= 0; --other)
        if (checkEditable(map, other, LayerKind::Objects))
            return other;
    return addMapLayer(map, map.layerCount() - 1, name, LayerKind::Objects);
}

/// A sprite as a point that shows it, a texture as a rectangle, or a template's object.
Result<MapClip> clipOf(const Path& file)
{
    if (isMapFile(file))
        return loadMap(file).and_then([&](const LoadedMap& loaded) -> Result<MapClip> {
            if (loaded.map->subject != TileMap::Subject::Template)
                return fail(Message::tr("it is neither a sprite nor a template"), pathText(file));
            const auto map = std::make_shared<const TileMap>(standingFor(*loaded.map, file));
            return MapClip{map, {}, *map->layers[0]->objects};
        });
    Stamps inputs;
    if (isDesignFile(file))
        return loadTexture(file, inputs).map([&](const TexturePtr& texture) {
            const Size size = texture->texture.sizes.front();
            MapObject object{.name = pathText(file.stem()), .extent = {1.0 * size.width, 1.0 * size.height}};
            object.data.properties = {{std::string(textureProperty), Property::Type::File, pathText(file)},
                                      {std::string(teamProperty), {}, texture->texture.team}};
            return MapClip{std::make_shared<const TileMap>(TileMap{.textures = {{pathText(file), texture}}}),
                           {},
                           {object}};
        });
    return loadObjectSprite(file, inputs).map([&](const SpritePtr& sprite) {
        const std::vector<Tag>& tags = sprite->timeline->tags;
        MapObject object{.name = pathText(file.stem()), .shape = Shape::Point};
        object.data.properties = {
            {std::string(spriteProperty), Property::Type::File, pathText(file)},
            {std::string(tagProperty), {}, tags.empty() ? "" : tags[0].name},
            {std::string(teamProperty), {}, sprite->teams().empty() ? "" : sprite->teams()[0].name}};
        return MapClip{
            std::make_shared<const TileMap>(TileMap{.sprites = {{pathText(file), sprite}}}), {}, {object}};
    });
}

} // namespace

MapActions::MapActions(Editor& editor, PropertiesPanel& properties) : QObject(editor.window), editor_(editor)
{
    for (const char* id : {"layer.above", "layer.below", "dock.palette"})
        editor.actions.extend(id, Actions::mapModes());
    editor.actions.add({"map.properties", tr("Map &Properties"), nullptr, "Shift+F2", {}, ActionScope::Map},
                       [&properties] { properties.showSubject(MapFields::Subject::Map); });
    editor.actions.add({"map.resize", tr("&Resize the Map…"), nullptr, "Ctrl+R", {}, ActionScope::Map},
                       [this] { resize(); });
    addLayers(properties);
    addSelecting();
    addObjects();
}

void MapActions::editLayers(const Message& label, const std::function<Result<int>(TileMap&, int)>& change)
{
    Workspace& workspace = editor_.workspace;
    const auto next = std::make_shared<int>();
    workspace.editMap(
        label,
        [change, next, layer = workspace.layer()](TileMap& map) {
            return change(map, layer).map([&](int to) { *next = to; });
        },
        [&workspace, next] { workspace.chooseLayer(*next); });
}

void MapActions::addLayer(LayerKind kind, const QString& pattern, const std::optional<MapPicture>& picture)
{
    editLayers(Message::tr("New Layer"), [=](TileMap& map, int layer) {
        const auto alike = std::ranges::count(map.layers, kind, [](const auto& each) { return each->kind; });
        return addMapLayer(map, layer,
                           (picture ? displayed(picture->file.stem()) : pattern.arg(alike + 1)).toStdString(),
                           kind)
            .map([&](int added) {
                if (picture)
                    map.editLayer(added).image.picture = addPicture(map, *picture);
                return added;
            });
    });
}

void MapActions::addLayers(PropertiesPanel& properties)
{
    Actions& actions = editor_.actions;
    const auto extend = [&](const char* id, const Message& label,
                            const std::function<Result<int>(TileMap&, int)>& change) {
        actions.extend(id, Actions::mapModes(), [=, this] { editLayers(label, change); });
    };
    const auto toggling = [](bool LayerStyle::* flag) {
        return [flag](TileMap& map, int layer) {
            LayerStyle& style = map.editLayer(layer);
            style.*flag = !(style.*flag) && (flag != &LayerStyle::collapsed || style.group());
            return layer;
        };
    };
    actions.extend("layer.properties", Actions::mapModes(),
                   [&properties] { properties.showSubject(MapFields::Subject::Layer); });
    actions.extend("layer.add", Actions::mapModes(), [this] { addLayer(LayerKind::Tiles, tr("Tiles %1")); });
    actions.extend("layer.group", Actions::mapModes(),
                   [this] { addLayer(LayerKind::Group, tr("Group %1")); });
    actions.add({"layer.objects", tr("New O&bject Layer"), "objects", "Shift+O", {}, ActionScope::Map},
                [this] { addLayer(LayerKind::Objects, tr("Objects %1")); });
    actions.add({"layer.image", tr("New &Image Layer…"), "picture", "Shift+I", {}, ActionScope::Map}, [this] {
        TilesetActions::choosePictures(editor_, tr("The Layer's Picture"),
                                       [this](const std::vector<MapPicture>& pictures) {
                                           addLayer(LayerKind::Image, {}, pictures.front());
                                       });
    });
    extend("layer.duplicate", Message::tr("New Layer"), duplicateMapLayer);
    extend("layer.remove", Message::tr("Delete Layer"), removeMapLayer);
    extend("layer.merge", Message::tr("Merge Layers"), mergeMapLayer);
    extend("layer.raise", Message::tr("Move Layer"),
           [](TileMap& map, int layer) { return stepLayer(map.layers, layer, true); });
    extend("layer.lower", Message::tr("Move Layer"),
           [](TileMap& map, int layer) { return stepLayer(map.layers, layer, false); });
    extend("layer.visible", Message::tr("Layer Visibility"), toggling(&LayerStyle::visible));
    extend("layer.locked", Message::tr("Layer Properties"), toggling(&LayerStyle::locked));
    extend("layer.collapsed", Message::tr("Layer Properties"), toggling(&LayerStyle::collapsed));
}

void MapActions::addSelecting()
{
    Workspace& workspace = editor_.workspace;
    const auto extend = [this](const char* id, const std::function<void()>& run) {
        editor_.actions.extend(id, {Mode::Tiles, Mode::Objects}, run);
    };
    // `wanted(was)` is whether something is selected afterwards.
    const auto select = [&](const char* id, bool (*wanted)(bool)) {
        extend(id, [this, &workspace, wanted] {
            MapHand hand = workspace.active()->hand;
            const std::set<int> before(hand.objects.begin(), hand.objects.end());
            hand.objects.clear();
            for (const MapObject& object : *workspace.map()->layers[workspace.layer()]->objects)
                if (wanted(before.contains(object.id)))
                    hand.objects.push_back(object.id);
            workspace.setHand(hand);
            if (editor_.mode() == Mode::Tiles || (!wanted(true) && !wanted(false)))
                workspace.editMap(traitsOf(Tool::Wand).label(), [wanted](TileMap& map) {
                    const PixelSet all = wanted(false) ? PixelSet(map.usedCells()) : PixelSet();
                    selectCells(map, wanted(true) || !map.selection ? all : all.subtracted(*map.selection));
                });
        });
    };
    select("select.all", [](bool) { return true; });
    select("select.none", [](bool) { return false; });
    select("select.invert", [](bool was) { return !was; });
    const auto copy = [this, &workspace] {
        if (MapClip clip = copyOf(workspace.map(), workspace.layer(), workspace.active()->hand);
            !clip.empty())
            copied_ = std::move(clip);
    };
    extend("edit.copy", copy);
    extend("edit.cut", [this, copy] {
        copy();
        clear(Message::tr("Cut"));
    });
    extend("edit.clear", [this] { clear(Message::tr("Clear")); });
    extend("edit.paste", [this] { paste(copied_); });
}

void MapActions::clear(const Message& label)
{
    Workspace& workspace = editor_.workspace;
    MapHand hand = workspace.active()->hand;
    workspace.editMap(
        label, [hand, layer = workspace.layer()](TileMap& map) { return clearChosen(map, layer, hand); });
    hand.objects.clear();
    workspace.setHand(hand);
}

void MapActions::paste(const MapClip& clip)
{
    Workspace& workspace = editor_.workspace;
    if (clip.empty()) {
        emit workspace.announced(tr("No tiles or objects have been copied."));
        return;
    }
    const Document& document = *workspace.active();
    const auto hand = std::make_shared<MapHand>(document.hand);
    const bool tiles = clip.objects.empty();
    const auto layer = std::make_shared<int>(document.mapLayer);
    workspace.editMap(
        Message::tr("Paste"),
        [=, focus = document.focus, name = tr("Objects %1").arg(1).toStdString()](TileMap& map) {
            // Tiles become the stamp, which a selection would confine.
            map.selection = tiles ? nullptr : map.selection;
            return (tiles ? *layer : objectLayerFor(map, *layer, name))
                .and_then([&](int target) {
                    *layer = target;
                    return tabard::paste(map, target, clip, *hand,
                                         Position::middleOf(focus) - map.lookOf(target).offset);
                })
                .map([&](MapHand pasted) { *hand = std::move(pasted); });
        },
        [this, hand, tiles, layer] {
            editor_.workspace.chooseLayer(*layer);
            editor_.workspace.setHand(*hand);
            editor_.state.setForMaps(tiles ? &MapSettings::tileTool : &MapSettings::objectTool,
                                     tiles ? MapTool::Stamp : MapTool::Objects);
            editor_.state.setForMaps(&MapSettings::random, editor_.state.maps().random && !tiles);
        });
}

void MapActions::addObjects()
{
    editor_.actions.add(
        {"map.place", tr("Place a &Sprite, Texture or Template…"), "figure", "Shift+S",
         tr("A sprite plays on the map, in the tag and team that its properties name."), ActionScope::Map},
        [this] {
            Prompts::chooseFiles(editor_.window, tr("Place"), Prompts::folderFor(*editor_.workspace.active()),
                                 Prompts::openableFiles(),
                                 [this](const std::vector<Path>& files) { place(files.front()); });
        });
    editor_.actions.add(
        {"map.template", tr("Save the Object as a Template…"), nullptr, "", {}, ActionScope::Objects},
        [this] { saveTemplate(); });
}

void MapActions::place(const Path& file)
{
    const DocumentPtr document = editor_.workspace.active();

    editor_.workspace.jobs().run(
        this, [file] { return clipOf(file); },
        [this, document](const Result<MapClip>& clip) {
            if (!clip)
                Prompts::showError(editor_.window, tr("The file was not opened."), clip.error());
            else if (document == editor_.workspace.active())
                clip->from->textures.empty() || document->hand.objects.empty() ? paste(*clip)
                                                                               : giveTexture(*clip);
        });
}

void MapActions::giveTexture(const MapClip& clip)
{
    const Document& document = *editor_.workspace.active();
    editor_.workspace.editMap(
        Message::tr("Properties"), [clip, layer = document.mapLayer, hand = document.hand](TileMap& map) {
            const Property& texture = *clip.objects[0].property(textureProperty);
            map.textures[texture.value] = clip.from->textures.at(texture.value);
            return changeChosen(map, layer, hand, [&](MapObject& object) {
                std::erase_if(object.data.properties,
                              [&](const Property& each) { return each.name == texture.name; });
                object.data.properties.push_back(texture);
            });
        });
}

void MapActions::saveTemplate()
{
    Workspace& workspace = editor_.workspace;
    const MapClip clip = copyOf(workspace.map(), workspace.layer(), workspace.active()->hand);
    const Tileset* tileset = clip.objects.size() == 1 ? clip.from->tilesetOf(clip.objects[0].tile) : nullptr;
    if (clip.objects.size() != 1 || (tileset && tileset->file.empty())) {
        emit workspace.announced(
            tr("Choose one object first. If it is a tile, its tileset must have a file of its own."));
        return;
    }
    Prompts::chooseNewFile(
        editor_.window, tr("The Template's File"), Prompts::folderFor(*workspace.active()) / "template.tx",
        "*.tx *.tj", [this, clip](Path file) {
            file += mapSubjectOf(file) == TileMap::Subject::Template ? "" : ".tx";
            Prompts::confirmReplacing(editor_.window, {file}, [this, clip, file] {
                editor_.workspace.writes().run(
                    this,
                    [=] { return writeFile(file, encodeTiledTemplate(*clip.from, clip.objects[0], file)); },
                    [this, file](const Result<>& written) {
                        emit editor_.workspace.announced(written ? tr("Saved %1").arg(displayed(file))
                                                                 : translated(written.error()));
                    });
            });
        });
}

void MapActions::resize()
{
    const MapPtr map = editor_.workspace.map();
    if (map->infinite) {
        emit editor_.workspace.announced(
            tr("An infinite map has no size. Make it finite in its properties."));
        return;
    }
    const Size old = map->geometry.size;
    auto* dialog = new EditDialog(editor_, Message::tr("Resize the Map"));
    const QSpinBox* width = dialog->number("edit.width", tr("Columns"), 1, limits::side, old.width);
    const QSpinBox* height = dialog->number("edit.height", tr("Rows"), 1, limits::side, old.height);
    const QComboBox* across =
        dialog->choice("edit.across", tr("Keep to the"), {tr("Left"), tr("Middle"), tr("Right")});
    const QComboBox* down =
        dialog->choice("edit.down", tr("And to the"), {tr("Top"), tr("Middle"), tr("Bottom")});
    dialog->runOnMap([=] {
        const Size size{width->value(), height->value()};
        const Point shift{(size.width - old.width) * across->currentIndex() / 2,
                          (size.height - old.height) * down->currentIndex() / 2};
        return [=](TileMap& changed) { return resizeMap(changed, size, shift); };
    });
}

} // namespace tabard
