#include "core/io/sprite_file.h"
#include "core/surface/convert.h"
#include "tests/support/artist.h"
#include "widgets/controls/picture_view.h"
#include "widgets/teams/team_grid.h"

#include <QCheckBox>
#include <QSpinBox>

namespace tabard::test {
namespace {

constexpr Rgba cloth = Rgba::hex(0x3060C0);
constexpr Rgba fold = Rgba::hex(0x203880);
constexpr Rgba skin = Rgba::hex(0xE0B090);
constexpr Rgba gold = Rgba::hex(0xFFD040);

/// Four 16x16 frames of a figure that bobs, on green. `finished` adds what the test paints in frame 0.
Surface strip(bool indexed, bool finished)
{
    Surface colours = pictureOf({64, 16}, [&](Point p) {
        const Point at{p.x % 16, p.y - p.x / 16 % 2};
        if (finished && p.x < 16 && Rect{5, 9, 6, 1}.contains(at))
            return gold;
        if (!Rect{4, 2, 8, 12}.contains(at) || (finished && p == Point{4, 2}))
            return green;
        return at.y < 6 ? skin : at.x < 9 ? cloth : fold;
    });
    if (!indexed)
        return converted(colours.view(), formats::rgb888);
    Surface picture(colours.size(), formats::index8);
    picture.setPalette(Palette(std::array{skin, fold, green, cloth, gold}));
    convert(picture.view(), colours.view());
    return picture;
}

} // namespace

class MainJobTest : public QObject {
    Q_OBJECT
private slots:
    void stripInAssetsOut_data()
    {
        QTest::addColumn<bool>("indexed");
        QTest::newRow("RGBA") << false;
        QTest::newRow("indexed") << true;
    }

    // The command line is given the finished picture and makes the same edits by its own options.
    void stripInAssetsOut()
    {
        QFETCH(bool, indexed);
        const Scratch folder;
        QVERIFY(writePicture("unit.bmp", strip(indexed, false)));
        QVERIFY(writePicture("finished.bmp", strip(indexed, true)));
        QVERIFY_CLI("convert finished.bmp --frames 4 --key 00FF00 --mask-colour 3060C0 --mask-colour 203880 "
                    "--set-team pirates=20C0A0 -o cli.tabard");
        Artist artist;

        // 1. Open and slice.
        artist.keys("Ctrl+O");
        artist.chooseFile(folder / "unit.bmp");
        QCOMPARE(artist.find<QSpinBox>("import.columns")->value(), 4);
        QVERIFY(artist.find<QCheckBox>("import.keyed")->isChecked());
        artist.click("dialog.confirm");
        QCOMPARE(artist.sprite()->frameCount(), 4);
        QCOMPARE(artist.sprite()->indexed(), indexed);

        // 2. Paint, mask, and undo a mistake.
        artist.enter("colour.hex", "FFD040");
        artist.drag({5, 9}, {10, 9});
        artist.keys("E");
        artist.dab({4, 2});
        artist.keys("K");
        artist.dab({5, 7});
        artist.dab({5, 3});
        artist.keys("Ctrl+Z");
        artist.dab({10, 7});

        // 3. Add a team, and see it.
        artist.click("team.add");
        artist.type("pirates");
        artist.keys("Return");
        artist.click("team.colour");
        artist.type("20C0A0");
        artist.keys("Return");
        const auto* teams = artist.find<TeamGrid>("teams.grid");
        QCOMPARE(teams->count(), 9);
        const QImage card = teams->picture(8);
        const std::span shown(reinterpret_cast<const QRgb*>(card.constBits()),
                              card.sizeInBytes() / sizeof(QRgb));
        QVERIFY(std::ranges::count(shown, 0xFF20C0A0U) > 0);

        // 4. Preview every format, and take screenshots.
        artist.click("preview.settings");
        artist.enter("display.alignment", "12");
        artist.enter("display.padding", "5");
        artist.keys("Escape");
        artist.enter("preview.resolution", "50x30");
        for (const NamedFormat& named : displayFormats) {
            const QString format = QString::fromUtf8(named.name);
            artist.choose("preview.format", format);
            artist.keys("F12");
            QVERIFY_CLI("render cli.tabard --team pirates --resolution 50x30 --background 4A6B52 -o shot.bmp "
                        "--format " +
                        format);
            QVERIFY2(bytesOf(("unit-" + format + "-001.bmp").toStdString()) == bytesOf("shot.bmp"),
                     qPrintable(format));
        }

        // 5. Save, reopen, and export.
        artist.keys("Ctrl+S");
        artist.chooseFile(folder / "unit");
        const SpritePtr saved = artist.sprite();
        artist.keys("Ctrl+W Ctrl+O");
        artist.chooseFile(folder / "unit.tabard");
        QVERIFY(artist.sprite() != saved && sameContent(*artist.sprite(), *saved));

        struct Choice {
            const char* kind;
            const char* team;
            const char* format;
            const char* name;
            const char* options;
        };
        QVERIFY(QDir().mkdir("window") && QDir().mkdir("cli"));
        for (const Choice& choice :
             {Choice{"One strip", "As drawn", "Full quality", "a.png", "--to strip"},
              Choice{"One strip", "pirates", "24-bit rgb888", "b.bmp", "--team pirates --format rgb888"},
              Choice{"One strip for each team", nullptr, "8-bit index8", "c.bmp",
                     "--to teams --format index8"},
              Choice{"One strip for each team", nullptr, "Full quality", "d.png", "--to teams"},
              Choice{"Sprite and grey mask", nullptr, "16-bit rgb565", "e.bmp",
                     "--to clan --format rgb565"}}) {
            artist.keys("Ctrl+E");
            artist.choose("export.kind", choice.kind);
            if (choice.team)
                artist.choose("export.team", choice.team);
            artist.choose("export.format", choice.format);
            artist.enter("export.path", QString("window/") + choice.name);
            artist.click("dialog.confirm");
            QVERIFY_CLI(QString("convert cli.tabard %1 -o cli/%2").arg(choice.options, choice.name));
        }
        const QStringList written = QDir("window").entryList(QDir::Files);
        QCOMPARE(written.size(), 22);
        QCOMPARE(written, QDir("cli").entryList(QDir::Files));
        for (const QString& name : written)
            QVERIFY2(bytesOf("window/" + name.toStdString()) == bytesOf("cli/" + name.toStdString()),
                     qPrintable(name));
    }
};

TABARD_SUITE(MainJobTest)

} // namespace tabard::test

#include "main_job_test.moc"
