#include "core/io/aseprite.h"
#include "core/io/open_file.h"
#include "core/io/png.h"
#include "core/io/png_chunks.h"
#include "core/io/raw_dump.h"
#include "core/io/sheet_export.h"
#include "core/io/sprite_file.h"
#include "core/io/sprite_finder.h"
#include "tests/support/scratch.h"
#include "tests/support/sprites.h"
#include "tests/support/suite.h"

#include <cstring>

namespace tabard::test {
namespace {

Bytes exported(const SpritePtr& sprite, const ExportSettings& settings)
{
    return encodeExport(buildExport(sprite, settings).value(), "out", settings).value().at(0).bytes;
}

SpritePtr reopened(const Bytes& file)
{
    const Opened opened = decodeFile(file).value();
    const auto* picture = std::get_if<PicturePtr>(&opened);
    return (picture ? importSheet({.art = {*picture, {}}}, {}).value() : std::get<Imported>(opened)).sprite;
}

/// Every frame, one after another, as ImageMagick sees it.
std::vector<Rgba> byMagick(const QString& file)
{
    const QByteArray bytes = outputOf("convert " + file + " -auto-orient -coalesce -depth 8 rgba:-");
    std::vector<Rgba> colours(bytes.size() / sizeof(Rgba));
    std::memcpy(static_cast<void*>(colours.data()), bytes.data(), bytes.size());
    return seen(colours);
}

std::vector<Rgba> framesOf(const Sprite& sprite, const PlayOrder& order)
{
    std::vector<Rgba> all;
    for (const int frame : order)
        std::ranges::copy(seenIn(sprite, frame), std::back_inserter(all));
    return all;
}

int worstDifference(const std::vector<Rgba>& a, const std::vector<Rgba>& b)
{
    int worst = a.size() == b.size() ? 0 : 256;
    for (std::size_t i = 0; i < std::min(a.size(), b.size()); ++i)
        worst = std::max({worst, std::abs(a[i].r - b[i].r), std::abs(a[i].g - b[i].g),
                          std::abs(a[i].b - b[i].b), std::abs(a[i].a - b[i].a)});
    return worst;
}

/// Compiles and runs a program that writes these arrays' bytes.
QByteArray compiled(const char* compiler, const QString& file, const QStringList& arrays,
                    const QString& check = "1")
{
    QString main = QString("#include <stdio.h>\n#include \"%1\"\nint main(void) {\n").arg(file);
    for (const QString& array : arrays)
        main += QString("fwrite(%1, 1, sizeof %1, stdout);\n").arg(array);
    put("main.c", (main + "return !(" + check + ");\n}\n").toStdString());
    outputOf(QString("%1 -Wall -Werror -Wno-unused -I. main.c -o main").arg(compiler));
    return outputOf("./main").toHex(' ').toUpper();
}

} // namespace

class ExportTest : public QObject {
    Q_OBJECT
private slots:
    void asepriteFilesOpenAsTheyWereWritten()
    {
        QVERIFY(holds([](Dice& dice) -> std::string {
            const SpritePtr sprite = randomSprite(dice);
            const SpritePtr read = decodeAseprite(encodeAseprite(*sprite)).value().sprite;
            const PlayOrder order = sprite->timeline->playOrder(nullptr);
            if (read->timeline->tags != sprite->timeline->tags ||
                read->timeline->frames.back().markers != sprite->timeline->frames.back().markers)
                return "other tags or markers";
            const bool warned = std::ranges::any_of(lossesInAseprite(*sprite), [](const Message& note) {
                return note.text().starts_with("Aseprite blends");
            });
            return warned || framesOf(*read, order) == framesOf(*sprite, order) ? "" : "other pixels";
        }));
    }

    void anApngOpensWithEveryFrameAndItsTicks()
    {
        QVERIFY(holds([](Dice& dice) -> std::string {
            const SpritePtr sprite = randomSprite(dice);
            const SpritePtr read = reopened(exported(sprite, {.type = PictureType::Apng}));
            const PlayOrder order = sprite->timeline->playOrder(nullptr);
            if (order.size() > 1 &&
                read->timeline->frames[0].duration != sprite->timeline->frames[order[0]].duration)
                return "another duration";
            return framesOf(*read, read->timeline->playOrder(nullptr)) == framesOf(*sprite, order)
                       ? ""
                       : "other pixels";
        }));
    }

