#include "core/commands/map_commands.h"
#include "tests/support/mapper.h"
#include "tests/support/suite.h"

namespace tabard::test {
namespace {

/// Has another program make the sample's picture four tiles wider.
void widenPicture()
{
    const QImage wider = QImage("village.png").copy(0, 0, 320, 128);
    QFile::remove("village.png");
    wider.save("village.png");
}

} // namespace

class MapFilesTest : public QObject {
    Q_OBJECT
private slots:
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

    void aSavedMapSuitsThePictureOnTheDisk()
    {
        Mapper artist;
        artist.pickTiles({1, 1}, {1, 1});
        artist.dab({8, 8});
        artist.keys("Ctrl+S");
        artist.chooseFile(artist.scratch / "m.tmx");
        widenPicture();
        QTRY_COMPARE_WITH_TIMEOUT(artist.map()->pictures[0].size().width, 320, 60'000);
        QVERIFY(artist.workspace().active()->hand.stamp.parts.empty());
        QVERIFY(cli("check m.tmx").err.contains("another width"));
        artist.find("canvas")->setFocus();
        artist.keys("Ctrl+Z Ctrl+S");
        QVERIFY(textIn("m.tmx").contains(" columns=\"20\""));
        QCOMPARE(loadMap(artist.scratch / "m.tmx").value().map->layers[0]->cells.at({}).id(), 21);
        QVERIFY_CLI("check m.tmx");
    }

    void reloadingAPaintedPictureKeepsTheCells()
    {
        Mapper artist;
        artist.pickTiles({1, 0}, {1, 0});
        artist.dab({8, 8});
        artist.keys("A E");
        artist.dab({2, 3});
        widenPicture();
        QTRY_VERIFY_WITH_TIMEOUT(artist.message().contains("village.png"), 60'000);
        artist.answer("Reload");
        QCOMPARE(artist.map()->pictures[0].size().width, 320);
        QCOMPARE(artist.cells(), "b......./......../......../........");
    }

    void ourOwnSavesAreNoConflict()
    {
        Mapper artist;
        artist.pickTiles({1, 0}, {1, 0});
        artist.dab({8, 8});
        artist.keys("A E");
        artist.dab({2, 3});
        artist.keys("Ctrl+S");
        artist.chooseFile(artist.scratch / "m.tmx");
        artist.keys("Ctrl+Z Ctrl+S");
        QCOMPARE(artist.message(), "");
        QCOMPARE(QImage("village.png").pixelColor(16 + 2, 3).alpha(), 255);
    }

    void pastedTilesBringTheirPictureAndFollowIt()
    {
        Mapper artist;
        artist.pickTiles({1, 0}, {1, 0});
        artist.dab({8, 8});
        artist.keys("Ctrl+A Ctrl+C Ctrl+Shift+N");
        artist.keys("Return");
        artist.keys("Ctrl+V");
        widenPicture();
        QTRY_COMPARE_WITH_TIMEOUT(artist.map()->pictures.at(0).size().width, 320, 60'000);
    }

    void aTemplateIsSavedAndPlaced()
    {
        Mapper artist;
        artist.keys("Shift+O");
        artist.find("canvas")->setFocus();
        artist.keys("R");
        artist.drag({10, 10}, {50, 40});
        artist.enter("field.name", "Gate");
        artist.run("Save the Object as a Template");
        artist.chooseFile(artist.scratch / "gate.tx");
        artist.find("canvas")->setFocus();
        artist.keys("Shift+S");
        artist.chooseFile(artist.scratch / "gate.tx");
        artist.keys("Ctrl+S");
        artist.chooseFile(artist.scratch / "m.tmx");
        QVERIFY(textIn("m.tmx").contains("template=\"gate.tx\""));
        const MapObject placed = loadMap(artist.scratch / "m.tmx").value().map->layers[1]->objects->at(1);
        QVERIFY((placed.name == "Gate" && placed.extent == Position{40, 30}));
    }

    void aTilesetsFileTakesOnlyWhatItHolds()
    {
        Mapper artist;
        put("t.tsx",
            "<tileset name='t' tilewidth='16' tileheight='16'><image source='village.png'/></tileset>");
        artist.keys("Ctrl+O");
        artist.chooseFile(artist.scratch / "t.tsx");
        artist.keys("Shift+F2");
        artist.enter("field.name", "Meadow");
        artist.find("canvas")->setFocus();
        artist.keys("Ctrl+S");
        QVERIFY(textIn("t.tsx").contains("Meadow"));
        artist.keys("Shift+O Ctrl+S");
        QVERIFY(artist.message().contains("save this as a map"));
    }

    void theExportDialogWritesWhatTheCommandLineDoes()
    {
        Mapper artist;
        artist.keys("Ctrl+O");
        artist.chooseFile(artist.scratch / "village.tmx");
        artist.keys("Ctrl+E");
        artist.choose("export.type", "BMP");
        artist.choose("export.format", "16-bit rgb565");
        artist.click("dialog.confirm");
        QVERIFY_CLI("render village.tmx --format rgb565 -o wanted.bmp");
        QCOMPARE(bytesOf("village_map.bmp"), bytesOf("wanted.bmp"));
    }
};

TABARD_SUITE(MapFilesTest)

} // namespace tabard::test

#include "map_files_test.moc"
