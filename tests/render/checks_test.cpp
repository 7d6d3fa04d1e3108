#include "core/edit/fix_operations.h"
#include "core/edit/team_operations.h"
#include "core/io/sprite_file.h"
#include "core/model/games.h"
#include "core/render/suggestion.h"
#include "tests/support/dice.h"
#include "tests/support/gestures.h"
#include "tests/support/scratch.h"
#include "tests/support/sprites.h"
#include "tests/support/suite.h"
#include "widgets/files/file_actions.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace tabard::test {
namespace {

constexpr CheckOptions at16Bits{formats::rgb565};

/// The names of the checks that fire.
QString found(const SpritePtr& sprite, CheckOptions options = {})
{
    QStringList names;
    for (const Problem& problem : checkSprite(sprite, options))
        names << QString::fromStdString(std::string(enumText(problem.check, checkNames)));
    return names.join(' ');
}

/// The same, with the first problem's place, and what is left once it is fixed.
QString foundAndFixed(const SpritePtr& sprite, CheckOptions options = {})
{
    const Problem first = checkSprite(sprite, options).at(0);
    const SpritePtr fixed = after(sprite, [&](Draft& draft) { return applyFix(draft, first.fix.value()); });
    return found(sprite, options) + (first.spot ? QString(" in %1").arg(first.spot->frame) : "") + ";" +
           found(fixed, options);
}

SpritePtr repainted(Rule rule)
{
    return after(walker(1, true, rule), repaintForRule);
}

SpritePtr unmasked(const SpritePtr& sprite, int frame, Rect area, bool erased = false)
{
    return after(sprite, [&](Draft& draft) {
        draft.cel({0, frame}).update(area, [&](Texel old, Point) {
            return erased ? Texel{} : Texel{old.value, {}};
        });
    });
}

} // namespace

class ChecksTest : public QObject {
    Q_OBJECT
private slots:
    void soundSpritesHaveNoProblems()
    {
        for (const auto& [name, format] : displayFormats)
            for (const SpritePtr& sprite : {walker(4), walker(4, false), FileActions::sample(),
                                            FileActions::sample(FileActions::Sample::Mage)})
                QCOMPARE(found(sprite, {format}), "");
        for (const Rule rule :
             {Rule::Clan, Rule::Multiply, Rule::Wesnoth, Rule::Widelands, Rule::OpenRa, Rule::OpenTtd})
            QCOMPARE(found(repainted(rule)), "");
    }

    void aNearKeyCountsOnlyBesideATrueOne()
    {
        const Texel miss{Rgba::hex(0x3E0015), {}};
        QCOMPARE(foundAndFixed(withTexel(repainted(Rule::Wesnoth), {2, 6}, miss)), "near-key in 0;");
        QCOMPARE(found(withTexel(repainted(Rule::Wesnoth), {0, 0}, miss)), "");
        QCOMPARE(found(withTexel(repainted(Rule::Wesnoth), {2, 6}, {Rgba::hex(0xFDE9F3), {}})), "");

        const Texel fringe{Rgba::hex(0xF505F8), {}};
        QCOMPARE(foundAndFixed(withTexel(walker(1), {2, 2}, fringe)), "near-key in 0;");
        QCOMPARE(found(withTexel(walker(1), {5, 2}, fringe)), "");
    }

    void aColourBecomesTheKeyOnlyWhereBitsAreDropped()
    {
        const SpritePtr sprite = withTexel(walker(1), {5, 2}, {Rgba::hex(0xFA02FA), {}});
        QCOMPARE(foundAndFixed(sprite, at16Bits), "becomes-key in 0;");
        QCOMPARE(found(sprite, {formats::rgb888}), "");
        QCOMPARE(foundAndFixed(
                     withTexel(walker(1, true, Rule::Clan), {8, 9}, {Rgba::grey(255), TeamMark::full(0)}),
                     at16Bits),
                 "becomes-key in 0;");
        QCOMPARE(foundAndFixed(withTexel(repainted(Rule::Wesnoth), {5, 2}, {wesnothPivot, {}})),
                 "becomes-key in 0;");
    }

    void shadesMergeForOneTeamAndFormat()
    {
        const SpritePtr sprite = after(repainted(Rule::Multiply),
                                       [](Draft& draft) { recolourTeam(draft, 7, 0, Rgba::hex(0x00000F)); });
        QVERIFY(found(sprite, at16Bits).startsWith("merged-shades"));
        QCOMPARE(found(sprite), "");
        const SpritePtr twice = after(walker(1, true, Rule::Ramp), [](Draft& draft) {
            for (const int step : {0, 1})
                setTeamRampStep(draft, 0, 0, step, red);
        });
        QCOMPARE(foundAndFixed(twice), "merged-shades in 0;");
    }

    void teamsAreComparedWithTheChosenEyes()
    {
        const auto withTeams = [](std::uint32_t first, std::uint32_t second) {
            return after(walker(1), [&](Draft& draft) {
                draft.teamSetup().teams = {Team::plain("a", Rgba::hex(first)),
                                           Team::plain("b", Rgba::hex(second))};
            });
        };
        QCOMPARE(foundAndFixed(withTeams(0xC03030, 0xC43428)), "teams-alike;");
        QCOMPARE(found(withTeams(0xC05030, 0x6A8830)), "");
        QCOMPARE(foundAndFixed(withTeams(0xC05030, 0x6A8830), {.vision = Vision::Deuteranopia}),
                 "teams-alike;");
    }

