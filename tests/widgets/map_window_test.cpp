#include "core/commands/map_commands.h"
#include "tests/support/artist.h"
#include "widgets/map/tile_view.h"

namespace tabard::test {
namespace {

/// An artist with a new map of 8x4 cells, and the sample's tileset.
class Mapper : public Artist {
public:
    Mapper()
    {
        copySamples();
        keys("Ctrl+Shift+N");
        enter("new.columns", "8");
        enter("new.rows", "4");
        keys("Return");
        keys("Ctrl+T");
        chooseFile(scratch / "village.png");
        keys("Return");
    }

    MapPtr map() { return workspace().map(); }
    static Point middleOf(Point cell) { return {cell.x * 16 + 8, cell.y * 16 + 8}; }
    void sweep(Point from, Point to) { drag(middleOf(from), middleOf(to)); }

    void pickTiles(Point from, Point to)
    {
        auto* view = find<TileView>("tiles.view");
        dragIn(view->viewport(), view->rectOf(from).center(), view->rectOf(to).center());
        find("canvas")->setFocus();
    }

    /// Tile 0 is "a", and the rows are joined by "/".
    std::string cells()
    {
        std::string text;
        forEachPoint({8, 4}, [&](Point p, std::size_t i) {
            const Cell cell = map()->layers[0]->cells.at(p);
            text += i > 0 && p.x == 0 ? "/" : "";
            text += cell.empty() ? '.' : static_cast<char>('a' + cell.id());
        });
        return text;
    }

    Scratch scratch;
};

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

    void aMapMadeHereOpensInTiled()
    {
        Mapper artist;
        artist.pickTiles({1, 0}, {3, 1});
        artist.keys("F");
        artist.dab({8, 8});
        artist.keys("B");
        artist.keys("Z");
        artist.dab(Mapper::middleOf({4, 2}));
        const std::string painted = artist.cells();
        QVERIFY(painted.find('.') == std::string::npos);
        artist.keys("Ctrl+S");
        artist.chooseFile(artist.scratch / "карта.tmx");
        outputOf("tmxrasterizer -platform offscreen --no-smoothing карта.tmx tiled.png");
        QVERIFY_CLI("render карта.tmx -o ours.png");
        QCOMPARE(QImage("ours.png").convertToFormat(QImage::Format_ARGB32),
                 QImage("tiled.png").convertToFormat(QImage::Format_ARGB32));
        artist.keys("Ctrl+W");
        artist.keys("Ctrl+O");
        artist.chooseFile(artist.scratch / "карта.tmx");
        QCOMPARE(artist.cells(), painted);
    }

    void aSharedTilesetFollowsItsWiderPicture()
    {
        Mapper artist;
        put("t.tsx",
            "<tileset name='t' tilewidth='16' tileheight='16' columns='8'>"
            "<image source='village.png' width='128' height='128'/><tile id='9' type='wall'/></tileset>");
        put("m.tmx", "<map orientation='orthogonal' width='1' height='1' tilewidth='16' tileheight='16'>"
                     "<tileset firstgid='1' source='t.tsx' tabard-columns='8'/>"
                     "<layer width='1' height='1'><data encoding='csv'>10</data></layer></map>");
        QVERIFY(cli("convert m.tmx -o other.tmx").err.contains("another width"));
        artist.keys("Ctrl+O");
        artist.chooseFile(artist.scratch / "m.tmx");
        QVERIFY(artist.workspace().active()->modified());
        artist.keys("Ctrl+S");
        const LoadedMap saved = loadMap(artist.scratch / "m.tmx").value();
        QVERIFY(!saved.asRead);
        QCOMPARE(saved.map->layers[0]->cells.at({}).id(), 17);
        QCOMPARE(saved.map->tilesets[0]->info(17).data.type, "wall");
    }

    void undoingAReloadDoesNotCostThePicture()
    {
        Mapper artist;
        artist.pickTiles({1, 0}, {1, 0});
        artist.dab({8, 8});
        artist.keys("Ctrl+S");
        artist.chooseFile(artist.scratch / "m.tmx");
        const QImage wider = QImage("village.png").copy(0, 0, 320, 128);
        QVERIFY(wider.save("village.png"));
        QTRY_COMPARE_WITH_TIMEOUT(artist.map()->pictures[0].size().width, 320, 60'000);
        artist.find("canvas")->setFocus();
        artist.keys("Ctrl+Z A E");
        artist.dab({2, 3});
        artist.keys("Ctrl+S");
        QVERIFY(artist.message().contains("village.png"));
        QCOMPARE(QImage("village.png").width(), 320);
    }

    void aTilePaintedOnTheMapIsSavedToItsPicture()
    {
        Mapper artist;
        artist.pickTiles({1, 0}, {1, 0});
        artist.keys("X");
        artist.dab({8, 8});
        artist.keys("A");
        artist.keys("E");
        artist.dab({2, 3});
        artist.keys("Ctrl+S");
        artist.chooseFile(artist.scratch / "m.tmx");
        const QImage tiles("village.png");
        QCOMPARE(tiles.pixelColor(16 + 13, 3).alpha(), 0);
        QCOMPARE(tiles.pixelColor(16 + 2, 3).alpha(), 255);
    }
};

TABARD_SUITE(MapWindowTest)

} // namespace tabard::test

#include "map_window_test.moc"
