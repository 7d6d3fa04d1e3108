#include "core/surface/convert.h"
#include "core/surface/instruction_set.h"
#include "core/surface/prepared_sprite.h"
#include "core/surface/team_blit.h"
#include "tests/support/dice.h"
#include "tests/support/reference.h"
#include "tests/support/suite.h"

#include <sys/mman.h>
#include <unistd.h>

#include <climits>

namespace tabard::test {
namespace {

/// Half the time a display's format; otherwise channels of any width, in any order, at any depth.
PixelFormat anyDirectFormat(Dice& dice, int leastBytes = 1)
{
    if (dice.oneIn(2))
        return dice.pick(std::span(displayFormats).subspan(1)).format;
    for (;;) {
        PixelFormat::Masks masks{};
        const int channels = dice.between(3, 4);
        for (int n = 0, first = dice.between(0, 3), shift = 0; n < channels && shift < 32; ++n) {
            const int bits = dice.oneIn(3) ? 8 : dice.between(1, 11);
            masks[(first + n) % channels] = ((1U << bits) - 1) << shift;
            shift += bits + (dice.oneIn(6) ? 1 : 0);
        }
        if (const auto format = PixelFormat::fromMasks(dice.between(leastBytes, 4), masks))
            return *format;
    }
}

PixelFormat anyFormat(Dice& dice)
{
    return dice.oneIn(4) ? formats::index8 : anyDirectFormat(dice);
}

Size anySize(Dice& dice)
{
    return {dice.between(1, dice.pick(std::array{8, 40, 200, 400})), dice.between(1, 5)};
}

/// Random pixels in borrowed memory: any alignment, any padding, either way up, and random bytes around.
struct Sheet {
    Sheet(Dice& dice, Size size, const PixelFormat& format)
    {
        const std::ptrdiff_t pitch =
            RowLayout{dice.pick(std::array{1, 4, 12}), dice.between(0, 5)}.pitch(size.width, format);
        const int before = dice.between(64, 70);
        memory.resize(before + pitch * size.height + 64);
        std::ranges::generate(memory, [&] { return dice.byte(); });
        view = {&memory[before], size, pitch, format};
        if (dice.oneIn(5))
            view = view.upsideDown();
    }

    void sprinkle(Dice& dice, Pixel value) const
    {
        forEachPoint(view.size, [&](Point p, std::size_t) {
            if (dice.oneIn(2))
                view.set(p, (view.at(p) & ~view.format.usedBits()) | value);
        });
    }

    std::vector<std::uint8_t> memory;
    MutableView view;
};

/// A source placed on a target, often across an edge.
struct Stage {
    Stage(Dice& dice, const PixelFormat& targetFormat, const PixelFormat& sourceFormat)
        : target(dice, anySize(dice), targetFormat), source(dice, anySize(dice), sourceFormat),
          at(dice.oneIn(2) ? Point{} : dice.pointIn(target.view.size) - dice.pointIn(source.view.size)),
          flip(static_cast<Flip>(dice.between(0, 3))), key(dice.bits() & sourceFormat.usedBits())
    {
        source.sprinkle(dice, key);
    }

    bool keyed(Point p) const { return (source.view.at(p) & source.view.format.usedBits()) == key; }

    /// Compares all of the target's memory, so padding and neighbours count.
    template <class Expected>
    std::string check(const Expected& expected, const std::function<void()>& draw)
    {
        const std::vector<std::uint8_t> before = target.memory;
        reference::draw(target.view, source.view.size, at, flip, expected);
        const std::vector<std::uint8_t> wanted = target.memory;
        for (const InstructionSet set : instructionSets()) {
            const ForcedInstructionSet forced(set);
            std::ranges::copy(before, target.memory.begin());
            draw();
            if (target.memory != wanted)
                return std::string(set.name) + " differs, from " +
                       std::to_string(source.view.format.bitsPerPixel()) + " to " +
                       std::to_string(target.view.format.bitsPerPixel()) + " bits";
        }
        return {};
    }

