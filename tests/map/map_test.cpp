#include "core/commands/map_commands.h"
#include "core/commands/map_storage.h"
#include "core/io/tiled_write.h"
#include "core/surface/tile_blit.h"
#include "tests/support/dice.h"
#include "tests/support/scratch.h"
#include "tests/support/sprites.h"
#include "tests/support/suite.h"

#include <QImage>
#include <QRegularExpression>
#include <set>

namespace tabard::test {
namespace {

/// A map of the sample's tiles.
void putMap(const QString& attributes, const QString& body)
{
    put("m.tmx", QString(R"(<map version="1.8" tilewidth="16" tileheight="16" %1>)"
                         R"(<tileset firstgid="1" name="v" tilewidth="16" tileheight="16" columns="16">)"
                         R"(<image source="village.png" width="256" height="128"/></tileset>%2</map>)")
                     .arg(attributes, body)
                     .toStdString());
}

QString randomLayer(Dice& dice, int tiles, std::uint32_t flags)
{
    QStringList cells;
    for (int n = 0; n < 6 * 5; ++n)
        cells << QString::number(dice.oneIn(5) ? 0 : dice.between(1, tiles) | (dice.bits() & flags));
    return R"(<layer name="a" width="6" height="5"><data encoding="csv">)" + cells.join(',') +
           "</data></layer>";
}

QImage imageIn(const QString& file)
{
    return QImage(file).convertToFormat(QImage::Format_ARGB32_Premultiplied);
}

QImage drawnByTiled(const QString& map)
{
    outputOf("tmxrasterizer -platform offscreen --no-smoothing " + map + " tiled.png");
    return imageIn("tiled.png");
}

constexpr auto small = R"(orientation="orthogonal" width="2" height="1")";

} // namespace

class MapTest : public QObject {
    Q_OBJECT
private slots:
    void tilesAreDrawnAsPlainLoopsWould()
    {
        QVERIFY(holds([](Dice& dice) -> std::string {
            const PixelFormat format = dice.pick(displayFormats).format;
            const Size tile{dice.pick(std::array{1, 5, 8, 16, 32, 70}), dice.between(1, 17)};
            const Pixel key = dice.bits() & format.usedBits();
            TileBank bank(tile, format);
            std::vector<Surface> tiles;
            for (int n = 0; n < 4; ++n) {
                const MutableView view = tiles.emplace_back(tile, format).view();
                forEachPoint(tile, [&](Point p, std::size_t) {
                    view.set(p, n > 0 && dice.oneIn(n) ? key : dice.bits() & format.usedBits());
                });
                bank.add(view, key);
            }
            const Size size{dice.between(1, 6), dice.between(1, 6)};
            std::vector<std::vector<TileBank::Number>> numbers(dice.between(1, 4));
            std::vector<const TileBank::Number*> layers;
            for (auto& layer : numbers) {
                std::generate_n(std::back_inserter(layer), size.area(), [&] { return dice.between(0, 4); });
                layers.push_back(layer.data());
            }
            const Point scroll{dice.between(-90, 90), dice.between(-40, 40)};
            const bool wraps = dice.oneIn(2);
            Surface screen({dice.between(1, 200), dice.between(1, 40)}, format);
            const Pixel before = screen.view().at({});
            drawTiles(screen.view(), bank, {size, layers}, scroll, wraps);

            const Size whole{size.width * tile.width, size.height * tile.height};
            int wrong = 0;
            forEachPoint(screen.size(), [&](Point p, std::size_t) {
                Point at = p + scroll;
                if (wraps)
                    at = {(at.x + 90 * whole.width) % whole.width, (at.y + 40 * whole.height) % whole.height};
                Pixel wanted = before;
                for (std::size_t n = 0; n < numbers.size() && Rect::of(whole).contains(at); ++n) {
                    const auto number = numbers[n][at.y / tile.height * size.width + at.x / tile.width];
                    const Pixel pixel =
                        number == 0 ? key
                                    : tiles[number - 1].view().at({at.x % tile.width, at.y % tile.height});
                    wanted = pixel == key ? wanted : pixel;
                }
                wrong += screen.view().at(p) == wanted ? 0 : 1;
            });
            return wrong == 0 ? "" : "some pixels differ";
        }));
    }

