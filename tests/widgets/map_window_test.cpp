#include "core/commands/map_commands.h"
#include "tests/support/artist.h"
#include "tests/support/mapper.h"
#include "widgets/map/tile_view.h"

namespace tabard::test {
namespace {

constexpr auto blank = "......../......../......../........";

} // namespace

class MapWindowTest : public QObject {
    Q_OBJECT
private slots:
    void tileToolsPaintAndUndo()
    {
        Mapper artist;
        artist.pickTiles({1, 0}, {1, 0});
        artist.sweep({0, 0}, {3, 0});
        QCOMPARE(artist.cells(), "bbbb..../......../......../........");
        artist.pickTiles({2, 0}, {2, 0});
        artist.keys("P");
        artist.sweep({5, 1}, {7, 2});
        QCOMPARE(artist.cells(), "bbbb..../.....ccc/.....ccc/........");
        artist.keys("E");
        artist.sweep({6, 1}, {6, 2});
        artist.keys("F");
        artist.dab(Mapper::middleOf({1, 0}));
        QCOMPARE(artist.cells(), "cccc..../.....c.c/.....c.c/........");
        for (int step = 0; step < 4; ++step)
            artist.keys("Ctrl+Z");
        QCOMPARE(artist.cells(), blank);
        artist.keys("Shift+P");
        artist.sweep({0, 0}, {3, 3});
        QCOMPARE(artist.cells(), ".cc...../cccc..../cccc..../.cc.....");
    }

    void aStampIsMirroredAndTakenFromTheMap()
    {
        Mapper artist;
        artist.pickTiles({1, 0}, {3, 0});
        artist.keys("X");
        artist.dab(Mapper::middleOf({1, 0}));
        QCOMPARE(artist.cells(), "dcb...../......../......../........");
        QCOMPARE(artist.map()->layers[0]->cells.at({}).flags(), Cell::across);
        artist.dab(Mapper::middleOf({1, 0}), Qt::RightButton);
        artist.dab(Mapper::middleOf({7, 3}));
        QCOMPARE(artist.cells(), "dcb...../......../......../.......c");
    }

    void selectionsConfineEdits()
    {
        Mapper artist;
        artist.pickTiles({1, 0}, {1, 0});
        artist.keys("R");
        artist.sweep({1, 1}, {2, 2});
        artist.keys("B");
        artist.sweep({0, 1}, {7, 1});
        artist.keys("Escape");
        artist.sweep({5, 3}, {6, 3});
        QCOMPARE(artist.cells(), "......../.bb...../......../.....bb.");
        artist.keys("W");
        artist.dab(Mapper::middleOf({5, 3}));
        artist.keys("Delete");
        QCOMPARE(artist.cells(), "......../.bb...../......../........");
        artist.keys("S");
        artist.dab(Mapper::middleOf({1, 1}));
        artist.keys("Delete");
        QCOMPARE(artist.cells(), blank);
    }

    void objectsAreDrawnMovedAndNamed()
    {
        Mapper artist;
        artist.keys("Shift+O");
        artist.find("canvas")->setFocus();
        artist.keys("R");
        artist.drag({10, 10}, {50, 40});
        const auto objects = [&] { return *artist.map()->layers[1]->objects; };
        QCOMPARE(objects().size(), 1U);
        const MapObject drawn = objects()[0];
        QVERIFY((drawn.extent == Position{40, 30}));
        artist.keys("S");
        artist.drag({30, 25}, {50, 30});
        QVERIFY((objects()[0].position == Position{drawn.position.x + 20, drawn.position.y + 5}));
        artist.enter("field.name", "Gate");
        QCOMPARE(objects()[0].name, "Gate");
        artist.find("canvas")->setFocus();
        artist.keys("C");
        artist.drag({80, 10}, {100, 30});
        artist.keys("I");
        artist.dab({110, 50});
        artist.keys("P");
        for (const Point corner : {Point{5, 50}, {25, 50}, {15, 60}, {5, 50}})
            artist.dab(corner);
        QCOMPARE(objects().size(), 4U);
        QVERIFY(objects()[1].shape == Shape::Ellipse && objects()[2].shape == Shape::Point);
        QVERIFY(objects()[3].shape == Shape::Polygon && objects()[3].points.size() == 3);
    }

