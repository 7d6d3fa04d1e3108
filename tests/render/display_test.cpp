#include "core/edit/team_operations.h"
#include "core/render/display.h"
#include "core/render/flatten.h"
#include "core/render/frame_rate.h"
#include "core/render/quantise.h"
#include "core/render/region_fit.h"
#include "tests/support/reference.h"
#include "tests/support/sprites.h"
#include "tests/support/suite.h"

#include <set>

namespace tabard::test {
namespace {

Surface drawn(const SpritePtr& sprite, const DisplayMode& mode, int frame, TeamChoice team)
{
    EmulatedDisplay display;
    display.draw(sprite, mode, frame, {team}).map_error([](const Error& error) {
        qFatal("%s", error.text().c_str());
    });
    return std::move(display).takeBackBuffer();
}

std::vector<Rgba> teamColours(const SpritePtr& sprite, int team)
{
    return Recolouring(*sprite, team).apply(flatten(*sprite, 0));
}

/// Smooth shading in thousands of colours; the left quarter is masked.
SpritePtr paintedSprite()
{
    Draft draft(Sprite::blank({128, 128}, ColourMode::Rgba, "Art"));
    draft.cel({}).update({0, 0, 128, 128}, [](Texel, Point p) {
        const auto level = [](int value) { return static_cast<std::uint8_t>(value); };
        return p.x < 32 ? Texel{Rgba::grey(level(60 + p.y)), TeamMark::full(0)}
                        : Texel{{level(2 * p.x), level(2 * p.y), 90, 255}, {}};
    });
    fitRegions(draft);
    return draft.snapshot();
}

} // namespace

class DisplayTest : public QObject {
    Q_OBJECT
private slots:
    void everyBlitPathGivesTheRulesColours()
    {
        QVERIFY(holds([](Dice& dice) {
            const SpritePtr sprite = randomSprite(dice);
            const DisplayMode mode{dice.pick(std::span(displayFormats).subspan(1)).format,
                                   {12, dice.between(0, 3)},
                                   {},
                                   dice.colour()};
            const TeamChoice team = dice.oneIn(6) ? TeamChoice() : dice.between(0, 5);
            const std::vector<Rgba> colours = Recolouring(*sprite, team).apply(flatten(*sprite, 0));
            Surface wanted(sprite->size, mode.format, mode.rows);
            forEachPoint(sprite->size, [&](Point p, std::size_t i) {
                wanted.view().set(p, reference::blended(mode.format.pack(mode.background.value_or(Rgba{})),
                                                        mode.format, colours[i]));
            });
            return std::ranges::equal(drawn(sprite, mode, 0, team).bytes(), wanted.bytes())
                       ? ""
                       : "the bytes differ";
        }));
    }

    void eightBitsAreExactWhenTheColoursFit()
    {
        QVERIFY(holds([](Dice& dice) {
            const SpritePtr sprite = randomSprite(dice);
            const int team = dice.between(0, 5);
            const std::vector<Rgba> shown =
                coloursOf(drawn(sprite, {.format = formats::index8, .background = green}, 0, team).view());
            std::vector<Rgba> wanted = teamColours(sprite, team);
            std::ranges::transform(wanted, wanted.begin(),
                                   [](Rgba c) { return c.solid() ? c.opaque() : green; });
            const bool exact = std::ranges::equal(shown, wanted);
            return exact || DisplayPalette(*sprite).lossy()
                       ? ""
                       : "a colour differs, and the palette claims no loss";
        }));
    }

    void aKeptDisplayFollowsEdits()
    {
        QVERIFY(holds([](Dice& dice) {
            SpritePtr sprite = randomSprite(dice);
            DisplayMode mode{.format = dice.pick(displayFormats).format};
            EmulatedDisplay display;
            for (int step = 0; step < 6; ++step) {
                const int frame = dice.between(0, sprite->frameCount() - 1);
                if (!display.draw(sprite, mode, frame, {1}) ||
                    !std::ranges::equal(display.backBuffer().bytes(), drawn(sprite, mode, frame, 1).bytes()))
                    return "a stale frame was drawn";
                sprite = edited(sprite, [&](Draft& draft) {
                    draft.cel({0, frame})
                        .update(Rect::at(dice.pointIn(sprite->size), {3, 3}),
                                [](Texel, Point) { return Texel{}; });
                    if (dice.oneIn(3))
                        recolourTeam(draft, 1, 0, dice.colour());
                });
                mode.format = dice.oneIn(4) ? dice.pick(displayFormats).format : mode.format;
            }
            return "";
        }));
    }

    void aGeneratedPaletteReservesARampForEachTeam()
    {
        const SpritePtr sprite = paintedSprite();
        std::set<Pixel> seen;
        for (int team = 0; team < 8; ++team) {
            const Surface picture = drawn(sprite, {.format = formats::index8}, 0, team);
            const std::vector<Rgba> wanted = teamColours(sprite, team);
            std::set<Pixel> ramp;
            double error = 0;
            forEachPoint(sprite->size, [&](Point p, std::size_t i) {
                error += colourDistance(picture.view().colourAt(p), wanted[i]);
                if (p.x < 32)
                    ramp.insert(picture.view().at(p));
            });
            QCOMPARE(ramp.size(), 14U);
            QCOMPARE(*ramp.rbegin() - *ramp.begin(), 13U);
            QVERIFY(std::ranges::all_of(ramp, [&](Pixel index) { return seen.insert(index).second; }));
            // The weights of red, green and blue sum to 11, so this is 5 levels a channel.
            QVERIFY(error / static_cast<double>(wanted.size()) < 11 * 5 * 5);
        }
    }

