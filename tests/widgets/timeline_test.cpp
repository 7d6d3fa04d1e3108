#include "core/edit/frame_operations.h"
#include "tests/support/artist.h"
#include "widgets/timeline/timeline_view.h"

namespace tabard::test {
namespace {

/// Frames of one pixel, in these letters.
SpritePtr framesOf(std::string_view letters)
{
    return edited(spriteOf({"."}), [&](Draft& draft) {
        draft.timeline().frames.resize(letters.size());
        for (int frame = 0; frame < std::ssize(letters); ++frame)
            draft.layer(0).cels.set(frame, spriteOf({letters.substr(frame, 1)})->cel({}));
    });
}

std::string everyFrame(const Artist& artist)
{
    std::string letters;
    for (int frame = 0; frame < artist.sprite()->frameCount(); ++frame)
        letters += artist.letters(frame);
    return letters;
}

TimelineLayout layoutOf(const Artist& artist)
{
    return artist.find<TimelineView>("timeline.view")->timelineLayout();
}

void dragBetween(Artist& artist, QRect from, QRect to, Qt::KeyboardModifiers keys = {})
{
    artist.dragIn(artist.find<TimelineView>("timeline.view")->viewport(),
                  from.center() + QPoint(from.width() / 4, 0), to.center() + QPoint(to.width() / 4, 0), keys);
}

} // namespace

class TimelineTest : public QObject {
    Q_OBJECT
private slots:
    void framesAreSelectedDraggedReversedAndDuplicated()
    {
        Artist artist(framesOf("rgbwk"));
        const auto numbers = [&](int from, int to) {
            dragBetween(artist, layoutOf(artist).number(from), layoutOf(artist).number(to));
        };
        numbers(1, 2);
        numbers(1, 3);
        QCOMPARE(everyFrame(artist), "rwkgb");
        artist.keys("Alt+I Alt+N");
        QCOMPARE(everyFrame(artist), "rwkbgbg");
        artist.choose("frame.unit", "ticks, 60 Hz");
        artist.enter("frame.duration", "1");
        QVERIFY((artist.sprite()->timeline->frames[6].duration == Duration{1, 60}));
        QVERIFY(artist.sprite()->timeline->frames[4].duration == Duration{});
        artist.keys("Alt+C");
        QCOMPARE(everyFrame(artist), "rwkbg");
    }

    void celsAreMovedCopiedAndLinked()
    {
        Artist artist(framesOf("R..."));
        const auto cels = [&](int from, int to, Qt::KeyboardModifiers keys) {
            dragBetween(artist, layoutOf(artist).cel({0, from}), layoutOf(artist).cel({0, to}), keys);
        };
        cels(0, 3, {});
        QCOMPARE(everyFrame(artist), "R...");
        QCOMPARE(artist.workspace().range().frames.count(), 4);
        cels(0, 0, {});
        const QRect first = layoutOf(artist).cel({0, 0});
        dragBetween(artist, QRect(first.topLeft() + QPoint(2, 9), QSize(1, 1)), layoutOf(artist).cel({0, 1}));
        cels(1, 2, Qt::ControlModifier);
        QCOMPARE(everyFrame(artist), ".RR.");
        artist.keys("Alt+M");
        artist.dab({});
        QCOMPARE(everyFrame(artist), ".RKK.");
        artist.run("Unlink Cels");
        artist.keys("Del");
        QCOMPARE(everyFrame(artist), ".RK..");
    }

    void aRangeTakesTheDurationThatIsShown()
    {
        Artist artist(framesOf("rg"));
        artist.enter("frame.duration", "240");
        dragBetween(artist, layoutOf(artist).number(1), layoutOf(artist).number(0));
        artist.keys("P Return");
        QCOMPARE(artist.sprite()->timeline->frames[1].duration.count, 240);
    }

    void aDialogClosesWhenAnotherSpriteTakesItsPlace()
    {
        Artist artist(framesOf("rgbw"));
        artist.keys("Alt+G");
        QVERIFY(QApplication::activeModalWidget());
        artist.window().files().openSample(FileActions::Sample::Mage);
        artist.settle();
        QVERIFY(!QApplication::activeModalWidget());
        QCOMPARE(artist.sprite()->layerCount(), 3);
    }

    void aTagIsMadeAndPlaysItsWayWhileOneDraws()
    {
        Artist artist(framesOf("rgbw"));
        dragBetween(artist, layoutOf(artist).number(1), layoutOf(artist).number(3));
        artist.keys("Alt+G");
        artist.type("walk");
        artist.choose("edit.direction", "Reverse");
        artist.click("dialog.confirm");
        QVERIFY((artist.sprite()->timeline->tags == std::vector<Tag>{{"walk", {1, 3}, Direction::Reverse}}));

        artist.find("canvas")->setFocus();
        artist.keys("Return");
        QCOMPARE(artist.workspace().place().frame, 3);
        artist.press({});
        artist.passTime(Milliseconds(150));
        QTRY_COMPARE(artist.workspace().place().frame, 2);
        artist.release();
        QCOMPARE(everyFrame(artist), "rgbk");
    }