    void theMiddleOfACellIsInIt()
    {
        QVERIFY(holds([](Dice& dice) -> std::string {
            const MapGeometry grid{.orientation = static_cast<Orientation>(dice.between(0, 3)),
                                   .size = {9, 7},
                                   .tile = {2 * dice.between(6, 30), 2 * dice.between(6, 30)},
                                   .shiftsColumns = dice.oneIn(2),
                                   .shiftsEven = dice.oneIn(2),
                                   .hexSide = 2 * dice.between(0, 4)};
            const Point cell{dice.between(-20, 20), dice.between(-20, 20)};
            const Rect box = grid.boxOf(cell);
            if (grid.cellAt({box.x + box.width / 2.0, box.y + box.height / 2.0}) != cell)
                return "another cell is there";
            return grid.fromLattice(grid.toLattice(cell)) == cell ? "" : "the lattice loses it";
        }));
    }

    void everyGridLooksAsInTiled_data()
    {
        QTest::addColumn<QString>("grid");
        for (const char* grid : {R"("orthogonal" renderorder="left-up")", R"("isometric")",
                                 R"("staggered" staggeraxis="y" staggerindex="odd")",
                                 R"("staggered" staggeraxis="x" staggerindex="even")",
                                 R"("hexagonal" hexsidelength="8" staggeraxis="y" staggerindex="even")",
                                 R"("hexagonal" hexsidelength="8" staggeraxis="x" staggerindex="odd")"})
            QTest::newRow(grid) << grid;
    }

    void everyGridLooksAsInTiled()
    {
        QFETCH(const QString, grid);
        const Scratch scratch;
        copySamples();
        Dice dice(1);
        const std::uint32_t flags = Cell::across | Cell::down | (grid.contains("hex") ? 0 : Cell::diagonal);
        putMap(R"(width="6" height="5" orientation=)" + grid,
               randomLayer(dice, 64, flags) + randomLayer(dice, 64, flags));
        const QImage wanted = drawnByTiled("m.tmx");
        QVERIFY_CLI("render m.tmx -o ours.png");
        QCOMPARE(imageIn("ours.png"), wanted);
        QVERIFY_CLI("convert m.tmx -o m.tmj");
        QCOMPARE(drawnByTiled("m.tmj"), wanted);
    }

    void theSampleSurvivesJson()
    {
        const Scratch scratch;
        copySamples();
        QVERIFY_CLI("convert village.tmx -o direct.tmx");
        QVERIFY_CLI("convert village.tmx -o between.tmj");
        QVERIFY_CLI("convert between.tmj -o back.tmx");
        QCOMPARE(textIn("back.tmx"), textIn("direct.tmx"));
        QCOMPARE(drawnByTiled("back.tmx"), drawnByTiled("village.tmx"));
    }

    void textAndUnknownPartsAreKept()
    {
        const Scratch scratch;
        copySamples();
        putMap(small + QString(" later='yes'"),
               "<objectgroup name='&lt;б&gt; &amp; &quot;'><object id='1' x='1.5' y='2'><properties>"
               "<property name='say'>one\ntwo</property></properties></object></objectgroup><future a='1'/>");
        QVERIFY_CLI("convert m.tmx -o same.tmx");
        QVERIFY(textIn("same.tmx").contains("later=\"yes\"") &&
                textIn("same.tmx").contains("<future a=\"1\""));
        QVERIFY_CLI("convert m.tmx -o m.tmj");
        for (const char* name : {"same.tmx", "m.tmj"}) {
            const MapPtr map = loadMap(scratch / name).value().map;
            QCOMPARE(map->layers[0]->name, "<б> & \"");
            QCOMPARE(map->layers[0]->objects->at(0).position.x, 1.5);
            QCOMPARE(map->layers[0]->objects->at(0).property("say")->value, "one\ntwo");
        }
    }

    void aMockUpComesBackFromItsTiles()
    {
        const Scratch scratch;
        copySamples();
        Dice dice(2);
        putMap("orientation='orthogonal' width='6' height='5'",
               randomLayer(dice, 3, Cell::across | Cell::down));
        QVERIFY_CLI("render m.tmx -o mock.png");
        QVERIFY_CLI("convert mock.png --cell 16x16 -o cut.tmx");
        QCOMPARE(drawnByTiled("cut.tmx"), imageIn("mock.png"));
        std::set<Cell> used;
        loadMap(scratch / "cut.tmx").value().map->layers[0]->cells.forEach([&](Point, Cell cell) {
            used.insert(cell.plain());
        });
        QCOMPARE(used.size(), 3U);
    }

    void aMockUpReplacesOnlyItsOwnTiles()
    {
        const Scratch scratch;
        copySamples();
        QVERIFY_CLI("convert village.png --cell 16x16 -o cut.tmx");
        const Bytes first = bytesOf("cut_tiles.png");
        for (int time = 0; time < 2; ++time)
            QVERIFY_CLI("convert village.png --cell 32x32 -o cut.tmj");
        QCOMPARE(bytesOf("cut_tiles.png"), first);
        QCOMPARE(scratch.files().filter("_tiles").size(), 2);
    }