    void randomModeDrawsFromTheStamp()
    {
        Mapper artist;
        artist.pickTiles({1, 0}, {2, 0});
        artist.keys("D F");
        artist.dab({8, 8});
        const std::string cells = artist.cells();
        QCOMPARE(cells.find_first_not_of("bc/"), std::string::npos);
        QVERIFY(cells.find("bb") != std::string::npos && cells.find("cc") != std::string::npos);
    }

    void cutTilesArePastedAsAStamp()
    {
        Mapper artist;
        artist.pickTiles({1, 0}, {3, 0});
        artist.dab(Mapper::middleOf({1, 0}));
        artist.keys("R");
        artist.sweep({0, 0}, {2, 0});
        artist.keys("Ctrl+X");
        QCOMPARE(artist.cells(), blank);
        artist.keys("Ctrl+V");
        artist.dab(Mapper::middleOf({5, 2}));
        QCOMPARE(artist.cells(), "......../......../....bcd./........");
    }

    void tilesAndSpritesArePlacedAsObjects()
    {
        Mapper artist;
        artist.pickTiles({2, 0}, {2, 0});
        artist.keys("Shift+O");
        artist.find("canvas")->setFocus();
        artist.keys("T");
        artist.dab({40, 40});
        artist.keys("Shift+S");
        artist.chooseFile(artist.scratch / "soldier.tabard");
        const MapObjects objects = *artist.map()->layers[1]->objects;
        QCOMPARE(objects.size(), 2U);
        QCOMPARE(objects[0].tile.id(), 2);
        QVERIFY(artist.map()->spriteOf(objects[1]));
        QCOMPARE(objects[1].property("team")->value, "red");
    }

    void aResizeIsUndone()
    {
        Mapper artist;
        artist.keys("Ctrl+R");
        artist.enter("edit.width", "12");
        artist.keys("Return");
        QCOMPARE(artist.map()->geometry.size.width, 12);
        artist.keys("Ctrl+Z");
        QCOMPARE(artist.map()->geometry.size.width, 8);
    }

    void aTileIsAnimatedByClickingItsFrames()
    {
        Mapper artist;
        artist.pickTiles({1, 0}, {1, 0});
        artist.keys("Ctrl+Shift+A");
        auto* view = artist.front()->findChild<TileView*>();
        for (const int column : {4, 6})
            artist.clickAt(view->viewport(), view->rectOf({column, 0}).center());
        artist.click("dialog.confirm");
        const std::vector<TileFrame> frames = artist.map()->tilesets[0]->info(1).animation;
        // The chosen tile is the first frame.
        QVERIFY((frames == std::vector<TileFrame>{{1, 200}, {4, 200}, {6, 200}}));
    }

    void terrainFitsItsNeighbours()
    {
        Mapper artist;
        artist.keys("Ctrl+O");
        artist.chooseFile(artist.scratch / "village.tmx");

        artist.choose("tiles.terrain", "Water — Ground");
        artist.find("canvas")->setFocus();
        artist.keys("T");
        artist.dab({10 * 16, 6 * 16});
        // The sample's shore tiles are numbered by which of their corners are water.
        const CellGrid cells = artist.map()->layers[0]->cells;
        QVERIFY((cells.read({9, 5, 2, 2}) ==
                 std::vector{Cell::of(0, 8), Cell::of(0, 4), Cell::of(0, 2), Cell::of(0, 1)}));
    }