    void layersAreAddedBlendedLockedDraggedAndMerged()
    {
        Artist artist(spriteOf({"W"}));
        artist.keys("Shift+N");
        artist.enter("colour.hex", "FF0000");
        artist.dab({});
        artist.keys("F2");
        artist.type("tint");
        artist.choose("edit.blend", "Multiply");
        artist.click("dialog.confirm");
        QCOMPARE(artist.letters(), "R");

        QWidget* view = artist.find<TimelineView>("timeline.view")->viewport();
        artist.clickAt(view, layoutOf(artist).icon(1, 1).center());
        artist.dab({}, Qt::RightButton);
        QVERIFY(artist.textOf("status.message").contains("locked"));
        artist.keys("Shift+L");
        dragBetween(artist, layoutOf(artist).name(1), layoutOf(artist).name(0));
        QCOMPARE(artist.sprite()->layers[0]->name, "tint");
        artist.keys("Ctrl+Z Up Ctrl+M Ctrl+G");
        QCOMPARE(artist.letters(), "R");
        artist.clickAt(view, layoutOf(artist).icon(1, 2).center());
        QCOMPARE(layoutOf(artist).rowCount(), 1);

        artist.run("New Reference Layer");
        artist.dab({});
        QVERIFY(artist.sprite()->cel({2, 0}));
        QCOMPARE(artist.letters(), "R");
    }

    void markersArePlacedAndRemoved()
    {
        Artist artist(spriteOf({"....", "...."}));
        artist.keys("J");
        artist.dab({1, 1});
        artist.choose("tool.marker", "Hit box");
        artist.enter("tool.markerName", "body");
        artist.drag({0, 0}, {2, 1});
        const auto markers = [&] { return artist.sprite()->timeline->frames[0].markers; };
        QVERIFY((markers() == std::vector<Marker>{{Marker::Kind::Pivot, "", {1, 1, 1, 1}},
                                                  {Marker::Kind::Box, "body", {0, 0, 3, 2}}}));
        artist.dab({1, 1}, Qt::RightButton);
        QCOMPARE(markers().front().name, "body");
    }

    void aMarkerWithNoNameGetsOne()
    {
        Artist artist(spriteOf({".."}));
        artist.keys("J");
        artist.choose("tool.marker", "Point");
        artist.dab({});
        QCOMPARE(artist.sprite()->timeline->frames[0].markers.at(0).name, "point");
    }

    void aCoveredTagIsReachedByItsFrames()
    {
        Artist artist(edited(framesOf("rgbw"), [](Draft& draft) {
            draft.timeline().tags = {{"a", {0, 1}}, {"b", {2, 3}}, {"both", {0, 3}}};
        }));
        dragBetween(artist, layoutOf(artist).number(0), layoutOf(artist).number(3));
        artist.run("Delete Tag");
        QVERIFY((artist.sprite()->timeline->tags == std::vector<Tag>{{"a", {0, 1}}, {"b", {2, 3}}}));
    }

    void aSpriteOpensOnItsArtAndNotOnAReference()
    {
        Artist artist(edited(spriteOf({"r"}), [](Draft& draft) {
            QVERIFY(addLayer(draft, 0, "photo", LayerKind::Reference));
        }));
        artist.dab({});
        QCOMPARE(artist.letters(), "k");
    }

    void tagsOnTheSameFramesHaveALaneEach()
    {
        Artist artist(edited(framesOf("rgb"), [](Draft& draft) {
            draft.timeline().tags = {{"on", {0, 1}}, {"back", {0, 1}, Direction::Reverse}};
        }));
        QVERIFY(!layoutOf(artist).tag(0).intersects(layoutOf(artist).tag(1)));
        dragBetween(artist, layoutOf(artist).tag(1), layoutOf(artist).tag(1));
        QCOMPARE(artist.window().editor().playback.frame(), 1);
        artist.run("Delete Tag");
        QVERIFY((artist.sprite()->timeline->tags == std::vector<Tag>{{"on", {0, 1}}}));
        artist.keys("End");
        QVERIFY(!artist.window().editor().actions["tag.remove"]->isEnabled());
    }

    void aMarkerIsRenamedInEveryFrame()
    {
        Artist artist(edited(framesOf("rg"), [](Draft& draft) {
            setMarker(draft, {0, 1}, {Marker::Kind::Point, "hand", {0, 0, 1, 1}});
            setMarker(draft, {1, 1}, {Marker::Kind::Point, "foot", {0, 0, 1, 1}});
        }));
        artist.run("Rename a Point or Box");
        artist.enter("edit.name", "foot");
        QVERIFY(!artist.find("dialog.confirm")->isEnabled());
        artist.enter("edit.name", "staff");
        artist.click("dialog.confirm");
        for (const Frame& frame : artist.sprite()->timeline->frames)
            QCOMPARE(frame.markers.at(0).name, "staff");
    }

    void aLayerIsCopiedWithItsGreys()
    {
        Artist artist(edited(spriteOf({"r"}), [](Draft& draft) {
            QVERIFY(addLayer(draft, 0, "greys", LayerKind::ClanGreys));
        }));
        artist.keys("Ctrl+J");
        QCOMPARE(artist.workspace().place().layer, 2);
        QCOMPARE(artist.sprite()->greysOver(0), 1);
        QCOMPARE(artist.sprite()->greysOver(2), 3);
        artist.keys("Ctrl+G");
        QCOMPARE(artist.sprite()->layers.at(4)->name, "Group 1");
        QCOMPARE(artist.sprite()->greysOver(2), 3);
    }
};

TABARD_SUITE(TimelineTest)

} // namespace tabard::test

#include "timeline_test.moc"
