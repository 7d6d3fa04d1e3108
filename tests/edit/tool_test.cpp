#include "core/edit/frame_operations.h"
#include "core/edit/operation.h"
#include "core/edit/palette_operations.h"
#include "core/edit/team_operations.h"
#include "core/model/limits.h"
#include "core/model/task.h"
#include "core/render/suggestion.h"
#include "tests/support/gestures.h"
#include "tests/support/sprites.h"
#include "tests/support/suite.h"

#include <set>

namespace tabard::test {
namespace {

struct Press {
    Point at;
    bool secondary = false;
};

SpritePtr used(const SpritePtr& sprite, const ToolSettings& settings, const Press& press,
               std::optional<Point> to = {})
{
    return afterGesture(sprite, settings, {press.at, to.value_or(press.at)}, {.secondary = press.secondary});
}

using Pixels = std::set<std::pair<int, int>>;

Pixels plainFlood(const Sprite& sprite, Point seed, FloodRule rule)
{
    const Texel first = sprite.texelAt({}, seed);
    Pixels found;
    std::vector<Point> waiting{seed};
    if (!rule.contiguous)
        forEachPoint(sprite.size, [&](Point p, std::size_t) { waiting.push_back(p); });
    while (!waiting.empty()) {
        const Point p = waiting.back();
        waiting.pop_back();
        const Texel texel = sprite.texelAt({}, p);
        if (sprite.bounds().contains(p) && sameArt(texel, first) &&
            (!rule.stopsAtMask || texel.mark == first.mark) && found.emplace(p.x, p.y).second)
            waiting.insert(waiting.end(),
                           {p + Point{1, 0}, p + Point{-1, 0}, p + Point{0, 1}, p + Point{0, -1}});
    }
    return found;
}

} // namespace

class ToolTest : public QObject {
    Q_OBJECT
private slots:
    void toolsWorkAlikeInBothModes()
    {
        for (const ColourMode mode : {ColourMode::Rgba, ColourMode::Indexed}) {
            const SpritePtr sprite = spriteOf({"rRr.", "gRgr"}, mode);
            const auto art = [](Tool tool) {
                return ToolSettings{.tool = tool, .primary = blue, .secondary = PaletteIndex{4}};
            };
            const auto mask = [](Tool tool) {
                return ToolSettings{.tool = tool, .target = PaintTarget::Mask};
            };

            QCOMPARE(lettersOf(*used(sprite, art(Tool::Pencil), {{-5, 0}}, Point{9, 0})), "bBbb/gRgr");
            QCOMPARE(lettersOf(*used(sprite, art(Tool::Pencil), {{0, 1}, true})), "rRr./wRgr");
            QCOMPARE(lettersOf(*used(sprite, art(Tool::Eraser), {{1, 0}})), "r.r./gRgr");
            QCOMPARE(lettersOf(*used(sprite, art(Tool::Fill), {{0, 0}})), "bBb./gBgr");
            QCOMPARE(lettersOf(*used(sprite, mask(Tool::Pencil), {{0, 0}}, Point{3, 0})), "RRR./gRgr");
            QCOMPARE(lettersOf(*used(sprite, mask(Tool::Pencil), {{1, 0}, true})), "rrr./gRgr");
            QCOMPARE(lettersOf(*used(sprite, mask(Tool::Eraser), {{1, 1}})), "rRr./grgr");
            QCOMPARE(lettersOf(*used(sprite, mask(Tool::Fill), {{0, 0}})), "RRr./gRgr");
            QCOMPARE(lettersOf(*used(sprite, art(Tool::MaskColour), {{0, 1}})), "rRr./GRGr");
            QCOMPARE(sprite->colourOf(pickSwatch(*sprite, 0, {0, 1})), green);
            QVERIFY(used(sprite, art(Tool::MaskColour), {{3, 0}}) == sprite);
        }
    }

