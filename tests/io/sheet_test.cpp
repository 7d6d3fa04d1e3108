#include "core/edit/team_operations.h"
#include "core/io/sheet_export.h"
#include "core/io/sheet_import.h"
#include "core/render/display.h"
#include "tests/support/sprites.h"
#include "tests/support/suite.h"

namespace tabard::test {
namespace {

/// Discs of changing size, one in each cell, on a magenta ground.
Surface discs(const Slicing& slicing, Size grid, Point marginAfter, int inset)
{
    const Rect last = slicing.cellAt({grid.width - 1, grid.height - 1});
    Surface sheet = pictureOf({last.right() + marginAfter.x, last.bottom() + marginAfter.y},
                              [](Point) { return magenta; });
    forEachPoint(grid, [&](Point place, std::size_t number) {
        const Size cell = slicing.cell;
        forEachPoint(cell, [&](Point p, std::size_t) {
            const double x = (2.0 * p.x + 1 - cell.width) / (cell.width - 2 * inset);
            const double y = (2.0 * p.y + 1 - cell.height) / (cell.height - 2 * inset);
            if (x * x + y * y < 1 - 0.1 * static_cast<double>(number % 3))
                sheet.view().set(slicing.cellAt(place).origin() + p,
                                 (x * x + y * y > 0.6 ? blue : red).bits());
        });
    });
    return sheet;
}

Surface indexedPicture(const Bytes& indices, std::span<const Rgba> palette)
{
    Surface picture({static_cast<int>(indices.size()), 1}, formats::index8);
    std::ranges::copy(indices, picture.view().pixels);
    picture.setPalette(Palette(palette));
    return picture;
}

Imported imported(const Surface& picture, const ImportSettings& settings = {})
{
    return importSheet({named(picture, "sheet")}, settings).value();
}

bool mentions(const Notes& notes, std::string_view words)
{
    return std::ranges::any_of(
        notes, [&](const Message& note) { return note.text().find(words) != std::string::npos; });
}

} // namespace

class SheetTest : public QObject {
    Q_OBJECT
private slots:
    void guessesTheGridAndTheKey()
    {
        struct Case {
            Slicing slicing;
            Size grid;
            Point marginAfter;
            int inset;
        };
        for (const Case& c :
             {Case{{{32, 32}, {}, {}}, {6, 1}, {}, 4}, Case{{{47, 29}, {}, {}}, {5, 3}, {}, 3},
              Case{{{16, 16}, {}, {1, 1}}, {7, 4}, {}, 0},
              Case{{{24, 16}, {2, 2}, {2, 2}}, {4, 4}, {2, 2}, 0}, Case{{{60, 44}, {}, {}}, {1, 1}, {}, 5}}) {
            const Surface sheet = discs(c.slicing, c.grid, c.marginAfter, c.inset);
            QCOMPARE(guessKey(sheet.view()).value_or(Rgba{}), magenta);
            const Slicing guess = guessSlicing(sheet.view(), magenta);
            QCOMPARE(guess.cell, c.slicing.cell);
            QCOMPARE(guess.offset, c.slicing.offset);
            QCOMPARE(guess.spacing, c.slicing.spacing);
        }
    }

    void offersNoKeyWithoutAPlainBorder()
    {
        Dice dice(1);
        QVERIFY(!guessKey(pictureOf({20, 20}, [&](Point) { return dice.colour(); }).view()));
        QVERIFY(
            !guessKey(pictureOf({20, 20}, [](Point p) { return p == Point{5, 5} ? Rgba{} : red; }).view()));
    }

    void cutsLeftToRightThenDown()
    {
        const std::array colours{red, green, magenta, blue};
        const Surface sheet = pictureOf(
            {6, 4}, [&](Point p) { return p.x == 5 ? red : colours[p.y / 2 * 2 + (p.x > 2 ? 1 : 0)]; });
        const Imported all = imported(sheet, {.slicing = Slicing{{1, 1}, {1, 0}, {1, 1}},
                                              .key = magenta,
                                              .skipEmptyCells = true,
                                              .tagRows = true});
        std::string frames;
        for (int frame = 0; frame < all.sprite->frameCount(); ++frame)
            frames += lettersOf(*all.sprite, frame);
        QCOMPARE(frames, "rgrbr");
        QVERIFY((all.sprite->timeline->tags == std::vector<Tag>{{"row 1", {0, 2}}, {"row 2", {3, 4}}}));
        QVERIFY(all.notes.empty());
        QVERIFY(mentions(imported(sheet, {.slicing = Slicing{{4, 4}, {}, {}}}).notes, "left out"));
    }