    void anApngsPatchesBlendAndAreDisposedOf()
    {
        Bytes file = pngSignature();
        const auto add = [&](int x, const Surface& patch, std::uint8_t disposal, std::uint8_t blends) {
            const Bytes png = encodePng(patch.view());
            const std::vector<PngChunk> chunks = pngChunks(png);
            const bool first = file == pngSignature();
            if (first) {
                appendChunk(file, "IHDR", chunks[0].data);
                appendChunk(file, "acTL", Bytes{0, 0, 0, 4, 0, 0, 0, 0});
            }
            Bytes control;
            for (const int word : {0, patch.size().width, 1, x, 0, 3 << 16})
                appendBigEndian(control, word);
            control.insert(control.end(), {disposal, blends});
            appendChunk(file, "fcTL", control);
            Bytes data(chunks[1].data.size() + (first ? 0 : 4));
            std::ranges::copy_backward(chunks[1].data, data.end());
            appendChunk(file, first ? "IDAT" : "fdAT", data);
        };
        const Surface half = pictureOf({2, 1}, [](Point p) { return p.x == 0 ? blue : Rgba{}; });
        add(0, pictureOf({3, 1}, [](Point) { return red; }), 0, 0);
        add(1, half, 2, 1);
        add(0, pictureOf({1, 1}, [](Point) { return green; }), 1, 0);
        add(1, half, 0, 0);
        QVERIFY_ERROR(decodeFile(file), "cut short");
        appendChunk(file, "IEND", {});
        const SpritePtr read = reopened(file);
        QCOMPARE(lettersOf(*read, 0) + lettersOf(*read, 1) + lettersOf(*read, 2) + lettersOf(*read, 3),
                 "rrrrbrgrr.b.");
        QCOMPARE(read->timeline->frames[1].duration.count, 30);
    }

    void tgaAndPcxKeepIndicesAndColours()
    {
        QVERIFY(holds([](Dice& dice) -> std::string {
            const PictureType type = dice.oneIn(2) ? PictureType::Tga : PictureType::Pcx;
            const Export built = buildExport(randomSprite(dice), {.type = type}).value();
            const Surface& sheet = built.sheets[0].pixels;
            const Picture read = decodePicture(encodePicture(sheet, type)).value();
            if (sheet.palette())
                return read.palette() && std::ranges::equal(read.bytes(), sheet.bytes()) ? ""
                                                                                         : "other indices";
            return coloursOf(read.view()) == coloursOf(sheet.view()) ||
                           std::ranges::max(coloursOf(sheet.view()), {}, &Rgba::a).a == 0
                       ? ""
                       : "other colours";
        }));
    }

    void damagedFilesGiveAnErrorOrSomethingUsable()
    {
        using enum PictureType;
        QVERIFY(holds([](Dice& dice) -> std::string {
            Bytes file = exported(walker(3), {.type = dice.pick(std::array{Tga, Pcx, Apng, Gif, Aseprite}),
                                              .format = dice.oneIn(2) ? formats::index8 : formats::rgb888});
            if (decodeFile(ByteSpan(file).first(dice.between(1, 60))))
                return "the start of a file was taken for a whole one";
            for (int changes = dice.between(1, 4); changes > 0; --changes)
                file[dice.between(0, static_cast<int>(file.size()) - 1)] = dice.byte();
            const auto opened = decodeFile(file);
            return opened || !opened.error().text().empty() ? "" : "an error with no cause";
        }));
    }

    void imageMagickReadsThePictures_data()
    {
        QTest::addColumn<QString>("options");
        for (const char* options :
             {"-o o.png", "--format index8 -o o.png", "-o o.tga", "-o o.gif", "-o o.dds", "-o o.bmp",
              "--background 102030 -o o.pcx", "--background 102030 --format index8 -o o.pcx",
              "--background 102030 --format index8 -o o.tga"})
            QTest::newRow(options) << options;
    }