    void aWiderPictureScramblesNothing()
    {
        const Scratch scratch;
        copySamples();
        QVERIFY_CLI("convert village.tmx -o m.tmx");
        QVERIFY_CLI("render m.tmx --time 300 -o before.png");
        QVERIFY_CLI("render m.tmx -o first.png");
        QVERIFY(imageIn("before.png") != imageIn("first.png"));
        const QImage wider = QImage("village.png").copy(0, 0, 304, 128);
        QVERIFY(QFile::remove("village.png") && wider.save("village.png"));
        QVERIFY_CLI("convert m.tmx -o wide.tmx");
        QVERIFY_CLI("render wide.tmx --time 300 -o after.png");
        QCOMPARE(imageIn("after.png"), imageIn("before.png"));
    }

    void aBundleHoldsWhatWasPaintedOnASharedTileset()
    {
        const Scratch scratch;
        copySamples();
        put("t.tsx",
            "<tileset name='t' tilewidth='16' tileheight='16'><image source='village.png'/></tileset>");
        put("m.tmx", "<map orientation='orthogonal' width='1' height='1' tilewidth='16' tileheight='16'>"
                     "<tileset firstgid='1' source='t.tsx'/></map>");
        TileMap map = *loadMap(scratch / "m.tmx").value().map;
        map.pictures[0].sprite = spriteOf({"rgb"});
        map.pictures[0].edited = true;
        QVERIFY(writeFile("kept.tmx", encodeTiledMap(map, scratch / "kept.tmx", true)));
        QCOMPARE(lettersOf(*loadMap(scratch / "kept.tmx").value().map->pictures[0].sprite), "rgb");
    }

    void badMapsAreRefusedByName()
    {
        const Scratch scratch;
        copySamples();
        const auto refusal = [](const QString& attributes, const QString& body) {
            putMap(attributes, body);
            const CliRun run = cli("render m.tmx -o out.png");
            return run.status != 0 && run.err.contains("m.tmx") && !QFile::exists("out.png") ? run.err
                                                                                             : QString();
        };
        QVERIFY(refusal(small, "<layer>").contains("not valid XML"));
        QVERIFY(refusal(small, "<layer name='a' width='2' height='1'><data encoding='csv'>1</data></layer>")
                    .contains("does not hold 2x1"));
        QVERIFY(
            refusal("orientation='orthogonal' width='900000' height='900000'", "").contains("cells a side"));
    }

    void aMissingPictureLosesNoTiles()
    {
        const Scratch scratch;
        putMap(small,
               "<layer name='a' width='2' height='1'><data encoding='csv'>7,2147483657</data></layer>");
        QVERIFY(!loadMap(scratch / "m.tmx").value().notes.empty());
        QVERIFY_CLI("convert m.tmx -o again.tmx");
        QVERIFY(textIn("again.tmx").contains("7,2147483657") && textIn("again.tmx").contains("village.png"));
    }

    void largeTilesOverlapInTheRenderOrder()
    {
        const Scratch scratch;
        copySamples();
        std::set<Bytes> pictures;
        for (const std::string order : {"right-down", "right-up", "left-down", "left-up"}) {
            put("m.tmx",
                "<map orientation='orthogonal' width='3' height='2' tilewidth='8' tileheight='8' "
                "renderorder='" +
                    order +
                    "'><tileset firstgid='1' name='t' tilewidth='16' tileheight='16'><image "
                    "source='village.png'/></tileset>"
                    "<layer width='3' height='2'><data encoding='csv'>1,16,7,16,10,1</data></layer></map>");
            QVERIFY_CLI("render m.tmx -o ours.png");
            QCOMPARE(imageIn("ours.png"), drawnByTiled("m.tmx"));
            pictures.insert(bytesOf("ours.png"));
        }
        QCOMPARE(pictures.size(), 4U);
    }

    void anInfiniteMapKeepsItsNegativeCells()
    {
        const Scratch scratch;
        copySamples();
        putMap(small + QString(" infinite='1'"),
               "<layer width='2' height='1'><data encoding='csv'>"
               "<chunk x='-19' y='-2' width='2' height='1'>3,4</chunk><chunk x='5' y='7' width='1' "
               "height='1'>9</chunk></data></layer>");
        QVERIFY_CLI("convert m.tmx -o m.tmj");
        QCOMPARE(loadMap(scratch / "m.tmj").value().map->layers[0]->cells.at({-18, -2}).id(), 3);
        QVERIFY_CLI("render m.tmj -o ours.png");
        QCOMPARE(imageIn("ours.png"), drawnByTiled("m.tmj"));
    }

