#include "core/model/games.h"
#include "core/render/vision.h"
#include "core/surface/game_colour.h"
#include "core/surface/oklab.h"
#include "core/surface/team_colour.h"
#include "tests/support/suite.h"

namespace tabard::test {

class GameColourTest : public QObject {
    Q_OBJECT
private slots:
    void wesnothTruncatesFloats()
    {
        const WesnothRange blue{Rgba::hex(0x0F0F0F), Rgba::hex(0x2E419B), Rgba::grey(255)};
        QCOMPARE(wesnothColour(Rgba::hex(0x3F0016), wesnothPivot, blue), Rgba::hex(0x131622));
        QCOMPARE(wesnothColour(Rgba::hex(0xEC008C), wesnothPivot, blue), Rgba::hex(0x222E67));
        QCOMPARE(wesnothColour(wesnothPivot, wesnothPivot, blue), blue.middle);
        QCOMPARE(wesnothColour(Rgba::hex(0xFDE9F1).withAlpha(9), wesnothPivot, blue),
                 Rgba::hex(0xD0D4E8).withAlpha(9));
    }

    void widelandsMixesByCoverage()
    {
        QCOMPARE(widelandsColour(Rgba::hex(0xC86432), Rgba::hex(0x4169E1), 255), Rgba::hex(0x20336E));
        QCOMPARE(widelandsColour(Rgba::hex(0xC86432), Rgba::hex(0x4169E1), 128), Rgba::hex(0x734B50));
    }

    void multiplyIsTheArtTimesTheTeam()
    {
        QCOMPARE(multiplyColour(Rgba::grey(255), Rgba::hex(0x4169E1), 255), Rgba::hex(0x4169E1));
        QCOMPARE(multiplyColour(Rgba::grey(200), Rgba::hex(0xFF0000), 51), (Rgba{200, 160, 160, 255}));
    }

    void openRaMultipliesLinearLight()
    {
        QCOMPARE(openRaColour({3, 204, 9, 255}, Rgba::hex(0x2F86F2)), Rgba::hex(0x236AC1));
        QCOMPARE(openRaColour({35, 0, 0, 255}, Rgba::hex(0x2F86F2)), Rgba::hex(0x020D21));
    }

    void openTtdSpillsIntoWhite()
    {
        QCOMPARE(openTtdColour(Rgba::hex(0x285CA4), 64), Rgba::hex(0x142E52));
        QCOMPARE(openTtdColour(Rgba::hex(0x285CA4), 255), Rgba::hex(0x67C0FF));
    }

    void aCompanyShadeIsFoundAgainInItsColour()
    {
        for (int region = 0; region < 2; ++region) {
            for (int step = 0; step < companySteps; ++step) {
                QCOMPARE(companyShadeOf(companyRamp(region)[step], region).brightness, neutralBrightness);
                for (int brightness = 1; brightness < 256; ++brightness) {
                    const Rgba art = openTtdColour(companyRamp(region)[step], brightness);
                    const CompanyShade found = companyShadeOf(art, region);
                    QCOMPARE(openTtdColour(companyRamp(region)[found.step], found.brightness), art);
                }
            }
        }
    }

    void hueShiftingCoolsShadowsAndWarmsLights()
    {
        const Rgba green = Rgba::hex(0x3C9A46);
        const Rgba dark = Rgba::hex(0x1C5024);
        const Rgba light = Rgba::hex(0x90E098);
        QVERIFY(hueShifted(dark, green, 30).b > dark.b + 10);
        QVERIFY(hueShifted(light, green, 30).r > light.r + 10);
        QCOMPARE(hueShifted(green, green, 30), green);
        QVERIFY(std::abs(lightness(hueShifted(dark, green, 30)) - lightness(dark)) <= 1);
    }

    void dichromatsConfuseTheirOwnPairs()
    {
        const Rgba red = Rgba::hex(0xC05030);
        const Rgba green = Rgba::hex(0x709030);
        QVERIFY(apparentDistance(Vision::Deuteranopia, red, green) <
                apparentDistance(Vision::Full, red, green) / 3);
        QVERIFY(apparentDistance(Vision::Tritanopia, red, green) > 0.15);
        QCOMPARE(seenWith(Vision::Protanopia, Rgba::grey(90)), Rgba::grey(90));
    }
};

TABARD_SUITE(GameColourTest)

} // namespace tabard::test

#include "game_colour_test.moc"
