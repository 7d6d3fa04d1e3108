#include "core/edit/colour_mode.h"
#include "core/edit/fix_operations.h"
#include "core/edit/mask_operations.h"
#include "core/edit/team_operations.h"
#include "core/io/sprite_file.h"
#include "core/model/games.h"
#include "tests/support/gestures.h"
#include "tests/support/scratch.h"
#include "tests/support/sprites.h"
#include "tests/support/suite.h"

namespace tabard::test {
namespace {

constexpr TeamMark full = TeamMark::full(0);

std::string changed(std::string_view row, MaskChange change)
{
    return lettersOf(*after(spriteOf({row}), [&](Draft& draft) { changeMask(draft, {}, change, full); }));
}

bool sameMask(const Sprite& a, const Sprite& b)
{
    bool same = true;
    for (int frame = 0; frame < a.frameCount(); ++frame)
        forEachPoint(a.size, [&](Point p, std::size_t) {
            same = same && texelOf(a, p, frame).mark == texelOf(b, p, frame).mark;
        });
    return same;
}

SpritePtr withHue(const SpritePtr& sprite, const HueRange& hue)
{
    return after(sprite, [&](Draft& draft) { maskHue(draft, CelRange::all(*sprite), hue, full); });
}

} // namespace

class MaskTest : public QObject {
    Q_OBJECT
private slots:
    void aHueTakesItsShadesInEveryFrame()
    {
        QVERIFY(sameMask(*withHue(walker(3, false), {coats[1]}), *walker(3)));
        const SpritePtr indexed =
            after(walker(3, false), [](Draft& draft) { return makeIndexed(draft, {}); });
        QVERIFY(sameMask(*withHue(indexed, {coats[1]}), *walker(3)));
    }

    void aHueIsNarrowedByToleranceOrByShade()
    {
        for (const HueRange& hue : {HueRange{.colour = coats[1], .lightness = 5},
                                    HueRange{.colour = coats[1], .except = {coats[2]}}}) {
            const SpritePtr sprite = withHue(walker(1, false), hue);
            QCOMPARE(texelOf(*sprite, {5, 6}).mark, full);
            QCOMPARE(texelOf(*sprite, {7, 6}).mark, TeamMark{});
        }
        const std::uint8_t faded =
            texelOf(*withHue(walker(1, false), {.colour = coats[1], .lightness = 18, .soft = true}), {7, 6})
                .mark.coverage;
        QVERIFY(faded > 0 && faded < 255);
    }

    void aGreyTakesGreysAndNoColours()
    {
        const SpritePtr sprite =
            withHue(withTexel(spriteOf({"wwkr"}), {}, {Rgba::grey(200), {}}), {Rgba::grey(230)});
        QCOMPARE(texelOf(*sprite, {}).mark, full);
        QCOMPARE(lettersOf(*sprite).substr(1), "Wkr");
    }

    void twoColouringsGiveTheMask()
    {
        const Scratch folder;
        QVERIFY(saveSprite("plain.tabard", *walker(3, false)) && saveSprite("masked.tabard", *walker(3)));
        QVERIFY_CLI("convert masked.tabard --team red --columns 2 -o red.png");
        QVERIFY_CLI("convert plain.tabard --mask-from red.png -o found.tabard");
        QVERIFY(sameMask(*decodeSprite(bytesOf("found.tabard")).value(), *walker(3)));
        QVERIFY(cli("info plain.tabard --mask-from masked.tabard")
                    .err.contains("masked.tabard: it has the same colours"));
        QVERIFY_CLI("convert masked.tabard --frame 0 -o one.png");
        QVERIFY(
            cli("info plain.tabard --mask-from one.png").err.contains("one.png: its frames are 1 of 12x12"));
    }