    void imageMagickReadsThePictures()
    {
        QFETCH(QString, options);
        const Scratch folder;
        const SpritePtr sprite = walker(3);
        QVERIFY(saveSprite("u.tabard", *sprite));
        QVERIFY_CLI("convert u.tabard --columns 1 " + options);
        std::vector<Rgba> expected = framesOf(*sprite, {0, 1, 2});
        if (options.contains("background"))
            std::ranges::replace(expected, Rgba{}, Rgba::hex(0x102030));
        QCOMPARE(byMagick(options.section(' ', -1)), expected);
    }

    void whatImageMagickWritesIsRead()
    {
        const Scratch folder;
        const Surface picture =
            pictureOf({16, 8}, [](Point p) { return p.x < 8 ? Rgba::hex(0xC86432) : Rgba::grey(20); });
        QVERIFY(writePicture("in.png", picture));
        for (const QString format : {"psd", "tga", "pcx", "jpg"}) {
            outputOf("convert in.png -type TrueColor -quality 100 -sampling-factor 1x1 " + format +
                     ":out.bmp");
            QVERIFY2(worstDifference(seenIn(*spriteIn("out.bmp")), coloursOf(picture.view())) <=
                         (format == "jpg" ? 2 : 0),
                     qPrintable(format));
        }
    }

