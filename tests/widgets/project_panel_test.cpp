#include "core/io/aseprite.h"
#include "core/io/project_file.h"
#include "core/io/sprite_file.h"
#include "tests/support/artist.h"

#include <QListWidget>

namespace tabard::test {
namespace {

constexpr int patience = 60'000;

void open(Artist& artist, const Path& file)
{
    artist.keys("Ctrl+O");
    artist.chooseFile(file);
}

/// In place, as Aseprite does.
void drawElsewhere(const SpritePtr& sprite)
{
    const Bytes bytes = encodeAseprite(*sprite);
    QFile file("u.aseprite");
    QVERIFY(file.open(QFile::WriteOnly));
    file.write(reinterpret_cast<const char*>(bytes.data()), std::ssize(bytes));
}

void openRow(Artist& artist, const char* id, int row)
{
    auto* list = artist.find<QListView>(id);
    artist.doubleClickAt(list->viewport(), list->visualRect(list->model()->index(row, 0)).center());
}

void maskColourAt(Artist& artist, Point pixel)
{
    artist.find("canvas")->setFocus();
    artist.keys("K");
    artist.dab(pixel);
}

} // namespace

class ProjectPanelTest : public QObject {
    Q_OBJECT
private slots:
    void aFolderBecomesAProjectThatOneKeyBuilds()
    {
        const Scratch folder;
        drawElsewhere(spriteOf({"rb."}));
        Artist artist;
        artist.keys("Ctrl+Shift+O");
        artist.chooseFile(folder / ".");
        const QModelIndex asset = artist.find<QListView>("project.assets")->model()->index(0, 0);
        QCOMPARE(asset.data().toString(), "u.aseprite");
        QTRY_VERIFY_WITH_TIMEOUT(asset.data(Qt::ToolTipRole).toString().contains("3×1"), patience);
        openRow(artist, "project.assets", 0);
        maskColourAt(artist, {});
        artist.keys("Ctrl+E");
        artist.choose("export.type", "BMP");
        artist.click("dialog.confirm");
        const Bytes byDialog = bytesOf("build/u_blue.bmp");

        QVERIFY(QFile::remove("build/u_blue.bmp"));
        artist.keys("F5");
        QVERIFY(!artist.workspace().active()->modified());
        QCOMPARE(bytesOf("build/u_blue.bmp"), byDialog);
        QCOMPARE(cli("build").out, "0 built, 1 up to date, 0 failed\n");
        QCOMPARE(asset.model()->rowCount(), 1);

        artist.keys("Ctrl+F5");
        drawElsewhere(spriteOf({"rbrr"}));
        QTRY_COMPARE_WITH_TIMEOUT(readPicture("build/u_blue.bmp").value().size().width, 4, patience);
        QTRY_COMPARE_WITH_TIMEOUT(artist.letters(), "RbRR", patience);
        artist.keys("Ctrl+W");
        open(artist, folder / "u.aseprite");
        QCOMPARE(artist.letters(), "RbRR");
    }

    void anExportIsChangedRemovedAndBroughtBack()
    {
        const Scratch folder;
        QVERIFY(saveSprite("u.tabard", *walker(2)));
        QVERIFY(changeProject(".", [](Project& project) {
            project.exports = {{.source = {{"u.tabard"}}, .output = "o.gif"}};
        }));
        Artist artist;
        open(artist, folder / "tabard.json");
        openRow(artist, "project.exports", 0);
        artist.enter("export.scale", "3");
        artist.click("dialog.confirm");
        const auto exports = [] { return readProject(".").value().exports; };
        QVERIFY(exports().size() == 1 && exports()[0].draw.scale == 3 && exports()[0].output == "o.gif");

        artist.find("project.exports")->setFocus();
        artist.keys("Del");
        QVERIFY(exports().empty() && !artist.workspace().active()->modified());
        artist.run("Undo the Change to the Project");
        QCOMPARE(artist.find<QListWidget>("project.exports")->count(), 1);
    }

    void writingOutsideOrOverAnothersFileTakesTheArtistsLeave()
    {
        const Scratch folder;
        put("game/o.png", "old");
        QVERIFY(QDir().mkdir("p") && saveSprite("p/u.tabard", *walker(1)));
        QVERIFY(changeProject("p", [](Project& project) {
            project.exports = {{.source = {{"u.tabard"}}, .output = "../game/o.png"}};
        }));
        Artist artist;
        open(artist, folder / "p/u.tabard");
        artist.keys("F5");
        QVERIFY(artist.textOf("project.problem").contains("not been allowed"));
        artist.click("project.mend");
        artist.answer("Allow");
        QCOMPARE(textIn("game/o.png"), "old");
        artist.click("project.mend");
        artist.answer("Replace");
        QVERIFY(readPicture("game/o.png") && !artist.find("project.problem")->isVisible());
    }

    void sharedTeamsReachEverySpriteAndLeaveItsOwnInItsFile()
    {
        const Scratch folder;
        QVERIFY(saveSprite("a.tabard", *walker(1)) && saveSprite("b.tabard", *walker(2)));
        QVERIFY(changeProject(".", [](Project& project) { project.teams = {Team::plain("north", blue)}; }));
        Artist artist;
        open(artist, folder / "a.tabard");
        open(artist, folder / "b.tabard");
        QCOMPARE(artist.sprite()->teams().size(), 1U);
        artist.keys("Ctrl+T");
        artist.find("canvas")->setFocus();
        artist.keys("Ctrl+S");
        artist.answer("The Whole Project");
        QTRY_COMPARE_WITH_TIMEOUT(artist.workspace().documents()[0]->shown->teams().size(), 2U, patience);
        QVERIFY(std::ranges::none_of(artist.workspace().documents(), &Document::modified));
        QVERIFY(spriteIn("b.tabard")->teams() == walker(1)->teams());

        artist.keys("Ctrl+T");
        artist.find("canvas")->setFocus();
        artist.keys("Ctrl+S");
        artist.answer("Only This Sprite");
        QVERIFY(spriteIn("b.tabard")->teams().size() == 3 && readProject(".").value().teams.size() == 2);
        QCOMPARE(artist.sprite()->teams().size(), 3U);
    }