    void terrainIsMarkedAndTakenAway()
    {
        Mapper artist;
        artist.run("New Terrain");
        artist.keys("Return");
        artist.click("tiles.mark");
        auto* view = artist.find<TileView>("tiles.view");
        const QRect tile = view->rectOf({1, 0}).adjusted(2, 2, -2, -2);
        for (const QPoint corner : {tile.topLeft(), tile.topRight(), tile.bottomLeft(), tile.bottomRight()})
            artist.clickAt(view->viewport(), corner);
        const auto marks = [&] { return artist.map()->tilesets[0]->terrainSets.at(0).marks.at(1); };
        QVERIFY((marks() == TerrainMarks{0, 1, 0, 1, 0, 1, 0, 1}));
        artist.clickAt(view->viewport(), tile.topRight(), Qt::RightButton);
        QVERIFY((marks() == TerrainMarks{0, 0, 0, 1, 0, 1, 0, 1}));
        artist.find("canvas")->setFocus();
        artist.keys("Ctrl+Z T");
        artist.dab(Mapper::middleOf({2, 2}), Qt::LeftButton, Qt::ControlModifier);
        QCOMPARE(artist.map()->layers[0]->cells.at({2, 2}), Cell::of(0, 1));
    }

    void collisionShapesAreDrawnAndRemoved()
    {
        Mapper artist;
        artist.pickTiles({1, 0}, {1, 0});
        artist.keys("Ctrl+Shift+K");
        QWidget* view = artist.find("collision.view");
        // The tile is 256 pixels wide, in the middle of 300.
        artist.dragIn(view, {22 + 32, 22 + 32}, {22 + 128, 22 + 96});
        artist.choose("collision.tool", "Ellipse");
        artist.dragIn(view, {200, 200}, {260, 260});
        artist.clickAt(view, {230, 230}, Qt::RightButton);
        artist.click("dialog.confirm");
        const MapObjects shapes = artist.map()->tilesets[0]->info(1).collision;
        QCOMPARE(shapes.size(), 1U);
        QVERIFY((shapes[0].position == Position{2, 2} && shapes[0].extent == Position{6, 4}));
    }

    void theMinimapLeadsToAPlace()
    {
        Mapper artist;
        artist.keys("F11");
        artist.run("3200 %");
        QWidget* minimap = artist.find("minimap");
        minimap->grab();
        artist.clickAt(minimap, {minimap->width() / 2 - 10, minimap->height() / 2});
        const int left = artist.workspace().active()->focus.x;
        artist.clickAt(minimap, {minimap->width() / 2 + 40, minimap->height() / 2});
        QVERIFY(left < 64 && artist.workspace().active()->focus.x > 64);
    }

    void picturesAndGroupsAreLayers()
    {
        Mapper artist;
        artist.keys("Shift+I");
        artist.chooseFile(artist.scratch / "village.png");
        artist.enter("field.offsetX", "-16");
        artist.run("New Group");
        artist.enter("field.opacity", "0,5");
        artist.keys("Ctrl+S");
        artist.chooseFile(artist.scratch / "m.tmx");
        const MapPtr saved = loadMap(artist.scratch / "m.tmx").value().map;
        QVERIFY(saved->layers[1]->kind == LayerKind::Image && saved->layers[2]->group());
        QVERIFY((saved->lookOf(1) == LayerLook{.alpha = 0.5, .offset = {-16, 0}}));
    }

    void aSpriteGetsAnObjectLayer()
    {
        Mapper artist;
        artist.keys("Shift+S");
        artist.chooseFile(artist.scratch / "soldier.tabard");
        QCOMPARE(artist.workspace().layer(), 1);
        QCOMPARE(artist.map()->layers[1]->objects->size(), 1U);
        artist.keys("Ctrl+Z");
        QCOMPARE(artist.map()->layerCount(), 1);
    }

    void aPropertyIsTyped()
    {
        Mapper artist;
        artist.click("properties.add");
        artist.enter("edit.name", "health");
        artist.choose("edit.type", "Whole number");
        artist.click("dialog.confirm");
        artist.enter("field.own.health", "12");
        artist.enter("field.own.health", "many");
        QVERIFY((*artist.map()->layers[0]->data.property("health") ==
                 Property{"health", Property::Type::Int, "12"}));
    }
};

TABARD_SUITE(MapWindowTest)

} // namespace tabard::test

#include "map_window_test.moc"
