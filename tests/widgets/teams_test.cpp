#include "core/io/sprite_file.h"
#include "tests/support/artist.h"
#include "widgets/controls/picture_view.h"
#include "widgets/controls/swatch_grid.h"
#include "widgets/teams/team_grid.h"

#include <QDockWidget>
#include <QListWidget>

namespace tabard::test {
namespace {

void open(Artist& artist, const Path& file)
{
    artist.keys("Ctrl+O");
    artist.chooseFile(file);
}

void hoverInLab(Artist& artist, const QString& view, Point pixel)
{
    auto* picture = artist.find<PictureView>(view);
    const QPointF at = QRectF(picture->viewport().rectOf(Rect::at(pixel, {1, 1}))).center();
    QMouseEvent move(QEvent::MouseMove, at, picture->mapToGlobal(at), Qt::NoButton, Qt::NoButton, {});
    QCoreApplication::sendEvent(picture, &move);
}

} // namespace

class TeamsTest : public QObject {
    Q_OBJECT
private slots:
    void aPlainStripBecomesAGamesFilesInEightActions()
    {
        const Scratch folder;
        QVERIFY(saveSprite("plain.tabard", *walker(4, false)));
        QVERIFY_CLI("convert plain.tabard -o walk.png");
        Artist artist;
        open(artist, folder / "walk.png");
        artist.click("dialog.confirm");
        artist.keys("Shift+K");
        artist.dab({5, 7});
        artist.click("dialog.confirm");
        artist.keys("Ctrl+E");
        artist.choose("export.kind", "Widelands");
        const QImage inGame = artist.find<PictureView>("export.view")->picture();
        artist.click("dialog.confirm");

        QCOMPARE(artist.sprite()->teams().size(), 8U);
        QVERIFY_CLI("convert walk.png --frames 4 --mask-hue 3060C0 --to widelands -o cli.png");
        QCOMPARE(bytesOf("walk_widelands.png"), bytesOf("cli.png"));
        QCOMPARE(bytesOf("walk_widelands_pc.png"), bytesOf("cli_pc.png"));
        QVERIFY_CLI("render cli.png --from widelands --frames 4 --team 0 -o team.png");
        QCOMPARE(inGame.pixel(5, 7), QImage("team.png").pixel(5, 7));
    }

    void theHuesToleranceIsLiveAndAShadeCanBeLeftOut()
    {
        Artist artist(walker(2, false));
        artist.keys("Shift+K");
        artist.dab({5, 7});
        QVERIFY(texelOf(*artist.sprite(), {7, 7}, 1).mark.masked());
        artist.enter("edit.lightness", "3");
        QVERIFY(!texelOf(*artist.sprite(), {7, 7}, 1).mark.masked());
        artist.enter("edit.lightness", "40");
        auto* shades = artist.find<SwatchGrid>("edit.shades");
        artist.clickAt(shades, shades->rectOf(0).center());
        auto* others = artist.find<SwatchGrid>("edit.others");
        artist.clickAt(others, others->rectOf(0).center());
        artist.click("dialog.confirm");
        QVERIFY(texelOf(*artist.sprite(), {5, 2}).mark.masked());
        QVERIFY(!texelOf(*artist.sprite(), {3, 7}).mark.masked() &&
                texelOf(*artist.sprite(), {7, 7}).mark.masked());
        artist.keys("Ctrl+Z");
        QVERIFY(!artist.sprite()->hasMask());
    }

    void aSecondRegionIsPaintedSoftlyAndColouredByItself()
    {
        Artist artist(walker(1));
        artist.choose("team.region", "Add…");
        artist.enter("edit.name", "skin");
        artist.click("dialog.confirm");
        artist.keys("S");
        artist.enter("tool.coverage", "50");
        artist.dab({4, 2});
        QCOMPARE(texelOf(*artist.sprite(), {4, 2}).mark, (TeamMark{128, 1}));
        artist.keys("Ctrl+F2");
        artist.type("00FF00");
        artist.keys("Return");
        QCOMPARE(artist.sprite()->teams()[0].paint(1).colour, green);
        QCOMPARE(artist.sprite()->teams()[0].paint(0).colour, walker(1)->teams()[0].paint(0).colour);
        QVERIFY(sameContent(*decodeSprite(encodeSprite(*artist.sprite()).value()).value(), *artist.sprite()));
    }

    void maskCommandsHaveKeys()
    {
        Artist artist(edited(spriteOf({"rrrg"}), [](Draft& draft) {
            draft.timeline().frames.resize(2);
            draft.layer(0).cels.set(1, spriteOf({"grrr"})->cel({}));
        }));
        artist.keys("M");
        artist.drag({0, 0}, {1, 0});
        artist.keys("Shift+F");
        artist.keys("Ctrl+D");
        artist.keys("Alt+]");
        QCOMPARE(artist.letters(), "RRRg");
        artist.keys("Shift+C");
        QCOMPARE(artist.workspace().place().frame, 1);
        QCOMPARE(artist.letters(1), "gRRR");
        artist.keys("Shift+I");
        QCOMPARE(artist.letters(1), "Grrr");
    }

