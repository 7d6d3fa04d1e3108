#include "widgets/map/tiles_panel.h"

#include "widgets/controls/icons.h"
#include "widgets/controls/parts.h"
#include "widgets/map/tileset_actions.h"
#include "widgets/workspace/bridge.h"

#include <QComboBox>
#include <QMenu>

namespace tabard {

TilesPanel::TilesPanel(Editor& editor)
    : editor_(editor),
      tilesets_(described(new QComboBox, "tiles.set", tr("Which of the map's tilesets to show"))),
      view_(described(new TileView, "tiles.view",
                      tr("Drag over tiles to stamp them. Ctrl and the wheel zooms"))),
      empty_(noteLabel(
          tr("The map has no tiles yet. Press + to add a picture of them, or one of Tiled's tilesets."))),
      terrains_(
          described(new QComboBox, "tiles.terrain", tr("The terrain that the terrain brush (T) paints"))),
      marks_(described(
          new QToolButton, "tiles.mark",
          tr("Mark this terrain on the corners or sides of the tiles above. The right button unmarks")))
{
    TilesetActions::addTo(editor, [this] { return tilesets_->currentIndex(); });
    const Actions& actions = editor.actions;
    auto* more = described(new QToolButton, "tiles.more", tr("More for this tileset and the chosen tile"));
    more->setIcon(themedIcon("sliders"));
    more->setPopupMode(QToolButton::InstantPopup);
    more->setProperty("role", "menu");
    more->setMenu(
        actions.list(new QMenu(more), {"tile.animate", "tile.collision", "-", "terrain.add", "terrain.remove",
                                       "-", "tileset.pictures", "tileset.detach", "tileset.remove"}));
    marks_->setIcon(themedIcon("pencil"));
    marks_->setCheckable(true);
    terrains_->setPlaceholderText(tr("Terrain"));
    empty_->setAlignment(Qt::AlignTop);
    for (QComboBox* box : {tilesets_, terrains_}) {
        box->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        releaseFocusWhenDone(box);
    }
    QBoxLayout* top = row({tilesets_, actionButton(actions["tileset.add"]), more});
    QBoxLayout* bottom = row({terrains_, actionButton(actions["terrain.add"]), marks_});
    for (QBoxLayout* bar : {top, bottom}) {
        bar->setStretch(0, 1);
        bar->setSpacing(2);
    }
    setLayout(column({top, empty_, view_, bottom}, controlGap));

    Workspace& workspace = editor.workspace;
    connect(&workspace, &Workspace::mapChanged, this, [this](const MapDiff& changes) {
        if (changes.tiles)
            refresh();
    });
    connect(&workspace, &Workspace::handChanged, this, &TilesPanel::followHand);
    connect(&workspace, &Workspace::historyChanged, this, [this] { marked_ = nullptr; });
    connect(&workspace, &Workspace::activeChanged, marks_, [this] { marks_->setChecked(false); });
    connect(tilesets_, &QComboBox::activated, this, &TilesPanel::refresh);
    connect(marks_, &QToolButton::toggled, this, &TilesPanel::refresh);
    connect(view_, &TileView::touched, this, &TilesPanel::touch);
    connect(view_, &TileView::released, this, &TilesPanel::finishMarking);
    connect(terrains_, &QComboBox::activated, this, [this](int index) {
        MapHand hand = editor_.workspace.active()->hand;
        hand.terrain = choices_.at(index);
        editor_.workspace.setHand(hand);
        editor_.state.setForMaps(&MapSettings::pixels, false);
        editor_.state.setForMaps(&MapSettings::tileTool, MapTool::Terrain);
    });
}

void TilesPanel::followHand()
{
    const MapPtr map = editor_.workspace.map();
    if (!map)
        return;
    const MapHand& hand = editor_.workspace.active()->hand;
    const MapHand before = std::exchange(shown_, hand);
    if (hand.terrain != before.terrain && hand.terrain.in(*map))
        tilesets_->setCurrentIndex(hand.terrain.tileset);
    else if (hand.stamp != before.stamp && map->tilesetOf(hand.stamp.first()))
        tilesets_->setCurrentIndex(hand.stamp.first().tileset());
    else if (hand.stamp == before.stamp && hand.terrain == before.terrain)
        return;
    refresh();
}

void TilesPanel::refresh()
{
    const MapPtr map = editor_.workspace.map();
    if (!map) {
        view_->showTiles(nullptr, 0);
        return;
    }
    const MapHand& hand = editor_.workspace.active()->hand;
    const auto count = static_cast<int>(map->tilesets.size());
    // One that has just been added is the one to show.
    const int current = count == tilesets_->count() + 1
                            ? count - 1
                            : std::min(std::max(tilesets_->currentIndex(), 0), count - 1);
    tilesets_->clear();
    terrains_->clear();
    choices_.clear();
    for (int number = 0; number < count; ++number) {
        const Tileset& tileset = *map->tilesets[number];
        tilesets_->addItem(tileset.missing ? tr("%1 (missing)").arg(toQt(tileset.name)) : toQt(tileset.name));
        for (int set = 0; set < std::ssize(tileset.terrainSets); ++set) {
            for (int terrain = 1; const Terrain& each : tileset.terrainSets[set].terrains) {
                QPixmap swatch(12, 12);
                swatch.fill(toQt(each.colour));
                terrains_->addItem(swatch, toQt(each.name) + " — " + toQt(tileset.terrainSets[set].name));
                choices_.push_back({number, set, terrain++});
            }
        }
    }
    tilesets_->setCurrentIndex(current);
    const auto chosen = std::ranges::find(choices_, hand.terrain);
    terrains_->setCurrentIndex(chosen != choices_.end() ? static_cast<int>(chosen - choices_.begin()) : -1);
    terrains_->setEnabled(!choices_.empty());
    marks_->setEnabled(chosen != choices_.end() && hand.terrain.tileset == current);
    empty_->setVisible(count == 0);
    view_->showTiles(map, current);
    view_->setChosen(hand.stamp);
    view_->setTerrainSet(marks_->isChecked() && marks_->isEnabled() ? std::optional(hand.terrain.set)
                                                                    : std::nullopt);
}

void TilesPanel::touch(const TileView::Touch& touch)
{
    if (marks_->isChecked() && marks_->isEnabled()) {
        mark(touch);
        return;
    }
    Workspace& workspace = editor_.workspace;
    const MapPtr map = workspace.map();
    MapHand hand = workspace.active()->hand;
    const Rect area = Rect::at(touch.first, {1, 1}).united(Rect::at(touch.place, {1, 1}));
    hand.stamp =
        TileStamp::of(map->geometry, PixelSet(area), [this](Point place) { return view_->cellAt(place); });
    if (hand.stamp.parts.empty())
        return;
    workspace.setHand(hand);
    if (const auto pixels = map->pixelsOf(hand.stamp.first()))
        workspace.choosePicture(pixels->use->picture);
    const MapTool tool = editor_.state.maps().tileTool;
    if (tool != MapTool::Fill && tool != MapTool::Rectangle && tool != MapTool::Ellipse)
        editor_.state.setForMaps(&MapSettings::tileTool, MapTool::Stamp);
}

void TilesPanel::mark(const TileView::Touch& touch)
{
    Workspace& workspace = editor_.workspace;
    const TerrainChoice choice = workspace.active()->hand.terrain;
    const Cell cell = view_->cellAt(touch.place);
    if (cell.empty() || !workspace.readyToEdit())
        return;
    TileMap map = marked_ ? *marked_ : *workspace.active()->currentMap();
    markTerrain(map, {choice.tileset, choice.set, touch.secondary ? 0 : choice.terrain}, cell.id(),
                touch.inTile);
    marked_ = std::make_shared<const TileMap>(std::move(map));
    workspace.preview(marked_);
}

void TilesPanel::finishMarking()
{
    if (const MapPtr marked = std::exchange(marked_, nullptr))
        editor_.workspace.editMap(Message::tr("Mark Terrain"), [marked](TileMap& map) { map = *marked; });
}

} // namespace tabard