    void aCarriedMaskFollowsColourAndPlace()
    {
        // The hat has the coat's colour, but is not the team's. All of it moves two to the right.
        const SpritePtr first = spriteOf({".bb.....", ".ww.....", ".ww.....", "BBBB....", "BBBB...."});
        const SpritePtr second = spriteOf({"...bb...", "...ww...", "...ww...", "..bbbb..", "..bbbbb."});
        const SpritePtr sprite = after(first, [&](Draft& draft) {
            draft.timeline().frames.resize(2);
            draft.layer(0).cels.set(1, second->cel({}));
            carryMask(draft, {{}, {0, 1}});
        });
        QCOMPARE(lettersOf(*sprite, 1), "...bb.../...ww.../...ww.../..BBBB../..BBBBB.");
    }

    void theMaskGrowsShrinksAndInvertsOnArtAlone()
    {
        QCOMPARE(changed("rrR.r", MaskChange::Grow), "rRR.r");
        QCOMPARE(changed("rRRR.", MaskChange::Shrink), "rrRR.");
        QCOMPARE(changed("rR.", MaskChange::Invert), "Rr.");
        QCOMPARE(changed("rR.", MaskChange::Fill), "RR.");
        QCOMPARE(changed("rR.", MaskChange::Clear), "rr.");
    }

    void aRegionGoesWithItsPaintsAndMarks()
    {
        const SpritePtr two = after(spriteOf({"RR"}), [](Draft& draft) {
            QVERIFY(addRegion(draft, "skin"));
            draft.cel({}).update({1, 0, 1, 1}, [](Texel, Point) { return Texel{red, TeamMark::full(1)}; });
            recolourTeam(draft, 0, 1, green);
        });
        QVERIFY(inTeam(*two, 0)[0] != inTeam(*two, 0)[1]);
        const SpritePtr one = after(two, [](Draft& draft) { return removeRegion(draft, 0); });
        QCOMPARE(one->teamSetup->regions.at(0).name, "skin");
        QCOMPARE(inTeam(*one, 0), (std::vector{red, inTeam(*two, 0)[1]}));
        Draft draft(one);
        QVERIFY_ERROR(removeRegion(draft, 0), "at least one");
        QVERIFY_ERROR(addRegion(draft, "skin"), "of its own");
    }

    void repaintingGivesAnIndexedSpriteItsKeys()
    {
        const SpritePtr sprite = after(walker(1, true, Rule::Wesnoth), [](Draft& draft) {
            QVERIFY(makeIndexed(draft, {}));
            repaintForRule(draft);
        });
        for (const int x : {3, 5, 7})
            QVERIFY(isWesnothKey(sprite->colourOf(texelOf(*sprite, {x, 6}))));
        QCOMPARE(sprite->colourOf(texelOf(*sprite, {5, 2})), face);
    }

    void aHueFollowsPaintersShadesButNotIntoSkin()
    {
        const HueRange olive{Rgba::hex(0x909020)};
        QCOMPARE(olive.likeness(Rgba::hex(0x144428)), 1.0);
        QCOMPARE(olive.likeness(Rgba::hex(0x20A060)), 0.0);
        const HueRange wine{Rgba::hex(0xA84868)};
        QCOMPARE(wine.likeness(Rgba::hex(0x602860)), 1.0);
        QCOMPARE(wine.likeness(Rgba::hex(0xEB9573)), 0.0);
    }

    void aCarriedMaskOutlastsAFrameThatHidesIt()
    {
        const SpritePtr sprite = after(spriteOf({"wBB"}), [](Draft& draft) {
            draft.timeline().frames.resize(3);
            draft.layer(0).cels.set(1, spriteOf({"wrr"})->cel({}));
            draft.layer(0).cels.set(2, spriteOf({"wbb"})->cel({}));
            carryMask(draft, {{}, {0, 2}});
        });
        QCOMPARE(lettersOf(*sprite, 1) + lettersOf(*sprite, 2), "wrrwBB");
    }

    void suggestedTeamsKeepTheOtherRegions()
    {
        const SpritePtr sprite = after(walker(1), [](Draft& draft) {
            QVERIFY(addRegion(draft, "skin"));
            recolourTeam(draft, 1, 1, face);
            useSuggestedTeams(draft, 3);
        });
        QCOMPARE(sprite->teams().at(1).paint(1).colour, face);
    }
};

TABARD_SUITE(MaskTest)

} // namespace tabard::test

#include "mask_test.moc"
