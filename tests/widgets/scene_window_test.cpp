#include "core/commands/map_commands.h"
#include "core/io/design_file.h"
#include "core/render/scene_state.h"
#include "tests/support/artist.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"
#include "widgets/controls/picture_view.h"
#include "widgets/workspace/bridge.h"

#include <QApplication>
#include <QDirIterator>
#include <QDropEvent>
#include <QLineEdit>
#include <QListWidget>
#include <QMimeData>
#include <QStandardPaths>

namespace tabard::test {
namespace {

/// An artist with the samples as a project.
class Director : public Artist {
public:
    Director()
    {
        copySamples();
        put("tabard.json", R"({"format": 1, "kind": "project"})");
        open("tabard.json");
    }

    void open(const char* name)
    {
        keys("Ctrl+O");
        chooseFile(scratch / name);
    }
    Scene scene() { return *workspace().active()->scene(); }
    QPoint on(const QString& id, Point pixel)
    {
        return find<PictureView>(id)->viewport().rectOf(Rect::at(pixel, {1, 1})).center();
    }

    /// What the Project panel gives for the file, dropped on the stage.
    void drop(const QString& name, Point pixel)
    {
        const QAbstractItemModel* model = find<QListView>("project.assets")->model();
        const std::unique_ptr<QMimeData> data(
            model->mimeData(model->match(model->index(0, 0), Qt::DisplayRole, name, 1, Qt::MatchExactly)));
        QDragEnterEvent enter(on("stage", pixel), Qt::CopyAction, data.get(), Qt::LeftButton, {});
        QDropEvent dropped(on("stage", pixel), Qt::CopyAction, data.get(), Qt::LeftButton, {});
        QApplication::sendEvent(find("stage"), &enter);
        QApplication::sendEvent(find("stage"), &dropped);
        settle();
    }

    void command(const QString& line)
    {
        type(line);
        keys("Return");
    }
    void pauseAndRestart()
    {
        find("stage")->setFocus();
        keys("Shift+Return Home");
    }
    QImage preview()
    {
        return find<PictureView>("preview.screen")->picture().convertToFormat(QImage::Format_RGB32);
    }

    Scratch scratch;
};

QImage rendered(const QString& arguments)
{
    return cli("render " + arguments + " -o rendered.png").status == 0
               ? QImage("rendered.png").convertToFormat(QImage::Format_RGB32)
               : QImage();
}

} // namespace

class SceneWindowTest : public QObject {
    Q_OBJECT
private slots:
    void aSceneIsBuiltFromNothing()
    {
        Director artist;
        artist.keys("Ctrl+Alt+N");
        artist.drop("village.tmx", {5, 5});
        artist.drop("soldier.tabard", {100, 120});
        QVERIFY((artist.scene().items.at(1).at == Point{100, 120}));
        artist.choose("field.tag", "walk");
        artist.choose("field.team", "all");
        artist.enter("field.count", "12");
        artist.choose("field.behaviour", "Bounce");
        artist.enter("field.speed", "33,5");
        artist.choose("field.collision", "By pixel");
        artist.drop("banner.tabard", {40, 40});
        artist.dragIn(artist.find("stage"), artist.on("stage", {40, 40}), artist.on("stage", {60, 50}));
        artist.dragIn(artist.find("stage"), artist.on("stage", {71, 65}), artist.on("stage", {101, 70}));
        artist.keys("T");
        artist.enter("field.text", "Привет");
        artist.find("stage")->setFocus();
        artist.keys("Shift+Left L Ctrl+S");
        artist.chooseFile(artist.scratch / "сцена.tabard");

        const Scene made = artist.scene();
        QCOMPARE(made.items.size(), 5U);
        QCOMPARE(std::get<items::Actor>(made.items[1].part).speed, 33.5);
        QVERIFY((made.items[2].at == Point{48, 34} &&
                 std::get<items::Block>(made.items[2].part).size == Size{54, 37}));
        QVERIFY((made.items[3].at == Point{152, 100} &&
                 std::get<items::Text>(made.items[3].part).text == "Привет"));
        artist.keys("Ctrl+Z Ctrl+Z");
        QVERIFY(artist.scene().items.size() == 4 && artist.scene().items[3].at.x == 160);
        artist.keys("Ctrl+Y Ctrl+Y Ctrl+W");
        artist.open("сцена.tabard");
        QVERIFY(artist.scene() == made);
    }

