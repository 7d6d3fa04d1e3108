#include "core/surface/surface.h"
#include "core/surface/team_colour.h"
#include "tests/support/dice.h"
#include "tests/support/suite.h"

namespace tabard::test {

class PixelFormatTest : public QObject {
    Q_OBJECT
private slots:
    void packsTheTestColour()
    {
        const Rgba colour = Rgba::hex(0xC86432);
        QCOMPARE(formats::rgb565.pack(colour), 0xCB26U);
        QCOMPARE(formats::rgb555.pack(colour), 0x6586U);
        QCOMPARE(formats::bgr555.pack(colour), 0x1999U);
        QCOMPARE(formats::rgb888.pack(colour), 0xC86432U);
        QCOMPARE(formats::xbgr8888.pack(colour.withAlpha(0)), 0xFF3264C8U);
        QCOMPARE(formats::argb8888.pack(colour.withAlpha(0x80)), 0x80C86432U);
    }

    void everySixteenBitValueSurvivesWidening()
    {
        for (Pixel pixel = 0; pixel <= 0xFFFF; ++pixel)
            QCOMPARE(formats::rgb565.pack(formats::rgb565.unpack(pixel)), pixel);
        QCOMPARE(formats::rgb565.unpack(0xFFFF), Rgba::grey(255));
    }

    void refusesImpossibleMasks()
    {
        QVERIFY(!PixelFormat::fromMasks(2, {0xF800, 0x0FE0, 0x001F, 0}));
        QVERIFY(!PixelFormat::fromMasks(2, {0xA800, 0x07E0, 0x001F, 0}));
        QVERIFY(!PixelFormat::fromMasks(2, {0x1F0000, 0x07E0, 0x001F, 0}));
        QVERIFY(!PixelFormat::fromMasks(2, {0, 0, 0, 0xFF}));
    }

    void roundsRowsToAnyMultiple()
    {
        QCOMPARE(Surface({13, 2}, formats::rgb565, {12, 0}).pitch(), 36);
        QCOMPARE(Surface({12, 2}, formats::rgb888, {12, 5}).pitch(), 41);
        QCOMPARE(Surface({12, 2}, formats::rgb888, {12, 5}).bytes().size(), 82U);
    }

    void clanColourIsTheAndInEveryFormat()
    {
        QVERIFY(holds([](Dice& dice) {
            const PixelFormat format = dice.pick(std::span(displayFormats).subspan(1)).format;
            const Rgba grey = Rgba::grey(std::max(dice.byte(), darkestClanGrey));
            const Rgba team = dice.colour();
            return format.pack(clanColour(grey, team)) == (format.pack(grey) & format.pack(team)) ? ""
                                                                                                  : "differs";
        }));
        QCOMPARE(clanColour(Rgba::grey(0), Rgba::hex(0xFF00FF)), Rgba::hex(0x080008));
    }

    void shadeGivesTheTeamColourAtTheMidtone()
    {
        const Rgba art = Rgba::hex(0x2F6AD2).withAlpha(77);
        for (const std::uint32_t team : {0xC93535, 0x3C9A46, 0xF0C929, 0xFF0000, 0x808080})
            QCOMPARE(shadeColour(art, lightness(art), Rgba::hex(team)), Rgba::hex(team).withAlpha(77));
    }

    void shadeKeepsStepsApartForBlackWhiteAndYellow()
    {
        constexpr std::array<std::uint32_t, 5> ramp{0x1D2468, 0x25429F, 0x2F6AD2, 0x539CEE, 0x97D3FB};
        const std::uint8_t midtone = lightness(Rgba::hex(ramp[2]));
        for (const std::uint32_t team : {0x000000, 0xFFFFFF, 0xFFFF00, 0x0000FF}) {
            for (std::size_t step = 1; step < ramp.size(); ++step) {
                const Rgba darker = shadeColour(Rgba::hex(ramp[step - 1]), midtone, Rgba::hex(team));
                const Rgba lighter = shadeColour(Rgba::hex(ramp[step]), midtone, Rgba::hex(team));
                QVERIFY(lightness(lighter) >= lightness(darker) + 4);
                QVERIFY(formats::rgb555.pack(lighter) != formats::rgb555.pack(darker));
            }
        }
    }
};

TABARD_SUITE(PixelFormatTest)

} // namespace tabard::test

#include "pixel_format_test.moc"
