#include "tests/support/scratch.h"
#include "tests/support/sprites.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace tabard::test {
namespace {

/// Three frames of 2x1: red, blue and grey, each beside a green pixel.
void writeStrip(const Path& name)
{
    const std::array colours{red, green, blue, green, Rgba::grey(200), green};
    QVERIFY(writePicture(name, pictureOf({6, 1}, [&](Point p) { return colours[p.x]; })));
}

std::vector<Rgba> coloursIn(const Path& file)
{
    return coloursOf(readPicture(file).value().view());
}

} // namespace

class CommandLineTest : public QObject {
    Q_OBJECT
private slots:
    void importsEditsAndDescribes()
    {
        const Scratch folder;
        writeStrip("ЛЕНТА.BMP");
        QVERIFY_CLI(
            "convert ЛЕНТА.BMP --frames 3 --key lime --mask-colour C8C8C8 --mask-colour FF0000 --rule clan "
            "--remove-team green --rename-team red=a\"b --set-team орда=#00FFFF --duration 40 -o "
            "unit.TABARD");
        const QJsonObject info =
            QJsonDocument::fromJson(cli("info unit.TABARD --json").out.toUtf8()).object();
        QCOMPARE(info["width"], 2);
        QCOMPARE(info["frames"], 3);
        QCOMPARE(info["durations"], QJsonArray({40, 40, 40}));
        QCOMPARE(info["timing"].toArray()[0], QJsonObject({{"ticks", 40}, {"rate", 1000}}));
        QCOMPARE(info["masked"], 2);
        QCOMPARE(info["teams"][0]["name"], "a\"b");
        QCOMPARE(info["teams"][5]["name"], "орда");
        QVERIFY(cli("info unit.TABARD").out.contains("rule       clan\n"));
    }

    void choosesATeamByNameNumberOrColour()
    {
        const Scratch folder;
        writeStrip("s.png");
        QVERIFY_CLI("convert s.png --frames 3 --key 00FF00 --mask-colour C8C8C8 --rule clan -o u.tabard");
        for (const char* team : {"yellow", "YELLOW", "3", "#FFFF00"}) {
            QVERIFY_CLI(QString("render u.tabard --time 250 -o o.png --team ") + team);
            QVERIFY((coloursIn("o.png") == std::vector{Rgba::hex(0xC8C800), Rgba{}}));
        }
        QVERIFY_CLI("render u.tabard --frame 2 --team 000000 -o o.png");
        QCOMPARE(coloursIn("o.png")[0], Rgba::grey(0));
        QVERIFY_CLI("render u.tabard --frame 2 --team red --format rgb565 --background 0000FF --scale 2 "
                    "--pitch-align 12 --pitch-pad 1 -o o.raw");
        const Bytes row{0, 0xC8, 0, 0xC8, 0x1F, 0, 0x1F, 0, 0, 0, 0, 0, 0};
        QCOMPARE(bytesOf("o.raw").size(), 2 * row.size());
        QVERIFY(std::ranges::equal(ByteSpan(bytesOf("o.raw")).last(row.size()), row));
    }

    void severalPicturesBecomeFrames()
    {
        const Scratch folder;
        QVERIFY(writePicture("a.png", pictureOf({1, 1}, [](Point) { return red; })));
        QVERIFY(writePicture("b.bmp", pictureOf({1, 1}, [](Point) { return blue; })));
        QVERIFY_CLI("convert a.png b.bmp a.png -o strip.png");
        QVERIFY((coloursIn("strip.png") == std::vector{red, blue, red}));
    }

    void listsTheFilesThatItNamed()
    {
        const Scratch folder;
        writeStrip("s.png");
        QCOMPARE(cli("convert s.png --mask-colour FF0000 --to clan -o u.bmp").out, "u.bmp\nu_mask.bmp\n");
        QCOMPARE(
            cli("convert s.png --clear-teams --set-team a=red --set-team b=blue --to teams -o u.png").out,
            "u_a.png\nu_b.png\n");
    }

    void failsWithOneLineAndNoChange_data()
    {
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("message");
        const auto add = [](const char* line, int status, const char* message) {
            QTest::newRow(line) << status << QString(message);
        };
        add("render gone.png -o o.png", 1, "gone.png: cannot be read: there is no such file");
        add("render text.png -o o.png", 1, "text.png: it is not a Tabard or Aseprite file");
        add("render . -o o.png", 1, "it is a folder");
        add("render s.png --frames 4 -o o.png", 1, "s.png: its width of 6 does not divide");
        add("render s.png --cell 9x9 -o o.png", 1, "s.png: no whole cell");
        add("render s.png --frame 1 -o o.png", 1, "s.png: there is no frame 1");
        add("render s.png --team pink -o o.png", 1, "no team “pink” among [red, blue");
        add("render s.png --tag walk -o o.png", 1, "no tag “walk”");
        add("render s.png --scale 65535 -o o.png", 1, "limit");
        add("render s.png --mask-colour 123456 -o o.png", 1, "no pixel has the colour #123456");
        add("render s.png -o o.jpg", 1, "o.jpg: a picture's name must end");
        add("render s.png -o ./s.png", 1, "it is an input");
        add("convert s_mask.png --to clan -o s.png s.png", 1, "it is an input");
        add("convert s.png -o gone/o.tabard", 1, "gone/o.tabard: cannot be written");
        add("render s.png --format rgb444 -o o.png", 2, "rgb555|bgr555");
        add("render s.png --frames 0 -o o.png", 2, "--frames");
        add("render s.png --from widelands -o o.png", 1, "s.png: its mask, s_pc.png, is missing");
        add("render s.png --from stratagus -o o.png", 1, "no palette");
        add("render s.png --mask s.png -o o.png", 2, "--mask");
        add("convert s.png --to wesnoth -o o.bmp", 1, "PNG");
        add("convert s.png --to wesnoth --format rgb565 -o o.png", 2, "--format");
        add("render s.png s.png -o o.png", 2, "s.png");
        add("render s.png", 2, "--output");
        add("convert s.png --team red -o o.tabard", 2, "--team is for pictures");
        add("paint s.png", 2, "paint");
        add(" ", 2, "give a verb");
    }

    void failsWithOneLineAndNoChange()
    {
        QFETCH(int, status);
        QFETCH(QString, message);
        const Scratch folder;
        writeStrip("s.png");
        writeStrip("s_mask.png");
        QVERIFY(writeFile("text.png", bytesOfText("hello")));
        const Bytes before = bytesOf("s.png");

        const CliRun run = cli(QTest::currentDataTag());
        QVERIFY2(run.err.contains(message), qPrintable(run.err));
        QCOMPARE(run.status, status);
        QCOMPARE(run.err.count('\n'), 1);
        QCOMPARE(folder.files().size(), 3);
        QVERIFY(bytesOf("s.png") == before);
    }

    void helpAndVersionSucceed()
    {
        QVERIFY(cli("render --help").out.contains("--pitch-align"));
        QVERIFY(cli("--version").out.contains("Vector instructions"));
        QCOMPARE(cli("--help").status, 0);
    }
};

TABARD_SUITE(CommandLineTest)

} // namespace tabard::test

#include "command_line_test.moc"
