#include "core/model/diff.h"
#include "core/model/history.h"
#include "tests/support/sprites.h"
#include "tests/support/suite.h"

namespace tabard::test {
namespace {

SpritePtr withDot(const SpritePtr& sprite, Point at, Rgba colour)
{
    return edited(sprite, [&](Draft& draft) {
        draft.cel({}).update(Rect::at(at, {1, 1}), [&](Texel, Point) { return Texel{colour, {}}; });
    });
}

SpritePtr emptySprite(Size size)
{
    return std::make_shared<const Sprite>(Sprite::blank(size, ColourMode::Rgba, "Art"));
}

} // namespace

class SpriteTest : public QObject {
    Q_OBJECT
private slots:
    void anEditLeavesTheOriginalAndSharesTheRest()
    {
        const SpritePtr first = withDot(withDot(emptySprite({200, 100}), {1, 1}, red), {130, 70}, red);
        const SpritePtr second = withDot(first, {131, 70}, blue);
        QCOMPARE(first->texelAt({}, {131, 70}).value, Rgba{});
        QCOMPARE(second->texelAt({}, {131, 70}).value, blue);
        QVERIFY(first->cel({})->chunks[0] == second->cel({})->chunks[0]);

        const SpriteDiff changes = diff(*first, *second);
        QVERIFY(!changes.allArt() && !changes.teams && !changes.timeline);
        QCOMPARE(changes.cels.size(), 1U);
        QVERIFY((changes.cels[0].area == Rect{128, 64, 64, 36}));
    }

    void aSnapshotIsNotChangedByLaterEdits()
    {
        Draft draft(emptySprite({4, 1}));
        draft.cel({}).update({0, 0, 1, 1}, [](Texel, Point) { return Texel{red, {}}; });
        const SpritePtr early = draft.snapshot();
        draft.cel({}).update({0, 0, 2, 1}, [](Texel, Point) { return Texel{blue, TeamMark::full(0)}; });
        QCOMPARE(lettersOf(*draft.snapshot()), "BB..");
        QCOMPARE(lettersOf(*early), "r...");
    }

    void anEditThatChangesNothingGivesTheSameSprite()
    {
        const SpritePtr sprite = withDot(emptySprite({8, 8}), {1, 1}, red);
        QVERIFY(withDot(sprite, {1, 1}, red) == sprite);
        QVERIFY(edited(sprite, [](Draft& draft) { draft.teamSetup().rule = Rule::Shade; }) == sprite);
    }

    void blankCelsAreNull()
    {
        QVERIFY(!withDot(withDot(emptySprite({100, 100}), {70, 70}, red), {70, 70}, {})->cel({}));
    }

    void historyForgetsWhatWasUndone()
    {
        const SpritePtr start = emptySprite({2, 1});
        History history({.sprite = start});
        history.commit({.sprite = withDot(start, {}, red)}, Message::tr("Pencil"));
        history.undo();
        QVERIFY(history.current().sprite == start && !history.undoLabel());
        history.commit({.sprite = withDot(start, {}, blue)}, Message::tr("Fill"));
        history.redo();
        QCOMPARE(lettersOf(*history.current().sprite), "b.");
        QCOMPARE(history.undoLabel()->text(), "Fill");
    }

    void historyKeepsToItsBudget()
    {
        constexpr std::size_t budget = 200'000;
        History history({.sprite = emptySprite({4096, 4096})}, budget);
        for (int step = 1; step <= 100; ++step)
            history.commit({.sprite = withDot(history.current().sprite, {}, Rgba::hex(step))},
                           Message::tr("Pencil"));
        QVERIFY(history.bytes() <= budget);
        int steps = 0;
        for (; history.undoLabel(); ++steps)
            history.undo();
        // Each step holds one chunk of 16 KiB, and a little bookkeeping.
        QVERIFY(steps >= 10 && steps <= 12);
        QCOMPARE(history.current().sprite->texelAt({}, {}).value, Rgba::hex(100 - steps));
    }

    void timeFindsItsFrameInALoop()
    {
        const Timeline timeline{{Frame{{50}}, Frame{{100}}, Frame{{30}}}, {{"a", {1, 2}}}};
        QCOMPARE(timeline.at(Milliseconds(49), timeline.playOrder(nullptr)).frame, 0);
        QCOMPARE(timeline.at(Milliseconds(50), timeline.playOrder(nullptr)).frame, 1);
        QCOMPARE(timeline.at(Milliseconds(180), timeline.playOrder(nullptr)).frame, 0);
        QCOMPARE(timeline.at(Milliseconds(240), timeline.playOrder(timeline.tagAt(2))).frame, 2);
        QCOMPARE(timeline.at(Milliseconds(240), timeline.playOrder(timeline.tagAt(2))).untilNext,
                 Milliseconds(20));
    }