    void indicesAndTheKeySurviveWhereverTheKeyIs()
    {
        for (const int keyIndex : {0, 7, 255}) {
            std::vector<Rgba> palette(256);
            for (int index = 0; index < 256; ++index)
                palette[index] = index == keyIndex ? green : Rgba::hex(index / 2);
            const Bytes indices{0, 1, 6, 7, 254, 255};
            const SpritePtr sprite = imported(indexedPicture(indices, palette), {.key = green}).sprite;
            for (const PictureType type : {PictureType::Png, PictureType::Bmp}) {
                const Export built = buildExport(sprite, {.type = type, .format = formats::index8}).value();
                const Surface back = decodePicture(encodePicture(built.sheets[0].pixels, type)).value();
                palette[keyIndex].a = type == PictureType::Png ? 0 : 255;
                QVERIFY(std::ranges::equal(back.bytes(), indices));
                QVERIFY(std::ranges::equal(back.palette()->colours(), palette));
            }
        }
    }

    void aClanMaskKeepsTheArtBeneathAndExportsAsItCame()
    {
        const std::array art{red, blue, green, magenta};
        const std::array greys{Rgba::grey(0), Rgba::grey(200), Rgba::grey(3), Rgba::grey(0)};
        const Surface sheet = pictureOf({4, 1}, [&](Point p) { return art[p.x]; });
        const Surface mask = pictureOf({4, 1}, [&](Point p) { return greys[p.x]; });
        const ImportSettings settings{.key = magenta, .convention = Convention::Clan};
        const Imported unit = importSheet({named(sheet, "unit"), named(mask, "mask")}, settings).value();
        QCOMPARE(unit.sprite->layerCount(), 2);
        QVERIFY(mentions(unit.notes, "at 16 bits: 1."));

        const Export built =
            buildExport(unit.sprite,
                        {.kind = ExportKind::Clan, .type = PictureType::Bmp, .format = formats::rgb888})
                .value();
        QVERIFY(std::ranges::equal(coloursOf(built.sheets[0].pixels.view()), art));
        QVERIFY(std::ranges::equal(coloursOf(built.sheets[1].pixels.view()),
                                   std::array{greys[0], greys[1], Rgba::grey(8), greys[3]}));

        const Export indexed =
            buildExport(unit.sprite,
                        {.kind = ExportKind::Clan, .type = PictureType::Bmp, .format = formats::index8})
                .value();
        QVERIFY(std::ranges::equal(coloursOf(indexed.sheets[0].pixels.view()), art));

        const Surface narrow = pictureOf({3, 1}, [](Point) { return red; });
        QVERIFY_ERROR(importSheet({named(sheet, "unit"), named(narrow, "mask")}, settings),
                      "mask: the mask is 3x1");
    }

    void rampsNeedAPaletteThatHoldsThem()
    {
        const ImportSettings settings{.convention = Convention::Ramp};
        QVERIFY_ERROR(importSheet({named(pictureOf({1, 1}, [](Point) { return red; }), "a")}, settings),
                      "no palette");
        QVERIFY_ERROR(importSheet({named(indexedPicture({0}, std::array{red}), "a")}, settings),
                      "0-15 are not in the palette");
    }

    void anExportHoldsThePreviewsBytes()
    {
        QVERIFY(holds([](Dice& dice) {
            const SpritePtr sprite = randomSprite(dice);
            const DisplayMode mode{dice.pick(displayFormats).format, {12, 2}, {}, dice.colour()};
            const int team = dice.between(0, 5);
            const int frame = sprite->frameCount() - 1;
            EmulatedDisplay display;
            const auto built = display.draw(sprite, mode, frame, {team}).and_then([&] {
                return buildExport(sprite, {ExportKind::Teams,
                                            PictureType::Raw,
                                            mode.format,
                                            mode.rows,
                                            {},
                                            FrameRange{frame, frame},
                                            0,
                                            1,
                                            mode.background});
            });
            return std::ranges::equal(built.value().sheets[team].pixels.bytes(), display.backBuffer().bytes())
                       ? ""
                       : "the bytes differ";
        }));
    }

    void aGameThatAndsTheExportedMaskSeesThePreview()
    {
        QVERIFY(holds([](Dice& dice) {
            const Surface noise = pictureOf(
                {19, 5}, [&](Point) { return dice.oneIn(4) ? Rgba{} : Rgba::hex(dice.bits() & 0x7FFFFF); });
            const SpritePtr sprite = edited(imported(noise).sprite, [&](Draft& draft) {
                setRule(draft, Rule::Clan);
                draft.cel({}).update({0, 0, 9, 5}, [](Texel t, Point) {
                    return t.clear() ? t : Texel{t.value, TeamMark::full(0)};
                });
            });
            const PixelFormat format = dice.pick(std::span(displayFormats).subspan(1, 8)).format;
            const int team = dice.between(0, 5);
            const Export files =
                buildExport(sprite, {.kind = ExportKind::Clan, .type = PictureType::Bmp, .format = format})
                    .value();
            Surface screen(sprite->size, format);
            fill(screen.view(), format.pack(blue));
            blitClan(screen.view(),
                     {files.sheets[0].pixels.view(), files.sheets[1].pixels.view(), files.sheets[0].key}, {},
                     format.pack(sprite->teams()[team].paint(0).colour));
            EmulatedDisplay display;
            const bool same = display.draw(sprite, {.format = format, .background = blue}, 0, {team}) &&
                              std::ranges::equal(screen.bytes(), display.backBuffer().bytes());
            return same ? "" : "the bytes differ";
        }));
    }

