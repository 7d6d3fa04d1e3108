#include "core/surface/bitmap_font.h"
#include "core/surface/blit.h"
#include "core/surface/convert.h"
#include "core/surface/effects.h"
#include "core/surface/hit_mask.h"
#include "core/surface/warp.h"
#include "tests/support/dice.h"
#include "tests/support/suite.h"

#include <cmath>
#include <numbers>
#include <set>

namespace tabard::test {
namespace {

Surface noise(Dice& dice, Size size, const PixelFormat& format, int values = 0)
{
    Surface surface(size, format, {.padding = dice.between(0, 5)});
    forEachPoint(size, [&](Point p, std::size_t) {
        surface.view().set(p, values > 0 ? static_cast<Pixel>(dice.oneIn(values))
                                         : dice.bits() & format.usedBits());
    });
    return surface;
}

bool samePixels(const SurfaceView& a, const SurfaceView& b)
{
    return std::ranges::equal(converted(a, a.format).bytes(), converted(b, b.format).bytes());
}

std::string lettersIn(const SurfaceView& view)
{
    std::string text;
    forEachPoint(view.size, [&](Point p, std::size_t i) {
        text.append(p.x == 0 && i > 0 ? "/" : "")
            .push_back(view.at(p) == 0 ? '.' : static_cast<char>(view.at(p)));
    });
    return text;
}

SurfaceView viewOfLetters(std::string_view text, Size size)
{
    return {reinterpret_cast<const std::uint8_t*>(text.data()), size, size.width, formats::index8};
}

} // namespace

class EffectsTest : public QObject {
    Q_OBJECT
private slots:
    void aWarpTakesTheNearestPixel()
    {
        QVERIFY(holds([](Dice& dice) -> std::string {
            const PixelFormat format = dice.pick(displayFormats).format;
            const Surface source = noise(dice, {dice.between(1, 20), dice.between(1, 20)}, format);
            Surface screen = noise(dice, {dice.between(1, 50), dice.between(1, 50)}, format);
            const Surface before = converted(screen.view(), format);
            const Warp warp{1.0 * dice.between(-400, 400), dice.pick(std::array{-2.0, -1.0, 0.5, 1.0, 2.7}),
                            dice.pick(std::array{-1.0, 1.0, 3.0})};
            const Point at{dice.between(-10, 60), dice.between(-10, 60)};
            const Point pivot{dice.between(-5, 25), dice.between(-5, 25)};
            const Pixel key = source.view().at({});
            blitWarped(screen.view(), source.view(), at, pivot, warp, key);
            const double angle = warp.degrees * std::numbers::pi / 180;
            int wrong = 0;
            forEachPoint(screen.size(), [&](Point p, std::size_t) {
                const double x = p.x - at.x + 0.5;
                const double y = p.y - at.y + 0.5;
                const double u = (x * std::cos(angle) + y * std::sin(angle)) / warp.across + pivot.x;
                const double v = (y * std::cos(angle) - x * std::sin(angle)) / warp.down + pivot.y;
                const Point from{static_cast<int>(std::floor(u)), static_cast<int>(std::floor(v))};
                const Pixel taken = Rect::of(source.size()).contains(from) ? source.view().at(from) : key;
                const bool onAnEdge =
                    std::abs(u - std::round(u)) < 1e-4 || std::abs(v - std::round(v)) < 1e-4;
                wrong +=
                    onAnEdge || screen.view().at(p) == (taken == key ? before.view().at(p) : taken) ? 0 : 1;
            });
            return wrong == 0 ? "" : "some pixels differ";
        }));
    }

    void aQuarterTurnIsExact()
    {
        Surface screen({3, 3}, formats::index8);
        blitWarped(screen.view(), viewOfLetters("abcdef", {3, 2}), {2, 0}, {}, {90});
        QCOMPARE(lettersIn(screen.view()), "da./eb./fc.");
    }