    void thePreviewIsWhatTheCommandLineRenders()
    {
        Director artist;
        artist.open("shooter.tabard");
        artist.pauseAndRestart();
        for (int tick = 0; tick < 12; ++tick)
            artist.keys(".");
        for (const auto& [key, format] : {std::pair("Ctrl+1", "index8"),
                                          {"Ctrl+2", "rgb565"},
                                          {"Ctrl+3", "rgb888"},
                                          {"Ctrl+4", "xrgb8888"}}) {
            artist.keys(QString(key) + " F12");
            QVERIFY_CLI(QString("render shooter.tabard --time 200 --format %1 -o wanted.bmp").arg(format));
            QCOMPARE(bytesOf(QString("shooter-%1-001.bmp").arg(format).toStdString()), bytesOf("wanted.bmp"));
        }
        artist.click("scene.overlays");
        QCOMPARE(artist.preview(), rendered("shooter.tabard --time 200 --overlays"));
    }

    void itRunsByTheClockAndSlowsDown()
    {
        Director artist;
        artist.open("skirmish.tabard");
        artist.keys("Ctrl+4");
        artist.choose("scene.pace", "×1/2");
        artist.click("scene.graph");
        artist.passTime(Milliseconds(200));
        const QImage wanted = rendered("skirmish.tabard --time 100");
        QTRY_COMPARE_WITH_TIMEOUT(artist.preview(), wanted, 60'000);
    }

    void thePlayerIsSteeredAndRecorded()
    {
        Director artist;
        artist.open("starfield.tabard");
        artist.keys("Ctrl+4 Shift+F12");
        QWidget* screen = artist.find("preview.screen");
        artist.clickAt(screen, {5, 5});
        artist.keys("Shift+Return");
        for (const Qt::Key key : {Qt::Key_Right, Qt::Key_Space})
            QTest::keyPress(screen, key);
        for (int tick = 0; tick < 18; ++tick)
            artist.keys(".");
        const QImage steered = artist.preview();
        QVERIFY(steered != rendered("starfield.tabard --time 300"));
        artist.keys(". . Shift+F12");
        artist.chooseFile(artist.scratch / "flight.apng");
        QCOMPARE(rendered("flight.apng --frame 9"), steered);
    }

    void aStrokeShowsInTheRunningScene()
    {
        Director artist;
        artist.open("skirmish.tabard");
        artist.pauseAndRestart();
        artist.keys("Ctrl+4");
        const QImage before = artist.preview();
        artist.open("soldier.tabard");
        QCOMPARE(artist.preview(), before);
        artist.keys("Right Right Right Right E");
        artist.drag({10, 24}, {40, 24});
        QVERIFY(artist.preview() != before);
        artist.keys("Ctrl+Z");
        artist.open("village.tmx");
        artist.keys("A E");
        artist.dab({200, 5});
        const QImage painted = artist.preview();
        QVERIFY(painted != before);
        artist.keys("Ctrl+S");
        QCOMPARE(painted, rendered("skirmish.tabard"));
    }

    void theConsoleRunsCommandsThatAreUndone()
    {
        Director artist;
        artist.open("lens.tabard");
        artist.pauseAndRestart();
        const QImage plain = artist.preview();
        artist.clickAt(artist.find("preview.screen"), {1, 1});
        artist.keys("Tab");
        QTRY_VERIFY_WITH_TIMEOUT(artist.preview().pixel(0, 0) != plain.pixel(0, 0), 60'000);
        artist.type("sp");
        artist.keys("Tab");
        artist.type("mons");
        artist.keys("Tab");
        artist.command("5 team=blue");
        QCOMPARE(std::get<items::Actor>(artist.scene().items.back().part).count, 5);
        artist.keys("Up Return");
        QCOMPARE(artist.scene().items.back().name, "monster2");
        artist.command("undo");
        artist.keys("Ctrl+Z");
        QCOMPARE(artist.scene().items.size(), 3U);
        artist.command("format bgr555");
        artist.command("pitch 12");
        QVERIFY(artist.state().display().format == formats::bgr555 &&
                artist.state().display().rows.alignment == 12);
        artist.command("time 700");
        artist.command("screenshot shot.raw");
        QVERIFY_CLI("render lens.tabard --time 700 --format bgr555 --pitch-align 12 -o wanted.raw");
        QCOMPARE(bytesOf("shot.raw"), bytesOf("wanted.raw"));
    }

    void theLensFollowsTheMouse()
    {
        Director artist;
        artist.open("lens.tabard");
        artist.pauseAndRestart();
        artist.keys("Ctrl+4");
        artist.clickAt(artist.find("preview.screen"), artist.on("preview.screen", {40, 60}));
        artist.keys(".");
        put("job.txt", "open lens.tabard\nset lens x=40 y=60 drift-x=0 drift-y=0\nsave still.tabard");
        QVERIFY_CLI("run job.txt");
        QCOMPARE(artist.preview(), rendered("still.tabard --time 17"));
    }

    void itemsAreListedHiddenAndReordered()
    {
        Director artist;
        artist.open("logo.tabard");
        auto* list = artist.find<QListWidget>("scene.items");
        artist.clickAt(list->viewport(), list->visualItemRect(list->item(1)).center());
        artist.click("item.lower");
        QCOMPARE(artist.scene().items[0].name, "crest");
        artist.clickAt(list->viewport(), {14, list->visualItemRect(list->item(2)).center().y()});
        QVERIFY(!artist.scene().items[0].visible);
        artist.click("item.duplicate");
        QCOMPARE(artist.scene().items.back().name, "crest2");
        artist.keys("Delete");
        QCOMPARE(artist.scene().items.size(), 2U);
    }

    void aMissingFileIsAProblemUntilItComesBack()
    {
        Director artist;
        QFile::rename("ship.tabard", "aside");
        artist.open("starfield.tabard");
        const auto* problems = artist.find<QListWidget>("problems.list");
        QVERIFY(problems->count() == 1 && problems->item(0)->text().contains("ship.tabard"));
        artist.enter("field.seed", "9");
        artist.keys("Ctrl+S");
        QVERIFY(textIn("starfield.tabard").contains("\"seed\": 9") &&
                textIn("starfield.tabard").contains("ship.tabard"));
        QFile::rename("aside", "ship.tabard");
        QTRY_COMPARE_WITH_TIMEOUT(problems->count(), 0, 60'000);
    }

    void anotherProgramsChangeIsReloadedOrAskedAbout()
    {
        Director artist;
        artist.open("lens.tabard");
        put("lens.tabard", R"({"format":1,"kind":"scene","seed":5})");
        QTRY_COMPARE_WITH_TIMEOUT(artist.scene().seed, 5, 60'000);
        artist.enter("field.seed", "6");
        put("lens.tabard", R"({"format":1,"kind":"scene","seed":7})");
        QTRY_VERIFY_WITH_TIMEOUT(artist.message().contains("lens.tabard"), 60'000);
        artist.answer("Keep Mine");
        QVERIFY(artist.scene().seed == 6 && artist.workspace().active()->modified());
    }

    void dialogsOpenOverTheFullScreen()
    {
        Director artist;
        artist.open("blocks.tabard");
        QTest::keyClick(artist.find("stage"), Qt::Key_F8);
        QWidget* full = artist.find("preview.full");
        QVERIFY(QTest::qWaitForWindowActive(full->window()) && full->window()->isFullScreen());
        QTest::keyClick(full, Qt::Key_E, Qt::ControlModifier);
        artist.settle();
        QCOMPARE(artist.front()->parentWidget(), full->window());
        artist.choose("export.type", "PNG");
        artist.click("dialog.confirm");
        QCOMPARE(QImage("build/blocks.png").convertToFormat(QImage::Format_RGB32), rendered("blocks.tabard"));
    }

    void aTextureIsMadeExportedAndBaked()
    {
        Director artist;
        artist.run("New Texture");
        const QImage before = artist.find<PictureView>("stage")->picture();
        artist.choose("texture.preset", "Stone");
        artist.choose("field.shape", "Rounded");
        artist.enter("field.sizes", "40х20, 16");
        artist.click("browse.emblem");
        artist.chooseFile(artist.scratch / "emblem.png");
        QVERIFY(artist.find<PictureView>("stage")->picture() != before);
        artist.keys("Ctrl+S");
        artist.chooseFile(artist.scratch / "wall.tabard");
        artist.keys("Ctrl+E");
        artist.click("dialog.confirm");
        QCOMPARE(QImage("build/wall_40x20.png").convertToFormat(QImage::Format_RGB32),
                 rendered("wall.tabard"));
        QVERIFY(QFile::exists("build/wall_16x16.png"));
        artist.keys("Ctrl+B");
        artist.enter("bake.width", "70");
        artist.click("dialog.confirm");
        QVERIFY((artist.sprite()->size == Size{70, 20} && artist.sprite()->hasMask()));
    }

    void aMapsObjectIsGivenATexture()
    {
        Director artist;
        artist.open("village.tmx");
        artist.keys("Shift+O");
        artist.find("canvas")->setFocus();
        artist.keys("R");
        artist.drag({10, 10}, {70, 40});
        artist.keys("Shift+S");
        artist.chooseFile(artist.scratch / "stone.tabard");
        artist.keys("Ctrl+S");
        const MapPtr map = loadMap(artist.scratch / "village.tmx").value().map;
        const MapObjects& objects = *map->layers[artist.workspace().layer()]->objects;
        QVERIFY(objects.size() == 1 && map->textureOf(objects[0]));
    }

    void theAboutBoxHasTheLogosShape()
    {
        Artist artist;
        artist.run("About Tabard");
        const QWidget* about = artist.front();
        QVERIFY(about->windowFlags().testFlag(Qt::FramelessWindowHint) &&
                artist.textOf("about.text").contains("Vector"));
        QVERIFY(about->mask().contains(QPoint(about->width() / 2, 128)) &&
                !about->mask().contains(QPoint(about->width() / 2 - 120, 8)));
        artist.click("about.close");
    }

    void theStartPageOpensEachSample()
    {
        for (const QString name :
             {"skirmish", "shooter", "starfield", "viewports", "lens", "blocks", "logo"}) {
            Artist artist;
            artist.click("start.sample." + name);
            QCOMPARE(artist.workspace().active()->name, name);
            QCOMPARE(artist.find<QListWidget>("problems.list")->count(), 0);
        }
    }

    void aCrowdIsChosenByAMemberAndMoved()
    {
        Director artist;
        put("s.tabard",
            R"({"format":1,"kind":"scene","items":[{"type":"background","file":"hills.png"},{"type":"actor","file":"bolt.tabard","count":2}]})");
        artist.open("s.tabard");
        const Point member =
            SceneState(Cast(artist.scene(), artist.window().editor().assets.of(artist.workspace().active())))
                .bodies[0]
                .pixel();
        artist.dragIn(artist.find("stage"), artist.on("stage", member),
                      artist.on("stage", member + Point{20, 0}));
        QVERIFY((artist.scene().items[1].at == Point{180, 100} &&
                 std::get<items::Actor>(artist.scene().items[1].part).area == Size{320, 200}));
        artist.find("project.assets")->setFocus();
        artist.keys("Delete L");
        QCOMPARE(artist.scene().items.size(), 2U);
        artist.doubleClickAt(artist.find("stage"), artist.on("stage", member + Point{20, 0}));
        QCOMPARE(artist.workspace().active()->name, "bolt");
        artist.clickAt(artist.find("preview.screen"), {1, 1});
        artist.keys("Tab");
        artist.command("set seed=4");
        artist.command("export lens.tabard");
        QVERIFY(artist.scene().seed == 4 && textIn("lens.tabard").contains("village"));
        artist.keys("Ctrl+Z");
        QCOMPARE(artist.scene().seed, 1);
    }

    void exportingAgainAsksAboutNewNames()
    {
        Director artist;
        artist.open("stone.tabard");
        artist.keys("Ctrl+E");
        artist.click("export.inBuild");
        artist.click("dialog.confirm");
        put("build/stone.png", "somebody's work");
        artist.enter("field.sizes", "16");
        artist.keys("Ctrl+Shift+X");
        QVERIFY(artist.message().contains("stone.png"));
    }

    void anUnsavedSceneIsRecovered()
    {
        Director artist;
        artist.open("lens.tabard");
        artist.enter("field.seed", "8");
        artist.window().recovery().flush();
        artist.settle();
        QDirIterator copies(QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) +
                                "/recovery",
                            {"*lens.tabard"}, QDir::Files, QDirIterator::Subdirectories);
        QVERIFY(copies.hasNext());
        QVERIFY(std::get<Scene>(*readDesign(toPath(copies.next())).value()) == artist.scene());
    }
};

TABARD_SUITE(SceneWindowTest)

} // namespace tabard::test

#include "scene_window_test.moc"
