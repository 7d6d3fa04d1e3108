#include "core/io/palette_file.h"
#include "core/io/sprite_file.h"
#include "tests/support/scratch.h"
#include "tests/support/sprites.h"
#include "tests/support/suite.h"

namespace tabard::test {
namespace {

using namespace std::string_view_literals;

constexpr std::string_view riff = "RIFF\x18\0\0\0PAL data\x0C\0\0\0\0\x03\x02\0\xFF\0\0\0\x0A\xBC\x03\0"sv;

Palette twoColours()
{
    return Palette(std::array{red, Rgba::hex(0x0ABC03)});
}

Result<Palette> paletteIn(const Bytes& bytes, const Path& name = "palette")
{
    return writeFile(name, bytes).and_then([&] { return readPalette(name); });
}

} // namespace

class PaletteFileTest : public QObject {
    Q_OBJECT

private slots:
    void textReadsTheSameHoweverItIsSpelt()
    {
        const Scratch folder;
        for (const QByteArray text :
             {"GIMP Palette\nName: two\nColumns: 2\n# 1 2 3\n255   0   0 red\n 10\t188\t3\n",
              "JASC-PAL\n0100\n2\n255 0 0\n10 188 3\n", "FF0000\n0ABC03\n", "#ff0000\n0abc03"})
            for (const char* start : {"", "\xEF\xBB\xBF", "\n"})
                for (const char* end : {"\n", "\r", "\r\n", " \r\n\r\n"})
                    QVERIFY(
                        paletteIn(bytesOfText((start + QByteArray(text).replace("\n", end)).toStdString())) ==
                        twoColours());
    }

    void binaryPalettesAreKnownByContent()
    {
        const Scratch folder;
        QVERIFY(paletteIn(bytesOfText(riff)) == twoColours());
        Bytes table(768);
        table[3] = 63;
        QCOMPARE(paletteIn(table).value()[1], red);
        QCOMPARE(paletteIn(table, "dark.act").value()[1], Rgba::hex(0x3F0000));
        table[0] = 'B';
        table[1] = 'M';
        QCOMPARE(paletteIn(table).value()[0], Rgba::hex(0x424D00));
        QCOMPARE(paletteIn(table).value().size(), 256);
    }

    void whatIsWrittenReadsBack()
    {
        const Scratch folder;
        for (const char* name : {"a.gpl", "a.PAL", "a.act", "a.hex"}) {
            QVERIFY(isPaletteName(name) && writePalette(name, twoColours()));
            QVERIFY(readPalette(name) == twoColours());
        }
        QCOMPARE(bytesOf("a.hex"), bytesOfText("ff0000\n0abc03\n"));
        QCOMPARE(bytesOf("a.PAL"), bytesOfText("JASC-PAL\r\n0100\r\n2\r\n255 0 0\r\n10 188 3\r\n"));
        QVERIFY(!isPaletteName("a.png"));
        QVERIFY_ERROR(writePalette("a.png", twoColours()), "must end in");
        QVERIFY_ERROR(writePalette("a.hex", {}), "no colours");
    }

    void picturesAndSpritesGiveTheirPalettes()
    {
        const Scratch folder;
        Surface picture({1, 1}, formats::index8);
        picture.setPalette(twoColours());
        QVERIFY(writePicture("a.png", picture) && readPalette("a.png") == twoColours());
        const SpritePtr sprite = spriteOf({"rg"}, ColourMode::Indexed);
        QVERIFY(saveSprite("a.tabard", *sprite) && readPalette("a.tabard") == *sprite->palette);

        QVERIFY(writePicture("rgb.png", pictureOf({1, 1}, [](Point) { return blue; })));
        QVERIFY_ERROR(readPalette("rgb.png"), "rgb.png: it has no palette");
        QVERIFY_CLI("convert rgb.png -o rgb.hex");
        QCOMPARE(bytesOf("rgb.hex"), bytesOfText("0000ff\n"));
        QVERIFY_CLI("convert a.png -o a.gpl");
        QVERIFY_CLI("convert a.gpl -o a.act");
        QVERIFY(readPalette("a.act") == twoColours());
        QCOMPARE(cli("convert a.gpl -o a.gpl").status, 1);
        QCOMPARE(cli("convert a.png --scale 2 -o a.hex").status, 2);
    }

    void faultsAreNamed()
    {
        const Scratch folder;
        QVERIFY_ERROR(paletteIn(bytesOfText("GIMP Palette\n\n1 2 256\n")), "line 3 is not a colour");
        QVERIFY_ERROR(paletteIn(bytesOfText("ff0000\nyellow\n")), "line 2 is not a colour");
        QVERIFY_ERROR(paletteIn(bytesOfText("JASC-PAL\n0100\n2000000000\n1 2 3\n")), "cut short");
        QVERIFY_ERROR(paletteIn(bytesOfText(QByteArray("ff0000\n").repeated(257).toStdString())),
                      "limit of 256");
        QVERIFY_ERROR(paletteIn(bytesOfText("hello")), "it is not a palette");
    }

    /// A format with no count cannot tell a cut between lines, so those files have one colour.
    void aFileCutAnywhereIsAnError()
    {
        const Scratch folder;
        for (const std::string_view file :
             {riff, "JASC-PAL\n0100\n2\n255 0 0\n10 188 3"sv, "GIMP Palette\n10 188 3"sv, "0abc03"sv})
            for (std::size_t length = 0; length < file.size(); ++length)
                QVERIFY(!paletteIn(bytesOfText(file.substr(0, length))));
        for (const int length : {3, 767, 769, 771})
            QVERIFY(!paletteIn(Bytes(length, 9)));
    }
};

TABARD_SUITE(PaletteFileTest)

} // namespace tabard::test

#include "palette_file_test.moc"