    void theLensHasTheArticlesFormula()
    {
        Dice dice(1);
        const Surface before = noise(dice, {200, 200}, formats::rgb565);
        Surface screen = converted(before.view(), formats::rgb565);
        applyLens(screen.view(), {100, 100}, 90, 35);
        // m is 35 / sqrt(8100 - 3600 - 900) = 0.583 there, and the rim lies 82.9 from the centre.
        QCOMPARE(screen.view().at({160, 70}), before.view().at({135, 83}));
        QCOMPARE(screen.view().at({182, 100}), before.view().at({177, 100}));
        QVERIFY(samePixels(screen.view().part({183, 0, 17, 200}), before.view().part({183, 0, 17, 200})));
    }

    void aFadeByPaletteIsTheSameFade()
    {
        Dice dice(2);
        Palette palette;
        while (!palette.full())
            palette.append(Rgba::fromBits(dice.bits()).opaque());
        Surface indexed = noise(dice, {40, 9}, formats::index8);
        indexed.setPalette(palette);
        Surface direct = converted(indexed.view(), formats::rgb888);
        constexpr Rgba veil{200, 30, 90, 77};
        fade(direct.view(), veil);
        indexed.setPalette(faded(palette, veil));
        QVERIFY(samePixels(converted(indexed.view(), formats::rgb888).view(), direct.view()));
    }

    void starsMoveInThreeGroupsAndWrap()
    {
        const auto placesAt = [](double y) {
            Surface sky({64, 32}, formats::index8);
            drawStars(sky.view(), {3, sky.size(), 5, {1, 2, 3}}, 0, y);
            std::array<int, 3> rows{};
            forEachPoint(sky.size(), [&](Point p, std::size_t) {
                if (sky.view().at(p) != 0)
                    rows.at(sky.view().at(p) - 1) = p.y;
            });
            return rows;
        };
        for (int group = 0; group < 3; ++group)
            QCOMPARE(placesAt(-21).at(group), wrappedIn(placesAt(0).at(group) - 21 * (group + 1), 32));
    }

    void masksTouchWherePixelsDo()
    {
        QVERIFY(holds([](Dice& dice) -> std::string {
            const Surface a = noise(dice, {dice.between(1, 150), dice.between(1, 6)}, formats::index8, 14);
            const Surface b = noise(dice, {dice.between(1, 150), dice.between(1, 6)}, formats::index8, 14);
            const Point at{dice.between(-140, 140), dice.between(-4, 4)};
            std::optional<Point> first;
            std::optional<Point> firstInBox;
            forEachPoint(a.size(), [&](Point p, std::size_t) {
                if (a.view().at(p) == 0 || !Rect::at(at, b.size()).contains(p))
                    return;
                firstInBox = firstInBox.value_or(p);
                first = !first && b.view().at(p - at) != 0 ? p : first;
            });
            const HitMask mask(a.view(), 0);
            return mask.contact({}, HitMask(b.view(), 0), at) == first &&
                           mask.solidIn(Rect::at(at, b.size())) == firstInBox
                       ? ""
                       : "another contact";
        }));
    }

    void aSheetIsAFixedOrProportionalFont()
    {
        const SurfaceView sheet = viewOfLetters(" i wwwq  ", {9, 1});
        const auto written = [&](bool proportional, const char* text, Alignment alignment = Alignment::Left) {
            const BitmapFont font(sheet, {{3, 1}, "IЖ?", proportional, ' '});
            Surface screen(font.measure(text), formats::index8);
            font.draw(screen.view(), text, {}, alignment);
            return lettersIn(screen.view());
        };
        QCOMPARE(written(false, "IЖ"), ".i.www");
        QCOMPARE(written(true, "iж€"), "i.www.q.");
        QCOMPARE(written(true, "ЖЖ\r\nI", Alignment::Right), "www.www./......i.");
    }

    void theBuiltInFontHasLatinAndCyrillic()
    {
        const BitmapFont font = BitmapFont::builtIn(formats::index8, 1);
        for (const auto& [first, last] : {std::pair(u'!', u'~'), {u'А', u'я'}}) {
            std::set<std::string> shapes;
            for (char16_t letter = first; letter <= last; ++letter) {
                Surface cell({8, 10}, formats::index8);
                font.draw(cell.view(), QString(QChar(letter)).toStdString(), {});
                shapes.insert(lettersIn(cell.view()));
            }
            QCOMPARE(std::ssize(shapes), last - first + 1);
        }
    }
};

TABARD_SUITE(EffectsTest)

} // namespace tabard::test

#include "effects_test.moc"