    void sixtyTicksAtSixtyHertzLastOneSecond()
    {
        const Timeline timeline{std::vector(60, Frame{{1, 60}}), {}};
        QCOMPARE(timeline.at(std::chrono::hours(1) - Flicks(1), timeline.playOrder(nullptr)).frame, 59);
        QCOMPARE(timeline.at(std::chrono::hours(1), timeline.playOrder(nullptr)).frame, 0);
        for (const int rate : Duration::tickRates)
            QCOMPARE((Duration{rate, rate}.time()), std::chrono::seconds(1));
        QVERIFY((Duration{100}.at(60) == Duration{6, 60}));
    }

    void tagsPlayInTheirDirections()
    {
        const auto order = [](Direction direction, int repeats, bool whole) {
            const Timeline timeline{std::vector<Frame>(5), {{"a", {1, 3}, direction, repeats}}};
            std::string text;
            for (const int frame : timeline.playOrder(whole ? nullptr : timeline.tags.data()))
                text += std::to_string(frame);
            return text;
        };
        QCOMPARE(order(Direction::Reverse, 0, false), "321");
        QCOMPARE(order(Direction::PingPong, 0, false), "1232");
        QCOMPARE(order(Direction::PingPongReverse, 0, false), "3212");
        QCOMPARE(order(Direction::Forward, 2, true), "01231234");
        QCOMPARE(order(Direction::PingPong, 3, true), "012321234");
    }

    void pixelSetsCombineAsSetsDo()
    {
        QVERIFY(holds([](Dice& dice) {
            const Rect area{-3, -2, 20, 6};
            const PixelSet a = pixelsWhere(area, [&](Point) { return dice.oneIn(2); });
            const PixelSet b = pixelsWhere(area, [&](Point) { return !dice.oneIn(4); });
            const bool right =
                a.united(b) == pixelsWhere(area, [&](Point p) { return a.contains(p) || b.contains(p); }) &&
                a.intersected(b) ==
                    pixelsWhere(area, [&](Point p) { return a.contains(p) && b.contains(p); }) &&
                a.subtracted(b) ==
                    pixelsWhere(area, [&](Point p) { return a.contains(p) && !b.contains(p); });
            return right ? "" : "a set differs";
        }));
    }

    void aThousandSmallStrokesHoldUnder32MiB()
    {
        Dice dice(1);
        const SpritePtr full = edited(emptySprite({128, 128}), [](Draft& draft) {
            draft.cel({}).update({0, 0, 128, 128},
                                 [](Texel, Point) { return Texel{red, TeamMark::full(0)}; });
        });
        History history({.sprite = full});
        for (int step = 0; step < 1000; ++step) {
            const Rect stroke = Rect::at(dice.pointIn({128, 128}), {6, 2});
            history.commit({.sprite = edited(history.current().sprite,
                                             [&](Draft& draft) {
                                                 draft.cel({}).update(stroke, [&](Texel old, Point) {
                                                     return Texel{Rgba::hex(step), old.mark};
                                                 });
                                             })},
                           Message::tr("Pencil"));
        }
        QCOMPARE(history.count(), 1001);
        QVERIFY(history.bytes() < 32U << 20);
    }

    void argumentsStayText()
    {
        QCOMPARE(Message::tr("%2 and %1").arg("%2").arg(7).because(Message::tr("100 %")).text(),
                 "7 and %2: 100 %");
    }

    void readsColoursAsPeopleTypeThem()
    {
        QCOMPARE(parseColour("#c86432").value_or(Rgba{}), Rgba::hex(0xC86432));
        QCOMPARE(parseColour("C8643280").value_or(Rgba{}), Rgba::hex(0xC86432).withAlpha(0x80));
        QCOMPARE(parseColour("Fuchsia").value_or(Rgba{}), magenta);
        for (const char* wrong : {"", "#12345", "-12345", "0x1234", "GG0000"})
            QVERIFY(!parseColour(wrong));
    }
};

TABARD_SUITE(SpriteTest)

} // namespace tabard::test

#include "sprite_test.moc"
