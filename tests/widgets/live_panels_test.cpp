#include "tests/support/artist.h"
#include "widgets/controls/picture_view.h"
#include "widgets/controls/swatch_grid.h"
#include "widgets/teams/team_grid.h"

#include <QSlider>

namespace tabard::test {
namespace {

QRgb middleOf(const QImage& image)
{
    return image.isNull() ? 0 : image.pixel(image.rect().center());
}

QRgb cardColour(Artist& artist, int team)
{
    return middleOf(artist.find<TeamGrid>("teams.grid")->picture(team));
}

const QImage& screen(Artist& artist)
{
    return artist.find<PictureView>("preview.screen")->picture();
}

void clickCard(Artist& artist, int team)
{
    auto* grid = artist.find<TeamGrid>("teams.grid");
    artist.clickAt(grid->viewport(), grid->visualItemRect(grid->item(team)).center());
}

} // namespace

class LivePanelsTest : public QObject {
    Q_OBJECT
private slots:
    void bothPanelsShowAStrokeBeforeItEnds()
    {
        Artist artist(spriteOf({"W"}));
        artist.keys("Ctrl+4");
        QCOMPARE(cardColour(artist, 1), 0xFF3565D0U);
        QCOMPARE(middleOf(screen(artist)), 0xFFC93535U);
        artist.keys("S");
        artist.press({}, Qt::RightButton);
        QCOMPARE(cardColour(artist, 1), 0xFFFFFFFFU);
        QCOMPARE(middleOf(screen(artist)), 0xFFFFFFFFU);
        artist.release(Qt::RightButton);
        QVERIFY(artist.textOf("teams.advice").contains("Nothing is masked"));
    }

    void bothPanelsPlayWhileTheCanvasStaysPut()
    {
        Artist artist(spriteOf({"r"}));
        artist.keys("Alt+N");
        artist.dab({});
        artist.keys("Left");
        QTRY_COMPARE(middleOf(screen(artist)), 0xFFFF0000U);
        artist.passTime(Milliseconds(150));
        QTRY_COMPARE(cardColour(artist, 0), 0xFF000000U);
        QTRY_COMPARE(middleOf(screen(artist)), 0xFF000000U);
        QCOMPARE(artist.workspace().place().frame, 0);

        artist.click("preview.play");
        QCOMPARE(cardColour(artist, 0), 0xFFFF0000U);
        QCOMPARE(middleOf(screen(artist)), 0xFFFF0000U);
        artist.keys("Return");
        QTRY_COMPARE(artist.workspace().place().frame, 1);
    }

    void teamsAreRenamedRecolouredAndDeletedWithUndo()
    {
        Artist artist(spriteOf({"W"}));
        const SpritePtr start = artist.sprite();
        clickCard(artist, 2);
        artist.keys("Shift+F2");
        artist.type("<b>орда");
        artist.keys("Return");
        QCOMPARE(artist.sprite()->teams()[2].name, "<b>орда");
        QVERIFY(artist.find<TeamGrid>("teams.grid")->item(2)->toolTip().contains("&lt;b&gt;"));
        artist.enter("team.name", "red");
        QVERIFY(artist.textOf("status.message").contains("already a team"));
        QCOMPARE(artist.textOf("team.name"), "<b>орда");

        artist.click("team.colour");
        artist.click("colour.square");
        QVERIFY(cardColour(artist, 2) != 0xFF3C9A46U);
        artist.keys("Escape");
        QCOMPARE(cardColour(artist, 2), 0xFF3C9A46U);

        artist.click("team.remove");
        QCOMPARE(artist.sprite()->teams()[2].name, "yellow");
        artist.find("canvas")->setFocus();
        artist.keys("Ctrl+Z Ctrl+Z");
        QVERIFY(artist.sprite() == start);
    }

    void typedTextGoesToWhatItWasTypedFor()
    {
        Artist artist(spriteOf({"W"}));
        const DocumentPtr first = artist.workspace().active();
        artist.workspace().add(std::make_shared<Document>(spriteOf({"W"}), "second"));
        const DocumentPtr second = artist.workspace().active();
        artist.keys("Shift+F2");
        artist.type("one");
        clickCard(artist, 1);
        artist.keys("Shift+F2");
        artist.type("two");
        artist.click("tabs");
        QVERIFY(artist.workspace().active() == first && !first->modified());
        QCOMPARE(second->shown->teams()[0].name + second->shown->teams()[1].name, "onetwo");
    }

    void eachRuleShowsAndIsAdjusted()
    {
        Artist artist(spriteOf({"W"}));
        artist.choose("teams.rule", "Clan");
        QCOMPARE(cardColour(artist, 4), 0xFFFF00FFU);

        artist.choose("teams.rule", "Ramp");
        auto* ramp = artist.find<SwatchGrid>("team.ramp");
        artist.doubleClickAt(ramp, ramp->rectOf(0).center());
        artist.type("010203");
        artist.keys("Return");
        QCOMPARE(cardColour(artist, 0), 0xFF010203U);

        artist.choose("teams.rule", "Shade");
        artist.find("team.brightness")->setFocus();
        artist.keys("PgUp");
        QVERIFY(qGray(cardColour(artist, 0)) > qGray(0xFFC93535U));
        artist.click("team.fitted");
        QCOMPARE(cardColour(artist, 0), 0xFFC93535U);
    }

    void theFiguresFollowTheDisplay()
    {
        Artist artist(spriteOf({"R.", "R."}));
        artist.choose("preview.resolution", "320x200");
        artist.click("preview.24");
        artist.click("preview.settings");
        artist.enter("display.alignment", "100");
        artist.enter("display.padding", "24");
        artist.click("display.noBackground");
        artist.keys("Return");
        QVERIFY2(artist.textOf("preview.figures").endsWith("pitch 1024 · 200 KiB"),
                 qPrintable(artist.textOf("preview.figures")));
        QCOMPARE(screen(artist).size(), QSize(320, 200));
        QCOMPARE(screen(artist).pixel(0, 0), 0xFF000000U);

        artist.choose("preview.zoom", "3×");
        QCOMPARE(artist.find<PictureView>("preview.screen")->viewport().zoom(), 3.0);
        artist.choose("preview.resolution", "Sprite size");
        artist.choose("preview.cast", "All teams");
        QCOMPARE(screen(artist).size(), QSize(8, 4));
        QCOMPARE(screen(artist).pixel(2, 0), 0xFF3565D0U);
    }
};

TABARD_SUITE(LivePanelsTest)

} // namespace tabard::test

#include "live_panels_test.moc"