    void aStrokeHasNoGapsAndEndsWhereItShould()
    {
        QVERIFY(holds([](Dice& dice) {
            const Point from = dice.pointIn({60, 60});
            const Point to = dice.pointIn({60, 60});
            const Spans spans = strokeSpans(from, to, {});
            int pixels = 0;
            for (std::size_t i = 0; i < spans.size(); ++i) {
                pixels += spans[i].right - spans[i].left;
                if (i > 0 && (spans[i].left > spans[i - 1].right || spans[i].right < spans[i - 1].left))
                    return "there is a gap";
            }
            const auto covers = [&](Point p) {
                return std::ranges::any_of(spans, [&](Span s) { return s.area().contains(p); });
            };
            const bool thin = pixels == std::max(std::abs(to.x - from.x), std::abs(to.y - from.y)) + 1;
            return thin && covers(from) && covers(to) ? ""
                                                      : "the line is not one pixel thick from end to end";
        }));
    }

    void brushesAreRound()
    {
        const SpritePtr blank = spriteOf({"....", "....", "....", "...."});
        QCOMPARE(lettersOf(*used(blank, {.brushSize = 2}, {{1, 1}})), "kk../kk../..../....");
        QCOMPARE(lettersOf(*used(blank, {.brushSize = 3}, {{1, 1}})), ".k../kkk./.k../....");
        QCOMPARE(lettersOf(*used(blank, {.brushSize = 4}, {{2, 2}})), ".kk./kkkk/kkkk/.kk.");
    }

    void floodAgreesWithAPlainSearch()
    {
        QVERIFY(holds([](Dice& dice) {
            const Size size{dice.pick(std::array{7, 64, 65, 130, 192}), dice.pick(std::array{3, 20, 70})};
            const int sparseness = dice.pick(std::array{2, 3, 200});
            Draft draft(Sprite::blank(size, ColourMode::Rgba, "Art"));
            draft.cel({}).update(Rect::at(dice.pointIn(size) - dice.pointIn(size), size), [&](Texel, Point) {
                return Texel{dice.oneIn(sparseness) ? red : blue,
                             dice.oneIn(9) ? TeamMark::full(0) : TeamMark{}};
            });
            const Point seed = dice.pointIn(size);
            const FloodRule rule{!dice.oneIn(4), dice.oneIn(2)};
            Pixels found;
            for (const Span span : floodSpans(draft.current(), {}, seed, rule))
                for (int x = span.left; x < span.right; ++x)
                    if (!found.emplace(x, span.y).second)
                        return "a pixel is covered twice";
            return found == plainFlood(draft.current(), seed, rule) ? "" : "the areas differ";
        }));
    }

    void maskingAColourReachesEveryFrameAndFitsTheRamp()
    {
        const SpritePtr two =
            edited(spriteOf({"rgb"}), [](Draft& draft) { QVERIFY(insertFrames(draft, {}, NewFrame::Copy)); });
        const SpritePtr masked =
            used(used(two, {.tool = Tool::MaskColour}, {{1, 0}}), {.tool = Tool::MaskColour}, {{2, 0}});
        QCOMPARE(lettersOf(*masked, 1), "rGB");
        QVERIFY((masked->teamSetup->regions[0].ramp == ColourRamp{blue, green}));
        QCOMPARE(lettersOf(*used(masked, {.tool = Tool::MaskColour}, {{1, 0}, true}), 1), "rgB");
    }

    void framesMoveWithTheirTagsAndDurations()
    {
        Draft draft(spriteOf({"R"}));
        draft.timeline().tags = {{"first", {0, 0}}};
        QVERIFY(insertFrames(draft, {}, NewFrame::Empty));
        draft.timeline().tags.push_back({"second", {1, 1}});
        QVERIFY(setDuration(draft, {1, 1}, {40}));
        QVERIFY(insertFrames(draft, {}, NewFrame::Copy));
        QCOMPARE(lettersOf(draft.current(), 1) + lettersOf(draft.current(), 2), "R.");
        QVERIFY((draft.current().timeline->tags == std::vector<Tag>{{"first", {0, 2}}, {"second", {2, 2}}}));
        QCOMPARE(draft.current().timeline->frames[2].duration.count, 40);

        QVERIFY(removeFrames(draft, {2, 2}));
        QVERIFY(removeFrames(draft, {}));
        QVERIFY((draft.current().timeline->tags == std::vector<Tag>{{"first", {0, 0}}}));
        QVERIFY_ERROR(removeFrames(draft, {}), "at least one frame");
    }