    void aGifLastsAsLongAsTheSprite()
    {
        const Scratch folder;
        for (const Duration each : {Duration{1, 30}, Duration{1, 60}, Duration{37}, Duration{5, 144}}) {
            const SpritePtr sprite =
                edited(walker(31), [&](Draft& draft) { draft.timeline().frames.assign(31, {each, {}}); });
            QVERIFY(writeFile("o.gif", exported(sprite, {.type = PictureType::Gif})));
            double total = 0;
            for (const QByteArray& delay : outputOf("identify -format %T, o.gif").chopped(1).split(',')) {
                QVERIFY(delay.toInt() >= 2);
                total += 10 * delay.toInt();
            }
            QVERIFY(std::abs(total - 31'000.0 * each.count / each.rate) <= 10);
        }
    }

    void nvdecompressReadsDds()
    {
        const Scratch folder;
        QVERIFY(writePicture("in.png", pictureOf({5, 3}, [](Point p) {
                                 return Rgba::hex(0xC86432 + 0x100810 * p.x + 0x2000 * p.y);
                             })));
        for (const QString format :
             {"rgb565", "rgb555", "bgr565", "rgb888", "xrgb8888", "xbgr8888", "argb8888"}) {
            QVERIFY_CLI("convert in.png -o o.dds --format " + format);
            QVERIFY_CLI("convert in.png -o o.png --format " + format);
            outputOf("nvdecompress o.dds");
            QVERIFY2(worstDifference(seenIn(*spriteIn("o.tga")), seenIn(*spriteIn("o.png"))) <= 1,
                     qPrintable(format));
        }
    }

    void arduinoArraysCompileWhateverTheName()
    {
        const Scratch folder;
        QVERIFY(saveSprite("u.tabard", *spriteOf({"r.b"})));
        QVERIFY_CLI("convert u.tabard --to adafruit -o unit.h");
        QCOMPARE(compiled("cc -std=c99", "unit.h", {"unit_frame0", "unit_mask0", "unit_milliseconds"},
                          "unit_WIDTH == 3"),
                 "00 F8 1F F8 1F 00 A0 64 00");
        QVERIFY_CLI("convert u.tabard --to tft_espi -o 1я*.h");
        QVERIFY(QFile::rename("1я*.h", "odd.h"));
        QCOMPARE(compiled("c++ -x c++", "odd.h", {"sprite_1d18f__frame0"}, "sprite_1d18f__KEY == 0xF81F"),
                 "F8 00 F8 1F 00 1F");
    }

    void lvglHasAColourPlaneAndAnAlphaPlane()
    {
        const Scratch folder;
        QVERIFY(writePicture("in.png", pictureOf({3, 1}, [](Point p) {
                                 return std::array{red, green.withAlpha(128), blue.withAlpha(0)}[p.x];
                             })));
        QVERIFY_CLI("convert in.png --pitch-align 4 -o o.bin");
        const QByteArray planes = "00 F8 E0 07 1F 00 00 00 FF 80 00 00";
        const Bytes file = bytesOf("o.bin");
        QCOMPARE(
            QByteArray(reinterpret_cast<const char*>(file.data()), std::ssize(file)).toHex(' ').toUpper(),
            "19 14 00 00 03 00 01 00 08 00 00 00 " + planes);

        QVERIFY_CLI("convert in.png --pitch-align 4 -o o.c");
        put("lvgl/lvgl.h",
            "#include <stdint.h>\nenum { LV_IMAGE_HEADER_MAGIC = 0x19, LV_COLOR_FORMAT_RGB565A8 = 0x14 };\n"
            "typedef struct { struct { int magic, cf, flags, w, h, stride; } header; uint32_t data_size; "
            "const uint8_t* data; } lv_image_dsc_t;\n");
        QCOMPARE(compiled("cc -std=c99", "o.c", {"o_data"},
                          "o_image.header.stride == 8 && o_image.data_size == 12"),
                 planes);
    }

    void gbaTilesHaveTheLeftPixelInTheLowNibble()
    {
        const Scratch folder;
        QVERIFY(saveSprite("u.tabard", *spriteOf({"rgbwk...", "........", "........", "........", "........",
                                                  "........", "........", "........"},
                                                 ColourMode::Indexed)));
        QVERIFY_CLI("convert u.tabard --to gba -o u.h");
        const QByteArray bytes =
            compiled("cc -std=c99", "u.h", {"uTiles", "uPal"}, "uTilesLen == 32 && uPalLen == 32");
        QVERIFY2(bytes.startsWith("21 43 05 00 00") && bytes.mid(3 * 34).startsWith("1F 00 E0 03 00 7C"),
                 bytes);
        QVERIFY(saveSprite("u.tabard", *walker(1)));
        QVERIFY(cli("convert u.tabard --to gba -o u.h").err.contains("these are 12x12"));
    }

    void aRawDumpIsReadAsItWasWritten()
    {
        QVERIFY(holds([](Dice& dice) -> std::string {
            const SpritePtr sprite = randomSprite(dice);
            const ExportSettings settings{.type = PictureType::Raw,
                                          .format = dice.pick(std::span(displayFormats).subspan(1)).format,
                                          .rows = {dice.between(1, 12), dice.between(0, 5)},
                                          .bigEndian = dice.oneIn(2)};
            const Export built = buildExport(sprite, settings).value();
            const Surface& sheet = built.sheets[0].pixels;
            const Picture read = decodeRaw(exported(sprite, settings), {{sheet.size().width, 0},
                                                                        sheet.format(),
                                                                        static_cast<int>(sheet.pitch()),
                                                                        0,
                                                                        settings.bigEndian})
                                     .value();
            return coloursOf(read.view()) == coloursOf(sheet.view()) ? "" : "other colours";
        }));
    }

    void theSpritesOfAnIrregularSheetAreFoundInReadingOrder()
    {
        const Scratch folder;
        QVERIFY(writePicture("in.png", pictureOf({60, 40}, [](Point p) {
                                 return Rect{2, 3, 9, 12}.contains(p)     ? red
                                        : Rect{30, 1, 12, 10}.contains(p) ? green
                                        : Rect{17, 24, 8, 9}.contains(p)  ? blue
                                                                          : magenta;
                             })));
        QVERIFY_CLI("convert in.png --find-sprites --key FF00FF -o o.tabard");
        const SpritePtr sprite = spriteIn("o.tabard");
        QCOMPARE(sprite->frameCount(), 3);
        QCOMPARE(std::ranges::count(seenIn(*sprite, 0), red), 9 * 12);
        QCOMPARE(std::ranges::count(seenIn(*sprite, 1), green), 12 * 10);
        QCOMPARE(std::ranges::count(seenIn(*sprite, 2), blue), 8 * 9);
    }
};

TABARD_SUITE(ExportTest)

} // namespace tabard::test

#include "export_test.moc"