    void anyKeySurvivesAnyDepth()
    {
        const Rgba key = Rgba::hex(0xC86432);
        const SpritePtr sprite =
            imported(pictureOf({2, 1}, [&](Point p) { return p.x == 0 ? key : blue; }), {.key = key}).sprite;
        for (const NamedFormat& named : displayFormats) {
            const Export built =
                buildExport(sprite, {.type = PictureType::Bmp, .format = named.format}).value();
            QCOMPARE(lettersOf(*imported(built.sheets[0].pixels, {.key = key}).sprite), ".b");
        }
        QVERIFY(mentions(imported(pictureOf({1, 1}, [](Point) { return blue; }), {.key = key}).notes,
                         "No pixel has the key"));
    }

    void aTransparentEntryOfItsOwnColourIsTheKey()
    {
        const SpritePtr sprite = imported(indexedPicture({0, 1}, std::array{Rgba{}, magenta})).sprite;
        const Export built =
            buildExport(sprite, {.type = PictureType::Bmp, .format = formats::index8}).value();
        QVERIFY(std::ranges::equal(built.sheets[0].pixels.palette()->colours(),
                                   std::array{Rgba::grey(0), magenta}));
    }

    void noOpaquePixelBecomesTheKey()
    {
        const std::array colours{Rgba{}, Rgba{250, 2, 250, 255}, magenta, red.withAlpha(200)};
        const SpritePtr sprite = imported(pictureOf({4, 1}, [&](Point p) { return colours[p.x]; })).sprite;
        for (const PixelFormat& format : {formats::index8, formats::rgb565, formats::rgb888}) {
            const Export built = buildExport(sprite, {.type = PictureType::Bmp, .format = format}).value();
            const std::vector<Rgba> written = coloursOf(built.sheets[0].pixels.view());
            QCOMPARE(written[0], magenta);
            QCOMPARE(std::ranges::count(written, magenta), 1);
            QVERIFY(mentions(built.notes, "moved by one step") && mentions(built.notes, "cannot hold: 1."));
        }
    }

    void teamNamesGiveSafeDistinctFileNames()
    {
        const SpritePtr sprite = edited(spriteOf({"R"}), [](Draft& draft) {
            draft.teamSetup().teams = {Team::plain("../a", red), Team::plain("..\\A", red),
                                       Team::plain("орда\n", red)};
        });
        const std::vector<OutputFile> files =
            encodeExport(buildExport(sprite, {.kind = ExportKind::Teams}).value(), "out/u.png", {}).value();
        QCOMPARE(pathText(files[0].path), "out/u_.._a.png");
        QCOMPARE(pathText(files[1].path), "out/u_.._A_2.png");
        QCOMPARE(pathText(files[2].path), "out/u_орда_.png");
    }

    void aStripTooWideIsRefusedButASheetIsNot()
    {
        Draft draft(Sprite::blank({100, 1}, ColourMode::Rgba, "Art"));
        draft.timeline().frames.resize(700);
        QVERIFY_ERROR(buildExport(draft.snapshot(), {}), "700 in a row");
        QCOMPARE(buildExport(draft.snapshot(), {.columns = 300}).value().sheets[0].pixels.size(),
                 Size(30000, 3));
    }

    void teamPngsHoldTheSamePixelsWhetherIndexedOrNot()
    {
        int indexed = 0;
        QVERIFY(holds([&](Dice& dice) -> std::string {
            const SpritePtr sprite = randomSprite(dice);
            ExportSettings settings{
                .kind = ExportKind::Teams, .columns = dice.between(0, 3), .scale = dice.between(1, 2)};
            const auto files = buildExport(sprite, settings).and_then([&](const Export& built) {
                return encodeExport(built, "a.png", settings);
            });
            settings.format = formats::argb8888;
            const auto wanted = buildExport(sprite, settings);
            if (sprite->indexed() || !wanted)
                return {};
            for (std::size_t team = 0; team < wanted->sheets.size(); ++team) {
                const Picture read = decodePicture(files.value().at(team).bytes).value();
                indexed += read.view().palette ? 1 : 0;
                if (coloursOf(read.view()) != coloursOf(wanted->sheets[team].pixels.view()))
                    return "a team differs";
            }
            return {};
        }));
        QVERIFY(indexed > 0);
    }
};

TABARD_SUITE(SheetTest)

} // namespace tabard::test

#include "sheet_test.moc"