    void csvIsWhatTiledExports()
    {
        const Scratch scratch;
        copySamples();
        Dice dice(3);
        putMap("orientation='orthogonal' width='6' height='5'",
               randomLayer(dice, 64, Cell::across | Cell::diagonal));
        QVERIFY_CLI("convert m.tmx -o ours.csv");
        outputOf("tiled --export-map csv m.tmx tiled.csv");
        QCOMPARE(textIn("ours.csv"), textIn("tiled.csv"));
    }

    void aCProgramReadsTheArrays()
    {
        const Scratch scratch;
        copySamples();
        putMap(small,
               "<layer name='*/ a' width='2' height='1'><data encoding='csv'>7,2147483657</data></layer>");
        QVERIFY_CLI("convert m.tmx -o level.h");
        const QString name = QRegularExpression(R"(uint32_t (\w+))").match(textIn("level.h")).captured(1);
        put("main.c",
            "#include <stdio.h>\n#include \"level.h\"\nint main(void) { printf(\"%d %u\", level_WIDTH, " +
                name.toStdString() + "[1]); }");
        outputOf("cc -Wall -Werror main.c -o main");
        QCOMPARE(outputOf("./main"), "2 2147483657");
    }

    void aCProgramDrawsTheGbaBackground()
    {
        const Scratch scratch;
        copySamples();
        Dice dice(4);
        putMap("orientation='orthogonal' width='6' height='5'",
               randomLayer(dice, 16, Cell::across | Cell::down));
        QVERIFY_CLI("convert m.tmx --to gba -o level.h");
        const QString map = QRegularExpression(R"(uint16_t (\w+Map)\[)").match(textIn("level.h")).captured(1);
        put("main.c", QString(R"(#include <stdio.h>
#include "level.h"
int main(void) {
    for (int y = 0; y < 80; ++y) for (int x = 0; x < 96; ++x) {
        const int entry = %1[y / 8 * levelMapWidth + x / 8];
        const int at = (entry & 1023) * 64 + ((y & 7) ^ (entry & 2048 ? 7 : 0)) * 8 + ((x & 7) ^ (entry & 1024 ? 7 : 0));
        const int bit = at * level_BITS;
        fwrite(&levelPal[levelTiles[bit / 32] >> bit % 32 & ((1 << level_BITS) - 1)], 2, 1, stdout);
    }
})")
                          .arg(map)
                          .toStdString());
        outputOf("cc main.c -o main");
        QVERIFY_CLI("render m.tmx --format bgr555 -o wanted.raw");
        QCOMPARE(bytesOfText(outputOf("./main").toStdString()), bytesOf("wanted.raw"));
        QVERIFY_CLI("convert village.tmx --to gba -o village.h");
    }

    void pathsOutOfALinkedFolderAreRightForGames()
    {
        const Scratch scratch;
        copySamples();
        QDir().mkpath("deep/er");
        QFile::link("deep/er", "link");
        QVERIFY_CLI("convert village.tmx -o link/m.tmx");
        QVERIFY(textIn("link/m.tmx").contains("\"../../village.png\""));
        QVERIFY_CLI("check link/m.tmx deep/er/m.tmx");
    }

    void tilesetsAndTemplatesOfOnePictureAreRenumberedTogether()
    {
        const Scratch scratch;
        copySamples();
        const std::string picture = " tilewidth='16' tileheight='16'><image source='village.png' width='128' "
                                    "height='128'/></tileset>";
        put("t.tsx", "<tileset name='t'" + picture);
        put("o.tx", "<template><tileset firstgid='1' source='t.tsx'/><object gid='10' width='16' "
                    "height='16'/></template>");
        put("m.tmx",
            "<map orientation='orthogonal' width='1' height='1' tilewidth='16' tileheight='16'>"
            "<tileset firstgid='1' source='t.tsx' tabard-columns='8'/><tileset firstgid='65' name='u'" +
                picture +
                "<layer width='1' height='1'><data encoding='csv'>74</data></layer>"
                "<objectgroup><object id='1' template='o.tx'/></objectgroup></map>");
        const LoadedMap loaded = loadMap(scratch / "m.tmx").value();
        QVERIFY(saveMap(loaded.map, loaded.asRead, scratch / "m.tmx", {loaded.inputs}, false)
                    .value()
                    .changedElsewhere.empty());
        const MapPtr saved = loadMap(scratch / "m.tmx").value().map;
        QCOMPARE(saved->layers[0]->cells.at({}), Cell::of(1, 17));
        QCOMPARE(saved->layers[1]->objects->at(0).tile, Cell::of(0, 17));
    }
};

TABARD_SUITE(MapTest)

} // namespace tabard::test

#include "map_test.moc"