    Sheet target;
    Sheet source;
    Point at;
    Flip flip;
    Pixel key;
};

/// Sets runs of many lengths to `value()`, as a sprite's outline and holes would.
template <class Value>
void paintRuns(Dice& dice, const MutableView& view, const Value& value)
{
    const int longest = dice.pick(std::array{3, 30, 300});
    int left = 0;
    bool painting = false;
    forEachPoint(view.size, [&](Point p, std::size_t) {
        if (left-- == 0) {
            left = dice.between(0, longest);
            painting = !painting;
        }
        if (painting)
            view.set(p, value());
    });
}

/// With a target that most of the source lands on.
Stage roomyStage(Dice& dice, const PixelFormat& target, const PixelFormat& source)
{
    Stage s(dice, target, source);
    s.source = Sheet(dice, anySize(dice), source);
    s.target =
        Sheet(dice, {s.source.view.size.width + dice.between(0, 9), s.source.view.size.height + 1}, target);
    s.at = dice.oneIn(2) ? Point{0, 1} : Point{dice.between(-20, 20), dice.between(-1, 2)};
    return s;
}

Palette anyPalette(Dice& dice)
{
    Palette palette;
    for (int count = dice.between(1, 256); count > 0; --count)
        palette.append(Rgba::fromBits(dice.bits()));
    return palette;
}

Pixel nearestEntry(const Palette& palette, Rgba colour)
{
    const auto colours = palette.colours();
    return static_cast<Pixel>(
        std::ranges::min_element(colours, {}, [&](Rgba c) { return colourDistance(c, colour); }) -
        colours.begin());
}

} // namespace

/// Each property runs on every instruction set that the processor has.
class BlitTest : public QObject {
    Q_OBJECT
private slots:
    void initTestCase() { QVERIFY(instructionSets().size() >= 2); }

    void fillsExactlyItsArea()
    {
        QVERIFY(holds([](Dice& dice) {
            Stage s(dice, anyFormat(dice), formats::index8);
            const Pixel value = dice.bits();
            return s.check([&](Point, Pixel) { return value; },
                           [&] { fill(s.target.view.part(Rect::at(s.at, s.source.view.size)), value); });
        }));
    }

    void copies()
    {
        QVERIFY(holds([](Dice& dice) {
            const PixelFormat format = anyFormat(dice);
            Stage s(dice, format, format);
            return s.check([&](Point p, Pixel) { return s.source.view.at(p); },
                           [&] { blit(s.target.view, s.source.view, s.at, s.flip); });
        }));
    }

    void convertsBetweenAnyTwoFormats()
    {
        const auto property = [](Dice& dice) {
            const PixelFormat from = anyFormat(dice);
            const PixelFormat to = anyFormat(dice);
            const Palette fromPalette = anyPalette(dice);
            const Palette toPalette = anyPalette(dice);
            Stage s(dice, to, from);
            s.source.view.palette = &fromPalette;
            s.target.view.palette = &toPalette;
            const auto expected = [&](Point p, Pixel) {
                const Pixel pixel = from.indexed() ? fromPalette[static_cast<int>(s.source.view.at(p))].bits()
                                                   : s.source.view.at(p);
                const PixelFormat direct = from.indexed() ? formats::abgr8888 : from;
                if (to.indexed())
                    return nearestEntry(
                        toPalette, Rgba::fromBits(reference::converted(pixel, direct, formats::abgr8888)));
                return from == to ? pixel : reference::converted(pixel, direct, to);
            };
            return s.check(expected, [&] { blit(s.target.view, s.source.view, s.at, s.flip); });
        };
        // There are many pairs of depths and methods to reach.
        QVERIFY(holds(
            [&](Dice& dice) { return property(dice) + property(dice) + property(dice) + property(dice); }));
    }

    void leavesOutTheKey()
    {
        QVERIFY(holds([](Dice& dice) {
            const PixelFormat format = anyFormat(dice);
            Stage s(dice, format, format);
            return s.check([&](Point p, Pixel old) { return s.keyed(p) ? old : s.source.view.at(p); },
                           [&] { blitKeyed(s.target.view, s.source.view, s.at, s.key, s.flip); });
        }));
    }