    void teamNamesAreUniqueAndTeamsLimited()
    {
        Draft draft(spriteOf({"R"}));
        QVERIFY_ERROR(addTeam(draft, "RED", red), "already");
        QVERIFY_ERROR(renameTeam(draft, 1, ""), "needs a name");
        QVERIFY(renameTeam(draft, 0, "Red"));
        for (int number = 8; number < limits::teams; ++number)
            QVERIFY(addTeam(draft, std::to_string(number), suggestTeam(draft.teamSetup()).paint(0).colour));
        QVERIFY_ERROR(addTeam(draft, "one more", red), "limit");
    }

    void changingTheRuleKeepsTeamsThatTheArtistMade()
    {
        Draft draft(spriteOf({"R"}));
        setRule(draft, Rule::Clan);
        QCOMPARE(draft.teamSetup().teams.back().name, "aqua");
        QVERIFY(renameTeam(draft, 5, "mine"));
        setRule(draft, Rule::Shade);
        QCOMPARE(draft.teamSetup().teams.back().name, "mine");
    }

    void unmaskingAnImportedGreyMaskUncoversTheArt()
    {
        Sprite sprite = *spriteOf({"rg"});
        sprite.layers.push_back(std::make_shared<const Layer>(
            Layer{{"greys", true, LayerKind::ClanGreys}, spriteOf({"W."})->layers[0]->cels, {}}));
        const auto unit = std::make_shared<const Sprite>(sprite);
        QCOMPARE(lettersOf(*used(unit, {.tool = Tool::Eraser, .target = PaintTarget::Mask}, {{0, 0}})), "rg");
        QCOMPARE(lettersOf(*used(unit, {.tool = Tool::MaskColour}, {{0, 0}, true})), "rg");
        QCOMPARE(lettersOf(*used(unit, {.target = PaintTarget::Mask}, {{1, 0}})), "WG");
    }

    void aHiddenLayerDoesNotColourTheTeams()
    {
        Sprite sprite = *spriteOf({"W.."});
        sprite.layers.push_back(spriteOf({".BB"})->layers[0]);
        const auto hide = [](Draft& draft) -> Result<> {
            setLayerStyle(draft, 1, {.visible = false});
            return {};
        };
        QVERIFY(perform(std::make_shared<const Sprite>(sprite), hide).value()->teamSetup->regions ==
                spriteOf({"W"})->teamSetup->regions);
    }

    void anEditStopsWhenAskedAndNeverOutgrowsTheFile()
    {
        Task task;
        const auto fill = [&task](Draft& draft) -> Result<> {
            task.cancel();
            fillSelection(draft, {}, {});
            return {};
        };
        QVERIFY(!task.run([&] { return perform(spriteOf({"r"}), fill); }));

        Result<SpritePtr> sprite = perform(
            std::make_shared<const Sprite>(Sprite::blank({2048, 2048}, ColourMode::Rgba, "Art")), fill);
        int frames = 0;
        for (; sprite; ++frames)
            sprite = perform(*sprite, [](Draft& draft) { return insertFrames(draft, {}, NewFrame::Copy); });
        QVERIFY_ERROR(sprite, "2 GiB");
        QCOMPARE(frames, 85);
    }

    void aPaddedPaletteTakesANewColour()
    {
        Draft draft(spriteOf({"rk"}, ColourMode::Indexed));
        draft.palette().set(255, Rgba::grey(0));
        QVERIFY(addPaletteColour(draft, Rgba::hex(0x123456)));
        QCOMPARE(draft.palette()[6], Rgba::hex(0x123456));
        QCOMPARE(lettersOf(draft.current()), "rk");
    }

    void aNewIndexedSpriteHasATransparentEntry()
    {
        const Sprite sprite = newSprite({8, 8}, ColourMode::Indexed, "Art").value();
        QVERIFY(sprite.texelOf(PaletteIndex{0}).clear());
        QVERIFY(!sprite.texelOf(sprite.colourKey).clear());
        QVERIFY_ERROR(newSprite({20000, 20000}, ColourMode::Rgba, "Art"), "limit");
    }
};

TABARD_SUITE(ToolTest)

} // namespace tabard::test

#include "tool_test.moc"
