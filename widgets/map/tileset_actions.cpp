#include "widgets/map/tileset_actions.h"

#include "core/commands/map_commands.h"

#include "widgets/files/prompts.h"
#include "widgets/map/tile_dialogs.h"
#include "widgets/workspace/bridge.h"
#include "widgets/workspace/edit_dialog.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLineEdit>
#include <QSpinBox>

namespace tabard {
namespace {

/// Hands on what a worker has read, if the same document is still the active one.
template <class Read, class Use>
void readFor(Editor& editor, const Read& read, const Use& use)
{
    editor.workspace.jobs().run(
        editor.window, read,
        [&editor, use, document = std::weak_ptr(editor.workspace.active())](const auto& result) {
            if (!result)
                Prompts::showError(editor.window, TilesetActions::tr("The file was not opened."),
                                   result.error());
            else if (editor.workspace.map() && editor.workspace.active() == document.lock())
                use(*result);
        });
}

void readPictures(Editor& editor, const std::vector<Path>& files,
                  const std::function<void(const std::vector<MapPicture>&)>& use)
{

    readFor(
        editor,
        [files]() -> Result<std::vector<MapPicture>> {
            std::vector<MapPicture> pictures;
            for (const Path& file : files) {
                const auto picture = readMapPicture(file);
                if (!picture)
                    return fail(picture, pathText(file));
                pictures.push_back(*picture);
            }
            return pictures;
        },
        use);
}

} // namespace

void TilesetActions::choosePictures(Editor& editor, const QString& title,
                                    const std::function<void(const std::vector<MapPicture>&)>& chosen)
{
    Prompts::chooseFiles(
        editor.window, title, Prompts::folderFor(*editor.workspace.active()), Prompts::openableFiles(),
        [&editor, chosen](const std::vector<Path>& files) { readPictures(editor, files, chosen); });
}

void TilesetActions::addTo(Editor& editor, const std::function<int()>& shown)
{
    Workspace& workspace = editor.workspace;
    constexpr ActionScope scope = ActionScope::Map;
    const auto addForTileset = [&](const ActionSpec& spec, const std::function<void(int)>& run) {
        editor.actions.add(spec, [&workspace, shown, run] {
            if (shown() >= 0 && !workspace.map()->tilesets[shown()]->missing)
                run(shown());
            else
                emit workspace.announced(tr("Add a tileset first."));
        });
    };
    editor.actions.add(
        {"tileset.add", tr("Add a &Tileset…"), "plus", "Ctrl+T",
         tr("A picture of tiles, several pictures of one tile each, or one of Tiled's tilesets."), scope},
        [&editor] {
            Prompts::chooseFiles(editor.window, tr("Add a Tileset"),
                                 Prompts::folderFor(*editor.workspace.active()), Prompts::openableFiles(),
                                 [&editor](const std::vector<Path>& files) { add(editor, files); });
        });
    editor.actions.add({"tileset.remove", tr("Remove the Tileset and Its Tiles"), nullptr, "", {}, scope},
                       [&workspace, shown] {
                           if (const int tileset = shown(); tileset >= 0)
                               workspace.editMap(Message::tr("Remove a Tileset"),
                                                 [tileset](TileMap& map) { removeTileset(map, tileset); });
                       });
    addForTileset(
        {"tileset.pictures", tr("Add Pictures to the Collection…"), nullptr, "", {}, scope},
        [&editor](int tileset) {
            if (!editor.workspace.map()->tilesets[tileset]->collection()) {
                emit editor.workspace.announced(
                    tr("This tileset is one picture. Make that larger to add tiles; the map will follow."));
                return;
            }
            choosePictures(
                editor, tr("Add Pictures"), [&editor, tileset](const std::vector<MapPicture>& pictures) {
                    editor.workspace.editMap(Message::tr("Add a Tileset"),
                                             [=](TileMap& map) { addToCollection(map, tileset, pictures); });
                });
        });
    addForTileset(
        {"tileset.detach", tr("Keep the Tileset in a File of Its Own…"), nullptr, "",
         tr("So that other maps can share it. It is written when the map is saved."), scope},
        [&editor](int tileset) {
            const Path usual = Prompts::folderFor(*editor.workspace.active()) /
                               pathFromText(editor.workspace.map()->tilesets[tileset]->name + ".tsx");
            Prompts::chooseNewFile(
                editor.window, tr("The Tileset's File"), usual, "*.tsx *.tsj", [&editor, tileset](Path file) {
                    file += mapSubjectOf(file) == TileMap::Subject::Tileset ? "" : ".tsx";
                    Prompts::confirmReplacing(editor.window, {file}, [&editor, tileset, file] {
                        editor.workspace.editMap(Message::tr("Properties"),
                                                 [=](TileMap& map) { map.editTileset(tileset).file = file; });
                    });
                });
        });
    addForTileset({"terrain.add", tr("New Terrain…"), "plus", "",
                   tr("Then mark it on the tiles, and the terrain brush fits them together."), scope},
                  [&editor](int tileset) { addTerrain(editor, tileset); });
    editor.actions.add({"terrain.remove", tr("Remove the Terrain"), nullptr, "", {}, scope}, [&workspace] {
        if (const TerrainChoice choice = workspace.active()->hand.terrain; choice.in(*workspace.map()))
            workspace.editMap(Message::tr("Terrain"), [choice](TileMap& map) { removeTerrain(map, choice); });
    });
    const auto addForTile = [&](const ActionSpec& spec, void (*open)(Editor&, Cell)) {
        editor.actions.add(spec, [&editor, open] {
            if (const Cell cell = editor.workspace.active()->hand.stamp.first().plain();
                editor.workspace.map()->pixelsOf(cell))
                open(editor, cell);
            else
                emit editor.workspace.announced(tr("Choose a tile in the Tiles panel first."));
        });
    };
    addForTile({"tile.animate", tr("&Animate the Tile…"), nullptr, "Ctrl+Shift+A", {}, scope},
               TileDialogs::animate);
    addForTile({"tile.collision", tr("The Tile's &Collision Shapes…"), nullptr, "Ctrl+Shift+K", {}, scope},
               TileDialogs::editCollision);
}

void TilesetActions::add(Editor& editor, const std::vector<Path>& files)
{
    if (!isMapFile(files.front())) {
        readPictures(editor, files,
                     [&editor](const std::vector<MapPicture>& pictures) { askToCut(editor, pictures); });
        return;
    }
    readFor(
        editor, [file = files.front()] { return loadMap(file); },
        [&editor, file = files.front()](const LoadedMap& loaded) {
            editor.workspace.editMap(
                Message::tr("Add a Tileset"), [from = standingFor(*loaded.map, file)](TileMap& map) {
                    Result<int> added;
                    for (int tileset = 0; added && tileset < std::ssize(from.tilesets); ++tileset)
                        added = adoptTileset(map, from, tileset);
                    return added.map([](int) {});
                });
        });
}

void TilesetActions::askToCut(Editor& editor, const std::vector<MapPicture>& pictures)
{
    const MapPicture& first = pictures.front();
    if (pictures.size() > 1) {
        editor.workspace.editMap(Message::tr("Add a Tileset"), [pictures](TileMap& map) {
            return addTileset(map, {pathText(pictures[0].file.parent_path().filename())}, pictures);
        });
        return;
    }
    const Size cell = editor.workspace.map()->geometry.tile;
    auto* dialog = new EditDialog(editor, Message::tr("Add a Tileset"));
    const QLineEdit* name = dialog->text("edit.name", tr("Name"), displayed(first.file.stem()));
    const QSpinBox* width = dialog->number("edit.width", tr("Tile width"), 1, limits::side, cell.width);
    const QSpinBox* height = dialog->number("edit.height", tr("Tile height"), 1, limits::side, cell.height);
    const QSpinBox* margin = dialog->number("edit.margin", tr("Margin"), 0, limits::side, 0);
    const QSpinBox* spacing = dialog->number("edit.spacing", tr("Spacing"), 0, limits::side, 0);
    const QCheckBox* keyed = dialog->check("edit.keyed", tr("One colour is transparent"));
    const auto key = dialog->colour("edit.key", tr("That colour"), first.sprite->colourKey);
    dialog->runOnMap([=] {
        const Tileset cut{.name = name->text().toStdString(),
                          .tile = {width->value(), height->value()},
                          .margin = margin->value(),
                          .spacing = spacing->value(),
                          .image = {.key = keyed->isChecked() ? std::optional(std::get<Rgba>(key()).opaque())
                                                              : std::nullopt}};
        return [cut, pictures](TileMap& map) { return addTileset(map, cut, pictures); };
    });
}

void TilesetActions::addTerrain(Editor& editor, int tileset)
{
    const std::vector<TerrainSet> sets = editor.workspace.map()->tilesets[tileset]->terrainSets;
    const auto count = static_cast<int>(sets.size());
    QStringList places;
    for (const TerrainSet& set : sets)
        places << toQt(set.name);
    places << tr("A new set, by corners") << tr("A new set, by sides") << tr("A new set, by both");
    constexpr std::array colours{0x58B84EU, 0x3D8BF0U, 0xE0A040U, 0xD85060U, 0xA868E0U, 0x40C8C0U};
    const std::size_t number = sets.empty() ? 0 : sets[0].terrains.size();
    auto* dialog = new EditDialog(editor, Message::tr("Terrain"));
    const QLineEdit* name = dialog->text("edit.name", tr("Name"), tr("Terrain %1").arg(number + 1));
    const auto colour =
        dialog->colour("edit.colour", tr("Colour of its marks"), Rgba::hex(colours[number % colours.size()]));
    const QComboBox* place = dialog->choice("edit.set", tr("Set"), places);
    QObject::connect(dialog, &QDialog::accepted, editor.window, [=, &editor] {
        const int set = std::min(place->currentIndex(), count);
        MapHand hand = editor.workspace.active()->hand;
        hand.terrain = {tileset, set, set < count ? static_cast<int>(sets[set].terrains.size()) + 1 : 1};
        editor.workspace.setHand(hand);
    });
    dialog->runOnMap([=] {
        return [=, terrain = Terrain{name->text().toStdString(), std::get<Rgba>(colour()).opaque()},
                chosen = place->currentIndex(),
                setName = tr("Set %1").arg(count + 1).toStdString()](TileMap& map) -> Result<> {
            std::vector<TerrainSet>& all = map.editTileset(tileset).terrainSets;
            TerrainSet& set =
                chosen < count
                    ? all[chosen]
                    : all.emplace_back(TerrainSet{setName, static_cast<TerrainSet::Kind>(chosen - count)});
            set.terrains.push_back(terrain);
            return set.terrains.size() <= TerrainSet::mostTerrains
                       ? Result<>()
                       : fail(Message::tr("a set has at most %1 terrains").arg(TerrainSet::mostTerrains));
        };
    });
}

} // namespace tabard