    void blendsAlpha()
    {
        QVERIFY(holds([](Dice& dice) {
            Stage s(dice, anyDirectFormat(dice, 2), dice.oneIn(2) ? formats::argb8888 : formats::abgr8888);
            s.source.sprinkle(dice, dice.bits() | 0xFF000000);
            s.source.sprinkle(dice, dice.bits() >> 8);
            paintRuns(dice, s.source.view,
                      [&] { return dice.oneIn(2) ? dice.bits() | 0xFF000000 : dice.bits() >> 8; });
            paintRuns(dice, s.target.view, [&] { return dice.bits() | s.target.view.format.masks()[3]; });
            return s.check(
                [&](Point p, Pixel old) {
                    return reference::blended(old, s.target.view.format, s.source.view.colourAt(p));
                },
                [&] { blitAlpha(s.target.view, s.source.view, s.at, s.flip); });
        }));
    }

    void drawsAPreparedSpriteAsItsKeySays()
    {
        QVERIFY(holds([](Dice& dice) {
            const PixelFormat format = anyFormat(dice);
            Stage s = roomyStage(dice, format, format);
            paintRuns(dice, s.source.view, [&] { return s.key | (dice.bits() & ~format.usedBits()); });
            const PreparedSprite sprite = PreparedSprite::keyed(s.source.view, s.key, s.flip);
            return s.check([&](Point p, Pixel old) { return s.keyed(p) ? old : s.source.view.at(p); },
                           [&] { sprite.draw(s.target.view, s.at); });
        }));
    }

    void blendsAPreparedSprite()
    {
        QVERIFY(holds([](Dice& dice) {
            const PixelFormat format = anyDirectFormat(dice, 2);
            Stage s = roomyStage(dice, format, dice.oneIn(2) ? formats::argb8888 : formats::abgr8888);
            paintRuns(dice, s.source.view, [&] { return dice.bits() | 0xFF000000; });
            paintRuns(dice, s.source.view, [&] { return dice.bits() >> 8; });
            // Blending nothing tidies the bits that a prepared sprite leaves alone.
            blitAlpha(s.target.view, Surface(s.target.view.size, formats::argb8888).view(), {});
            const PreparedSprite sprite = PreparedSprite::blended(s.source.view, format, s.flip);
            return s.check(
                [&](Point p, Pixel old) {
                    return reference::blended(old, format, s.source.view.colourAt(p));
                },
                [&] { sprite.draw(s.target.view, s.at); });
        }));
    }

    void andsTheClanMask()
    {
        QVERIFY(holds([](Dice& dice) {
            const PixelFormat format = anyDirectFormat(dice);
            Stage s(dice, format, format);
            const Sheet mask(dice, s.source.view.size, format);
            mask.sprinkle(dice, format.masks()[3]);
            const Pixel clan = dice.bits();
            const auto expected = [&](Point p, Pixel old) {
                return (mask.view.at(p) & format.colourBits()) != 0 ? mask.view.at(p) & clan
                       : s.keyed(p)                                 ? old
                                                                    : s.source.view.at(p);
            };
            return s.check(expected, [&] {
                blitClan(s.target.view, {s.source.view, mask.view, s.key}, s.at, clan, s.flip);
            });
        }));
    }

    void looksUpShades()
    {
        QVERIFY(holds([](Dice& dice) {
            const PixelFormat format = anyFormat(dice);
            Stage s(dice, format, format);
            std::vector<Pixel> team(dice.pick(std::array{1, 8, 9, 15, 16, 17, 40, 255}));
            std::ranges::generate(team, [&] { return dice.bits(); });
            const Sheet mask(dice, s.source.view.size, formats::index8);
            forEachPoint(mask.view.size, [&](Point p, std::size_t) {
                mask.view.set(p, mask.view.at(p) % (team.size() + 1));
            });
            mask.sprinkle(dice, 0);
            const auto key = dice.oneIn(4) ? std::nullopt : std::optional(s.key);
            const auto expected = [&](Point p, Pixel old) {
                return mask.view.at(p) != 0 ? team[mask.view.at(p) - 1]
                       : key && s.keyed(p)  ? old
                                            : s.source.view.at(p);
            };
            return s.check(expected, [&] {
                blitShades(s.target.view, {s.source.view, mask.view, key}, s.at, ShadeTable(team), s.flip);
            });
        }));
    }