    void suggestedTeamsStayApartForEveryone()
    {
        for (const int count : {2, 5, 8}) {
            const SpritePtr sprite =
                after(walker(1), [&](Draft& draft) { draft.teamSetup().teams = suggestTeams(count); });
            QCOMPARE(std::ssize(sprite->teams()), count);
            for (const Vision vision :
                 {Vision::Full, Vision::Protanopia, Vision::Deuteranopia, Vision::Tritanopia})
                QCOMPARE(found(sprite, {.vision = vision}), "");
        }
    }

    void aFrameLacksItsMaskOnlyIfItHasTheArtForIt()
    {
        QCOMPARE(foundAndFixed(unmasked(walker(4), 2, {0, 0, 12, 12})), "missing-mask in 2;");
        QCOMPARE(foundAndFixed(unmasked(walker(4), 0, {0, 0, 12, 12})), "missing-mask in 0;");
        QCOMPARE(found(unmasked(walker(4), 2, {0, 5, 12, 12}, true)), "");
    }

    void theTeamAreaFlickersOnlyIfItsArtStays()
    {
        QCOMPARE(foundAndFixed(unmasked(walker(4), 2, {0, 0, 7, 12})), "flicker in 2;");
        QCOMPARE(found(unmasked(walker(4), 2, {0, 0, 7, 12}, true)), "");
    }

    void aLonePixelIsStrayOnlyInAnUnmaskedColour()
    {
        QCOMPARE(foundAndFixed(withTexel(walker(2), {4, 2}, {face, TeamMark::full(0)}, 1)),
                 "stray-mask in 1;");
        QCOMPARE(found(withTexel(walker(2), {4, 2}, {coats[1], TeamMark::full(0)}, 1)), "");
    }

    void artIsTooDarkOnlyForRulesThatDarken()
    {
        const auto dim = [](Rule rule) {
            return after(walker(1, true, rule), [](Draft& draft) {
                draft.cel({}).update({0, 0, 12, 12}, [](Texel old, Point) {
                    return Texel{old.mark.masked() ? mix(old.value, Rgba::grey(0), 170) : old.value,
                                 old.mark};
                });
            });
        };
        QCOMPARE(foundAndFixed(dim(Rule::Widelands)), "too-dark in 0;");
        QCOMPARE(found(dim(Rule::Shade)), "");
    }

    void thePaletteOverflowsOnlyAt8Bits()
    {
        Draft draft(Sprite::blank({20, 20}, ColourMode::Rgba, "art"));
        draft.cel({}).update({0, 0, 20, 20}, [](Texel, Point p) {
            return Texel{Rgba::hex(p.x * 0x0C0000 + p.y * 0x0C00), {}};
        });
        QCOMPARE(found(draft.snapshot(), {formats::index8}), "palette-overflow");
        QCOMPARE(found(draft.snapshot(), at16Bits), "");
    }

    void everyFixOfAnySpriteCanBeMade()
    {
        QVERIFY(holds([](Dice& dice) -> std::string {
            const SpritePtr sprite = randomSprite(dice);
            const std::vector<Problem> problems = checkSprite(sprite, {dice.pick(displayFormats).format});
            const auto fix = problems.empty() ? std::nullopt : dice.pick(problems).fix;
            const SpritePtr fixed =
                fix ? perform(sprite, [&](Draft& draft) { return applyFix(draft, *fix); }).value_or(sprite)
                    : sprite;
            return decodeSprite(encodeSprite(*fixed).value()) ? "" : "the fixed sprite does not open";
        }));
    }

    void theCommandLineFailsOnErrorsAndListsAll()
    {
        const Scratch folder;
        QVERIFY(saveSprite("good.tabard", *walker(2)) &&
                saveSprite("bad.tabard", *unmasked(walker(3), 1, {0, 0, 12, 12})) &&
                saveSprite("odd.tabard", *withTexel(walker(1), {4, 2}, {face, TeamMark::full(0)})));
        QCOMPARE(cli("check good.tabard --strict").status, 0);
        QCOMPARE(cli("check odd.tabard").status, 0);
        QCOMPARE(cli("check odd.tabard --strict").status, 1);
        QVERIFY(cli("check odd.tabard").out.startsWith("odd.tabard: frame 0 at 4,2: warning: "));
        const CliRun run = cli("check good.tabard bad.tabard odd.tabard --json");
        const QJsonArray problems = QJsonDocument::fromJson(run.out.toUtf8())["problems"].toArray();
        QCOMPARE(run.status, 1);
        QCOMPARE(problems.size(), 2);
        QCOMPARE(problems[0]["check"], "missing-mask");
        QCOMPARE(problems[1]["x"], 4);
    }

    void anExplosionNeedsNoMask()
    {
        QCOMPARE(found(after(walker(3),
                             [](Draft& draft) {
                                 draft.cel({0, 1}).update({0, 0, 12, 12}, [](Texel, Point) {
                                     return Texel{Rgba::hex(0xFF8000), {}};
                                 });
                             })),
                 "");
    }

    void aSecondRegionTellsTeamsApart()
    {
        const SpritePtr sprite =
            after(withTexel(walker(1), {5, 5}, {coats[1], TeamMark::full(1)}), [](Draft& draft) {
                draft.teamSetup().regions.resize(2);
                draft.teamSetup().teams = {{"a", {{red, {}}, {green, {}}}}, {"b", {{red, {}}, {blue, {}}}}};
            });
        QCOMPARE(found(sprite), "");
    }
};

TABARD_SUITE(ChecksTest)

} // namespace tabard::test

#include "checks_test.moc"
