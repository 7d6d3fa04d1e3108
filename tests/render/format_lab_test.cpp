#include "core/io/sheet_export.h"
#include "core/render/display.h"
#include "core/render/format_lab.h"
#include "core/surface/convert.h"
#include "tests/support/dice.h"
#include "tests/support/sprites.h"
#include "tests/support/suite.h"

namespace tabard::test {
namespace {

/// Red and green above blue and white, with two bytes of padding.
Surface fourPixels()
{
    const std::array colours{red, green, blue, Rgba::grey(255)};
    return converted(viewOf(colours, {2, 2}), formats::rgb565, {.padding = 2});
}

std::vector<Rgba> readAs(Misreading mistakes)
{
    const Surface surface = fourPixels();
    return coloursOf(Reading(surface, mistakes).picture().view());
}

} // namespace

class FormatLabTest : public QObject {
    Q_OBJECT
private slots:
    void eachMistakeHasItsOwnGarbage()
    {
        const Rgba white = Rgba::grey(255);
        QCOMPARE(readAs({}), (std::vector{red, green, blue, white}));
        QCOMPARE(readAs({.ignoresPadding = true}), (std::vector{red, green, Rgba::grey(0), blue}));
        QCOMPARE(readAs({.pitchError = 4}), (std::vector{red, green, Rgba::grey(0), Rgba{}}));
        QCOMPARE(readAs({.swapsRedAndBlue = true}), (std::vector{blue, green, red, white}));
        QCOMPARE(readAs({.otherGreen = true})[1], Rgba::hex(0x08FF00));
        QCOMPARE(readAs({.swapsBytes = true})[0], Rgba::hex(0x001CC6));
        QCOMPARE(readAs({.pitchError = -4000}).size(), 4U);
    }

    void aProbeGivesTheBytesAndWhereTheyAre()
    {
        const Surface surface = fourPixels();
        const Reading::Probe probe = Reading(surface, {}).probe({0, 1});
        QCOMPARE(probe.offset, 6U);
        QCOMPARE(probe.bytes, (std::vector<std::uint8_t>{0x1F, 0}));
        QCOMPARE(Reading(surface, {}).paddingColumns(), 1);
    }

    void theDifferenceIsEachChannelsError()
    {
        const std::array exact{Rgba::hex(0x070000), red};
        const Difference difference =
            differenceOf(converted(viewOf(exact, {2, 1}), formats::rgb565).view(), viewOf(exact, {2, 1}));
        QCOMPARE(difference.largest, 7);
        QCOMPARE(coloursOf(difference.picture.view()), (std::vector{Rgba::hex(0x700000), Rgba::grey(0)}));
    }

    void ditheringKeepsTheMeanColour()
    {
        Draft draft(Sprite::blank({32, 32}, ColourMode::Rgba, "art"));
        draft.cel({}).update({0, 0, 32, 32}, [](Texel, Point) { return Texel{Rgba::grey(20), {}}; });
        for (const Dithering dithering : {Dithering::Ordered, Dithering::Diffusion}) {
            EmulatedDisplay display;
            QVERIFY(display.draw(draft.snapshot(), {.format = formats::rgb555, .dithering = dithering}, 0,
                                 {std::nullopt}));
            double sum = 0;
            for (const Rgba colour : coloursOf(display.backBuffer().view()))
                sum += colour.r;
            QVERIFY(std::abs(sum / 1024 - 20) < 0.5);
        }
    }

    void aDitheredExportHoldsThePreviewsBytes()
    {
        QVERIFY(holds([](Dice& dice) {
            const SpritePtr sprite = randomSprite(dice);
            const DisplayMode mode{dice.pick(std::span(displayFormats).first(5)).format,
                                   {},
                                   {},
                                   dice.colour(),
                                   dice.oneIn(2) ? Dithering::Ordered : Dithering::Diffusion};
            EmulatedDisplay display;
            const auto built = display.draw(sprite, mode, 0, {1}).and_then([&] {
                return buildExport(sprite, {.type = PictureType::Raw,
                                            .format = mode.format,
                                            .team = 1,
                                            .frames = FrameRange{},
                                            .background = mode.background,
                                            .dithering = mode.dithering});
            });
            return std::ranges::equal(built.value().sheets[0].pixels.bytes(), display.backBuffer().bytes())
                       ? ""
                       : "the bytes differ";
        }));
    }
};

TABARD_SUITE(FormatLabTest)

} // namespace tabard::test

#include "format_lab_test.moc"