    void shiftsARamp()
    {
        QVERIFY(holds([](Dice& dice) {
            Stage s(dice, formats::index8, formats::index8);
            const int first = dice.between(0, 255);
            const RampShift shift{static_cast<std::uint8_t>(first),
                                  static_cast<std::uint8_t>(dice.between(0, 255 - first)), dice.byte()};
            const auto expected = [&](Point p, Pixel old) {
                const auto index = static_cast<int>(s.source.view.at(p));
                const int shifted =
                    index >= first && index < first + shift.count ? index - first + shift.to : index;
                return s.keyed(p) ? old : static_cast<Pixel>(shifted);
            };
            return s.check(expected,
                           [&] { blitRamp(s.target.view, s.source.view, s.at, s.key, shift, s.flip); });
        }));
    }

    void zooms()
    {
        QVERIFY(holds([](Dice& dice) {
            const PixelFormat format = anyFormat(dice);
            const int factor = dice.between(1, 20);
            const Sheet small(dice, {dice.between(1, 80), dice.between(1, 2)}, format);
            const Size size{small.view.size.width * factor, small.view.size.height * factor};
            Stage s(dice, format, format);
            s.target = Sheet(dice, {size.width + 1, size.height + 1}, format);
            s.source = Sheet(dice, size, format);
            s.at = {};
            s.flip = Flip::None;
            return s.check([&](Point p, Pixel) { return small.view.at({p.x / factor, p.y / factor}); },
                           [&] { zoom(s.target.view, small.view, factor); });
        }));
    }

    // A read past the last pixel would crash here, since the next page cannot be read.
    void readsNothingPastTheLastPixel()
    {
        const auto page = static_cast<std::size_t>(sysconf(_SC_PAGESIZE));
        auto* memory = static_cast<std::uint8_t*>(
            mmap(nullptr, 2 * page, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0));
        QCOMPARE(mprotect(memory + page, page, PROT_NONE), 0);
        std::memset(memory, 0xFF, page);
        const Palette palette;
        for (const InstructionSet set : instructionSets()) {
            const ForcedInstructionSet forced(set);
            for (const NamedFormat& named : displayFormats) {
                for (int width = 1; width <= 140; ++width) {
                    const SurfaceView edge{memory + page - width * named.format.bytesPerPixel(),
                                           {width, 1},
                                           0,
                                           named.format,
                                           &palette};
                    Surface copy(edge.size, named.format);
                    blitKeyed(copy.view(), edge, {}, 0, Flip::Horizontal);
                    QCOMPARE(copy.view().at({}), edge.at({}));
                    QCOMPARE(converted(edge, formats::abgr8888).view().colourAt({width - 1, 0}),
                             edge.colourAt({}));
                }
            }
        }
        munmap(memory, 2 * page);
    }

    void clipsAtAnyCoordinates()
    {
        Surface target({4, 4}, formats::index8);
        Surface source({4, 4}, formats::index8);
        fill(source.view(), 1);
        for (const Point at :
             {Point{INT_MAX, 0}, {INT_MIN, 0}, {0, INT_MAX - 1}, {INT_MIN, INT_MIN}, {4, 0}, {0, -4}})
            blit(target.view(), source.view(), at, Flip::Both);
        QCOMPARE(std::ranges::max(target.bytes()), 0);
    }

    void refusesUnsuitableFormats()
    {
        Surface indexed({4, 4}, formats::index8);
        Surface direct({4, 4}, formats::rgb565);
        QVERIFY_THROWS_EXCEPTION(std::invalid_argument, blitKeyed(direct.view(), indexed.view(), {}, 0));
        QVERIFY_THROWS_EXCEPTION(std::invalid_argument, blitAlpha(direct.view(), direct.view(), {}));
        QVERIFY_THROWS_EXCEPTION(std::invalid_argument,
                                 PreparedSprite::keyed(indexed.view(), 0).draw(direct.view(), {}));
        QVERIFY_THROWS_EXCEPTION(std::invalid_argument,
                                 PreparedSprite::blended(direct.view(), formats::rgb565));
        QVERIFY_THROWS_EXCEPTION(std::invalid_argument, convert(direct.view(), indexed.view()));
    }
};

TABARD_SUITE(BlitTest)

} // namespace tabard::test

#include "blit_test.moc"
