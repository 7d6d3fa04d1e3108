#include "widgets/map/tile_dialogs.h"

#include "core/render/tile_art.h"
#include "widgets/controls/parts.h"
#include "widgets/map/collision_view.h"
#include "widgets/map/tile_view.h"
#include "widgets/workspace/bridge.h"
#include "widgets/workspace/edit_dialog.h"

#include <QComboBox>
#include <QListWidget>

namespace tabard {
namespace {

constexpr int idRole = Qt::UserRole;
constexpr int timeRole = Qt::UserRole + 1;

void setTime(QListWidgetItem* item, int milliseconds)
{
    item->setData(timeRole, milliseconds);
    item->setText(TileDialogs::tr("Tile %1, %2 ms").arg(item->data(idRole).toInt()).arg(milliseconds));
}

} // namespace

void TileDialogs::animate(Editor& editor, Cell tile)
{
    const MapPtr map = editor.workspace.map();
    auto* dialog = new EditDialog(editor, Message::tr("Tile Animation"));
    auto* tiles = described(new TileView, "animation.tiles", tr("Click a tile to add it as a frame"));
    auto* frames = described(new QListWidget, "animation.frames", tr("The frames. Drag one to move it"));
    auto* remove =
        described(new QPushButton(tr("Remove")), "animation.remove", tr("Remove the selected frames"));
    QSpinBox* time = numberField("animation.time", tr("How long the selected frames show, and new ones"), 1,
                                 limits::milliseconds, tr(" ms"));
    tiles->showTiles(map, tile.tileset());
    tiles->setMinimumSize(290, 200);
    frames->setProperty("role", "list");
    frames->setIconSize({32, 32});
    frames->setFixedWidth(190);
    frames->setDragDropMode(QListView::InternalMove);
    frames->setSelectionMode(QListView::ExtendedSelection);
    remove->setAutoDefault(false);
    time->setValue(200);
    auto* body = new QWidget;
    body->setLayout(column({noteLabel(tr("Click tiles to add frames. The map plays them at once.")),
                            row({tiles, column({frames, row({time, remove})})})}));
    dialog->addRow(body);

    const auto add = [=](TileFrame frame) {
        const QImage picture =
            toImage(pictureOf(*map, tile.withId(frame.id)).pixels.view()).scaled(32, 32, Qt::KeepAspectRatio);
        auto* item = new QListWidgetItem(QPixmap::fromImage(picture), {}, frames);
        item->setData(idRole, frame.id);
        setTime(item, frame.milliseconds);
        frames->scrollToItem(item);
        dialog->refresh();
    };
    const std::vector<TileFrame>& old = map->tilesetOf(tile)->info(tile.id()).animation;
    std::ranges::for_each(old, add);
    for (const TileStamp::Part& part : editor.workspace.active()->hand.stamp.parts)
        if (old.empty() && part.cell.tileset() == tile.tileset())
            add({part.cell.id(), time->value()});

    const auto pressed = std::make_shared<Cell>();
    QObject::connect(tiles, &TileView::touched, dialog,
                     [=](const TileView::Touch& touch) { *pressed = tiles->cellAt(touch.place); });
    QObject::connect(tiles, &TileView::released, dialog, [=] {
        if (!pressed->empty())
            add({pressed->id(), time->value()});
    });
    QObject::connect(time, &QSpinBox::valueChanged, dialog, [=](int value) {
        for (int row = 0; row < frames->count(); ++row)
            if (frames->item(row)->isSelected() || frames->selectedItems().isEmpty())
                setTime(frames->item(row), value);
        dialog->refresh();
    });
    QObject::connect(remove, &QPushButton::clicked, dialog, [=] {
        qDeleteAll(frames->selectedItems());
        dialog->refresh();
    });
    QObject::connect(frames->model(), &QAbstractItemModel::rowsMoved, dialog, &EditDialog::refresh);
    dialog->runOnMap([=] {
        std::vector<TileFrame> animation(frames->count());
        for (int row = 0; row < frames->count(); ++row)
            animation[row] = {frames->item(row)->data(idRole).toInt(),
                              frames->item(row)->data(timeRole).toInt()};
        if (animation.size() == 1 && animation[0].id == tile.id())
            animation.clear();
        return [=](TileMap& changed) {
            changed.editTileset(tile.tileset()).tiles[tile.id()].animation = animation;
        };
    });
}

void TileDialogs::editCollision(Editor& editor, Cell tile)
{
    auto* dialog = new EditDialog(editor, Message::tr("Collision Shapes"));
    auto* view = described(new CollisionView(*editor.workspace.map(), tile), "collision.view",
                           tr("Drag to draw a shape; right-click one to remove it"));
    const QComboBox* tool = dialog->choice(
        "collision.tool", tr("Tool"), {tr("Rectangle"), tr("Ellipse"), tr("Polygon"), tr("Move and resize")});
    dialog->addRow(view);
    dialog->addRow(noteLabel(tr("Right-click a shape to remove it.")));
    QObject::connect(tool, &QComboBox::activated, view, [view](int index) {
        view->setTool(
            std::array{MapTool::AddRectangle, MapTool::AddEllipse, MapTool::AddPolygon, MapTool::Objects}.at(
                index));
    });
    QObject::connect(view, &CollisionView::changed, dialog, &EditDialog::refresh);
    editor.state.setForMaps(&MapSettings::showsCollision, true);
    dialog->runOnMap([=] {
        return [tile, shapes = view->shapes()](TileMap& map) {
            map.editTileset(tile.tileset()).tiles[tile.id()].collision = shapes;
        };
    });
}

} // namespace tabard