    void anotherColouringAndAnotherSpritesTeamsAreOpened()
    {
        const Scratch folder;
        QVERIFY(saveSprite("other.tabard", *walker(2, true, Rule::Widelands)));
        QVERIFY_CLI("convert other.tabard --team red -o red.png");
        Artist artist(walker(2, false));
        artist.run("Mask from Another Colouring");
        artist.chooseFile(folder / "red.png");
        artist.click("dialog.confirm");
        QVERIFY(texelOf(*artist.sprite(), {5, 7}, 1).mark.masked());
        artist.run("Take the Teams of Another Sprite");
        artist.chooseFile(folder / "other.tabard");
        QCOMPARE(artist.sprite()->teams()[0].name, "royal blue");
    }

    void teamsAreSuggestedAndGivenRamps()
    {
        Artist artist(walker(1));
        artist.click("team.suggest");
        artist.enter("edit.count", "5");
        artist.click("dialog.confirm");
        QCOMPARE(artist.find<TeamGrid>("teams.grid")->count(), 5);
        const std::vector<Rgba> plain = inTeam(*artist.sprite(), 0);
        artist.run("Generate Hue-Shifted Ramps");
        artist.click("dialog.confirm");
        QCOMPARE(artist.sprite()->teams()[4].paint(0).ramp.size(), coats.size());
        QVERIFY(inTeam(*artist.sprite(), 0) != plain);
    }

    void theCardsShowAGroundAndADichromacy()
    {
        const Scratch folder;
        QVERIFY(writePicture("grass.png", pictureOf({2, 2}, [](Point) { return green; })));
        // The art may fill the card, so its corner is clear.
        Artist artist(withTexel(walker(1), {3, 1}, {}, 0));
        artist.click("teams.scenery");
        artist.click("teams.groundPicture");
        artist.chooseFile(folder / "grass.png");
        const auto corner = [&] {
            return Rgba::hex(artist.find<TeamGrid>("teams.grid")->picture(0).pixel(0, 0));
        };
        QCOMPARE(corner(), green);
        artist.click("teams.scenery");
        artist.choose("teams.vision", "Protanopia: no red");
        QCOMPARE(corner(), seenWith(Vision::Protanopia, green));
    }

    void aGamesFileIsRecognisedAndGoesBackToIt()
    {
        const Scratch folder;
        QVERIFY(saveSprite("unit.tabard", *walker(3)));
        QVERIFY_CLI("convert unit.tabard --to openra --to-indices 48-63 -o tank.png");
        Artist artist;
        open(artist, folder / "tank.png");
        QVERIFY(artist.textOf("import.summary").contains("48-63"));
        artist.enter("import.indices", "48-");
        QVERIFY(artist.textOf("dialog.problem").contains("48-63,70"));
        artist.enter("import.indices", "48-63");
        artist.click("dialog.confirm");
        QCOMPARE(artist.sprite()->teamSetup->rule, Rule::OpenRa);
        artist.keys("Ctrl+E");
        artist.click("dialog.confirm");
        QCOMPARE(bytesOf("tank_openra.png"), bytesOf("tank.png"));
    }

    void aProblemIsFoundVisitedMendedAndUndone()
    {
        Artist artist(withTexel(walker(3), {4, 2}, {face, TeamMark::full(0)}, 2));
        const auto title = [&] { return artist.find<QDockWidget>("dock.problems")->windowTitle(); };
        QCOMPARE(title(), "Problems (1)");
        artist.keys("F11");
        auto* list = artist.find<QListWidget>("problems.list");
        artist.clickAt(list->viewport(), list->visualItemRect(list->item(0)).center());
        QCOMPARE(artist.workspace().place().frame, 2);
        artist.click("problems.fix");
        QVERIFY(!texelOf(*artist.sprite(), {4, 2}, 2).mark.masked());
        QCOMPARE(title(), "Problems");
        artist.keys("Ctrl+Z");
        QCOMPARE(title(), "Problems (1)");
    }

    void theLabShowsBytesPaddingAndMistakes()
    {
        Artist artist(spriteOf({"rgb", "www"}));
        artist.click("preview.lab");
        const auto shown = [&] { return artist.find<PictureView>("lab.view2")->picture(); };
        QCOMPARE(shown().width(), 4);
        hoverInLab(artist, "lab.view1", {1, 0});
        QVERIFY(artist.textOf("lab.caption2").contains("at byte 2\nbytes E0 07\n0x07E0"));
        QVERIFY(artist.textOf("lab.caption2").contains("G\u00A0111111"));
        artist.click("lab.swapRedBlue");
        QCOMPARE(Rgba::hex(shown().pixel(0, 0)), blue);
        artist.click("lab.difference");
        QCOMPARE(Rgba::hex(shown().pixel(0, 1)), Rgba::grey(0));
        artist.choose("lab.format2", "8-bit palette");
        QCOMPARE(shown().size(), QSize(16, 16));
    }

    void aSecondGameGetsFilesOfItsOwn()
    {
        const Scratch folder;
        QVERIFY(saveSprite("unit.tabard", *walker(1)));
        Artist artist;
        open(artist, folder / "unit.tabard");
        for (const char* game : {"Wesnoth", "Stratagus"}) {
            artist.keys("Ctrl+E");
            artist.choose("export.kind", game);
            artist.click("dialog.confirm");
        }
        QCOMPARE(folder.files(), (QStringList{"unit.tabard", "unit_stratagus.png", "unit_wesnoth.png"}));
    }
};

TABARD_SUITE(TeamsTest)

} // namespace tabard::test

#include "teams_test.moc"