    void newSpritesAndThePreviewFollowTheProject()
    {
        const Scratch folder;
        QVERIFY(saveSprite("a.tabard", *spriteOf({"r."}, ColourMode::Indexed)) &&
                changeProject(".", [](Project&) {}));
        {
            Artist artist;
            open(artist, folder / "a.tabard");
            artist.keys("Ctrl+1");
            for (const char* command :
                 {"Share This Palette", "Share These Teams", "Make the Preview the Target"})
                artist.run(command);
        }
        Artist artist;
        open(artist, folder / "tabard.json");
        QVERIFY(artist.state().display().format == formats::index8);
        artist.keys("Ctrl+N");
        artist.choose("new.mode", "Indexed: a palette of up to 256");
        artist.click("dialog.confirm");
        QVERIFY(artist.sprite()->transparentIndex == 0 && (*artist.sprite()->palette)[3] == blue &&
                artist.sprite()->keepsIndices());
    }

    void aSheetIsCutTheSameWayEveryTime()
    {
        const Scratch folder;
        const auto sheet = [](int width) {
            return pictureOf({width, 1}, [](Point p) { return p.x % 2 == 0 ? red : blue; });
        };
        QVERIFY(writePicture("s.png", sheet(4)) && changeProject(".", [](Project&) {}));
        Artist artist;
        open(artist, folder / "s.png");
        artist.enter("import.cellWidth", "2");
        artist.click("dialog.confirm");
        QVERIFY(writePicture("s.png", sheet(6)));
        QTRY_COMPARE_WITH_TIMEOUT(artist.sprite()->frameCount(), 3, patience);
        QVERIFY(cli("info s.png --json").out.contains("\"frames\": 3"));
    }

    void aReloadKeepsAnUnsavedMaskAndAsksAboutUnsavedDrawing()
    {
        const Scratch folder;
        drawElsewhere(spriteOf({"rb.."}));
        Artist artist;
        open(artist, folder / "u.aseprite");
        maskColourAt(artist, {});
        drawElsewhere(spriteOf({"rbr."}));
        QTRY_COMPARE_WITH_TIMEOUT(artist.letters(), "RbR.", patience);
        QVERIFY(artist.workspace().active()->modified());

        artist.keys("A B");
        artist.dab({3, 0});
        drawElsewhere(spriteOf({"gggg"}));
        QTRY_VERIFY_WITH_TIMEOUT(artist.message().contains("unsaved edits"), patience);
        artist.answer("Keep Mine");
        QCOMPARE(artist.letters(), "RbRk");
        drawElsewhere(spriteOf({"wwwr"}));
        QTRY_VERIFY_WITH_TIMEOUT(artist.message().contains("unsaved edits"), patience);
        artist.answer("Reload");
        QCOMPARE(artist.letters(), "wwwR");
        artist.keys("Ctrl+Z");
        QCOMPARE(artist.letters(), "RbRk");
    }

    void aDeletedOrHalfWrittenFileLosesNothing()
    {
        const Scratch folder;
        QVERIFY(saveSprite("a.tabard", *spriteOf({"r"})));
        Artist artist;
        open(artist, folder / "a.tabard");
        QVERIFY(QFile::remove("a.tabard"));
        QTRY_VERIFY_WITH_TIMEOUT(artist.workspace().active()->modified(), patience);
        put("a.tabard", "{");
        QTRY_VERIFY_WITH_TIMEOUT(artist.workspace().active()->origin->loaded.inputs.again() ==
                                     artist.workspace().active()->origin->loaded.inputs,
                                 patience);
        QVERIFY(artist.letters() == "r" && artist.workspace().active()->modified());
        QVERIFY(saveSprite("a.tabard", *spriteOf({"b"})));
        QTRY_COMPARE_WITH_TIMEOUT(artist.letters(), "b", patience);
        QVERIFY(!artist.workspace().active()->modified());
    }

    void savingAsksIfTheFileHasChangedUnseen()
    {
        const Scratch folder;
        QVERIFY(saveSprite("a.tabard", *spriteOf({"r"})) && changeProject(".", [](Project&) {}));
        Artist artist;
        open(artist, folder / "a.tabard");
        artist.dab({});
        put("tabard.json", "<<<<");
        QVERIFY(saveSprite("a.tabard", *spriteOf({"b"})));
        artist.keys("Ctrl+S");
        QVERIFY(artist.message().contains("since it was read"));
        artist.answer("Cancel");
        QCOMPARE(lettersOf(*spriteIn("a.tabard")), "b");
    }

    void exportsFollowASpriteIntoItsTabardFile()
    {
        const Scratch folder;
        drawElsewhere(spriteOf({"r"}));
        QVERIFY(changeProject(".", [](Project& project) {
            project.exports = {{.source = {{"u.aseprite"}}, .output = "o.png"}};
        }));
        Artist artist;
        open(artist, folder / "u.aseprite");
        artist.dab({});
        artist.keys("Ctrl+S");
        artist.chooseFile(folder / "u.tabard");
        artist.keys("F5");
        QCOMPARE(lettersOf(*spriteIn("o.png")), "k");
    }
};

TABARD_SUITE(ProjectPanelTest)

} // namespace tabard::test

#include "project_panel_test.moc"