    void anIndexedSpriteKeepsItsIndices()
    {
        const Surface picture =
            drawn(spriteOf({".rgBk"}, ColourMode::Indexed), {.format = formats::index8}, 0, 0);
        QVERIFY(std::ranges::equal(picture.bytes(), std::array{0, 1, 2, 6, 5}));
    }

    void rampStepsMapOneToOne()
    {
        const SpritePtr sprite = edited(spriteOf({"BGRb"}), [](Draft& draft) {
            setRule(draft, Rule::Ramp);
            for (int step = 0; step < 3; ++step)
                setTeamRampStep(draft, 0, 0, step, Rgba::hex(step + 1));
        });
        // From dark to light the art is blue, red, green; the last blue is not masked.
        QVERIFY((teamColours(sprite, 0) == std::vector{Rgba::hex(1), Rgba::hex(3), Rgba::hex(2), blue}));
    }

    void flatteningCarriesTheMaskOfWhatShows()
    {
        Sprite sprite = *spriteOf({"RRr."});
        sprite.layers.push_back(spriteOf({"b.BB"})->layers[0]);
        QCOMPARE(lettersOf(sprite), "bRBB");
    }

    void aSampledPictureHoldsEveryNthTexel()
    {
        QVERIFY(holds([](Dice& dice) {
            const SpritePtr sprite = randomSprite(dice);
            const Rect area = Rect::at(dice.pointIn(sprite->size) - Point{9, 9},
                                       {dice.between(1, 150), dice.between(1, 90)});
            const int step = dice.pick(std::array{2, 3, 70});
            const TexelImage whole = flatten(*sprite, 0, area);
            const TexelImage small = flatten(*sprite, 0, area, {step});
            bool same = true;
            forEachPoint(small.size(), [&](Point p, std::size_t i) {
                same &= small[i] == whole.at({p.x * step, p.y * step});
            });
            return same ? "" : "a texel differs";
        }));
    }

    void quantisingFindsClusters()
    {
        std::vector<WeightedColour> colours;
        for (const std::uint32_t centre : {0x202020, 0xC04040, 0x40C0C0})
            for (const int offset : {-2, 0, 2})
                colours.push_back({Rgba::hex(centre + offset), 1});
        const std::vector<Rgba> found = quantise(colours, 3);
        QVERIFY(std::ranges::is_permutation(
            found, std::array{Rgba::hex(0x202020), Rgba::hex(0xC04040), Rgba::hex(0x40C0C0)}));
    }

    void frameRateIsRightAtAnyPollingInterval()
    {
        using Time = FrameRateMeter::Time;
        for (const double rate : {2.0, 7.0, 24.0, 59.94, 144.0, 1000.0}) {
            for (const int interval : {100, 130, 250, 1000, 5000}) {
                FrameRateMeter meter;
                int frame = 0;
                const auto timeOf = [&](int number) { return Time(std::llround(number * 1e9 / rate)); };
                for (Time now = Milliseconds(interval); now < std::chrono::seconds(20);
                     now += Milliseconds(interval)) {
                    for (; timeOf(frame) <= now; ++frame)
                        meter.frameShown(timeOf(frame));
                    const double measured = meter.poll(now);
                    QVERIFY(frame < 2 || std::abs(measured - rate) < rate * 1e-5);
                }
                meter.poll(std::chrono::seconds(20));
                QVERIFY(meter.poll(std::chrono::seconds(120)) < 0.011);
            }
        }
    }

    void refusesAResolutionPastTheLimit()
    {
        QVERIFY_ERROR(EmulatedDisplay().draw(spriteOf({"r"}), {.resolution = Size{60000, 60000}}, 0, {0}),
                      "limit");
    }

    void anEditShowsInEveryTileThatItTouches()
    {
        const auto painted = [](const SpritePtr& sprite, Rect area, Rgba colour) {
            return edited(sprite, [&](Draft& draft) {
                draft.cel({}).update(area, [&](Texel, Point p) {
                    return Texel{colour, p.x % 2 == 0 ? TeamMark::full(0) : TeamMark{}};
                });
            });
        };
        const SpritePtr before =
            painted(std::make_shared<const Sprite>(Sprite::blank({600, 300}, ColourMode::Rgba, "art")),
                    {0, 0, 600, 300}, red);
        const SpritePtr after = painted(before, {250, 250, 10, 10}, green.withAlpha(100));
        const DisplayMode mode{.format = formats::rgb565};
        EmulatedDisplay used;
        EmulatedDisplay fresh;
        QVERIFY(used.draw(before, mode, 0, {1}) && used.draw(after, mode, 0, {1}) &&
                fresh.draw(after, mode, 0, {1}));
        QVERIFY(std::ranges::equal(used.backBuffer().bytes(), fresh.backBuffer().bytes()));
        QCOMPARE(used.backBuffer().view().colourAt({599, 299}), red);
        QVERIFY(used.backBuffer().view().colourAt({257, 257}).g > 0);
    }
};

TABARD_SUITE(DisplayTest)

} // namespace tabard::test

#include "display_test.moc"
