#include "core/io/sprite_file.h"
#include "tests/support/artist.h"
#include "widgets/controls/picture_view.h"

#include <QSpinBox>
#include <QStandardPaths>

#include <QComboBox>
#include <future>

namespace tabard::test {
namespace {

void open(Artist& artist, const Path& file)
{
    artist.keys("Ctrl+O");
    artist.chooseFile(file);
}

std::string lettersIn(const Path& file)
{
    return lettersOf(*decodeSprite(bytesOf(file)).value());
}

} // namespace

class FilesTest : public QObject {
    Q_OBJECT
private slots:
    void theSlicingFieldsFollowEachOther()
    {
        const Scratch folder;
        QVERIFY(writePicture("sheet.png", pictureOf({14, 3}, [](Point p) {
                                 return p.x % 4 == 2 ? red : p.y == 0 ? blue : green;
                             })));
        Artist artist;
        open(artist, folder / "sheet.png");
        artist.enter("import.offsetX", "2");
        artist.enter("import.spacingX", "2");
        artist.enter("import.cellWidth", "2");
        QCOMPARE(artist.find<QSpinBox>("import.columns")->value(), 3);
        artist.enter("import.rows", "3");
        QCOMPARE(artist.find<QSpinBox>("import.cellHeight")->value(), 1);

        auto* view = artist.find<PictureView>("import.view");
        artist.clickAt(view, view->viewport().rectOf({0, 0, 1, 1}).center() / view->devicePixelRatioF());
        QCOMPARE(qAlpha(view->picture().pixel(0, 0)), 0);
        QCOMPARE(artist.textOf("import.summary").trimmed(), "9 frames of 2×1, RGBA.");
        artist.click("dialog.confirm");
        QCOMPARE(artist.letters(0) + artist.letters(8), "r.rg");
    }

    void aMaskBesideThePictureIsOfferedAndChecked()
    {
        const Scratch folder;
        QVERIFY(writePicture("u.png", pictureOf({2, 1}, [](Point p) { return p.x == 0 ? red : Rgba{}; })));
        QVERIFY(writePicture("u_mask.png", pictureOf({3, 1}, [](Point) { return red; })));
        QVERIFY(writePicture("right.png",
                             pictureOf({2, 1}, [](Point p) { return Rgba::grey(p.x == 0 ? 255 : 0); })));
        Artist artist;
        open(artist, folder / "u.png");
        QCOMPARE(artist.textOf("dialog.problem"), "u_mask.png: the mask is 3x1, but the sprite is 2x1");
        QVERIFY(!artist.find("dialog.confirm")->isEnabled());
        artist.click("import.mask");
        artist.chooseFile(folder / "right.png");
        artist.click("dialog.confirm");
        QCOMPARE(artist.letters(), "W.");
        QVERIFY(artist.sprite()->teamSetup->rule == Rule::Clan);
    }

    void aBadFileIsNamedWithItsCause()
    {
        const Scratch folder;
        QVERIFY(writeFile("cut.bmp", bytesOfText("BM123")));
        Artist artist;
        open(artist, folder / "cut.bmp");
        QVERIFY(artist.message().endsWith("cut.bmp: the file is cut short"));
        artist.answer("OK");
        QVERIFY(!artist.sprite());
    }

    void aNewSpriteIsSavedAndListedOnTheStartPage()
    {
        const Scratch folder;
        Artist artist;
        artist.click("file.new");
        artist.enter("new.width", "2");
        artist.enter("new.height", "1");
        artist.choose("new.mode", "Indexed: a palette of up to 256");
        artist.click("dialog.confirm");
        artist.dab({1, 0});
        artist.keys("Ctrl+W");
        artist.answer("Save");
        artist.chooseFile(folder / "новый.png");
        QCOMPARE(folder.files(), QStringList{"новый.png.tabard"});
        QVERIFY(!artist.sprite());
        artist.click("start.recent");
        QVERIFY(artist.sprite()->indexed() && !artist.sprite()->texelAt({}, {1, 0}).clear());
    }

    void cancellingAQuitKeepsEachTabWithItsOwnFile()
    {
        const Scratch folder;
        QVERIFY(saveSprite("a.tabard", *spriteOf({"r."})) && saveSprite("b.tabard", *spriteOf({"b."})));
        Artist artist;
        for (const char* name : {"a.tabard", "b.tabard"}) {
            open(artist, folder / name);
            artist.dab({1, 0});
        }
        artist.keys("Ctrl+Q");
        artist.answer("Don't Save");
        artist.answer("Cancel");
        QVERIFY(artist.window().isVisible());
        QCOMPARE(artist.workspace().documents().size(), 2U);

        artist.keys("Ctrl+S");
        QCOMPARE(lettersIn("a.tabard") + lettersIn("b.tabard"), "r.bk");
        artist.keys("Ctrl+Q");
        artist.answer("Save");
        QCOMPARE(lettersIn("a.tabard"), "rk");
        QTRY_VERIFY(!artist.window().isVisible());
    }

    void savingWaitsForAnEditInProgress()
    {
        const Scratch folder;
        QVERIFY(saveSprite("a.tabard", *spriteOf({"r"})));
        Artist artist;
        open(artist, folder / "a.tabard");
        std::promise<void> gate;
        artist.workspace().edit(Message::tr("Fill"), [open = gate.get_future().share()](Draft& draft) {
            open.wait();
            fillSelection(draft, {}, {});
        });
        QTest::keySequence(artist.find("canvas"), QKeySequence("Ctrl+S"));
        gate.set_value();
        artist.settle();
        QCOMPARE(lettersIn("a.tabard"), "k");
    }

    void unsavedWorkIsRecoveredOnceItsRunIsGone()
    {
        const QDir root(QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/recovery");
        {
            Artist first(spriteOf({"R."}));
            first.workspace().active()->folder = "art";
            first.dab({1, 0});
            first.window().recovery().flush();
            first.settle();
            Artist second;
            second.window().recovery().recover();
            second.settle();
            QVERIFY(!second.sprite());
            // What a crash leaves: the copies, and no lock that is held.
            for (const QString& run : root.entryList(QDir::Dirs | QDir::NoDotAndDotDot))
                std::filesystem::copy(root.filePath(run).toStdString(),
                                      root.filePath("crashed").toStdString());
        }
        {
            // Quitting before the work is shown must keep it for the next run.
            Artist hasty;
            hasty.window().recovery().recover();
        }
        Artist artist;
        artist.window().recovery().recover();
        artist.settle();
        QVERIFY(artist.workspace().active() && artist.workspace().active()->folder == "art");
        QCOMPARE(artist.letters(), "Rk");
        QCOMPARE(artist.workspace().active()->name, "unit");
        QVERIFY(artist.workspace().active()->modified() && !root.exists("crashed"));
    }

    void aFailedSaveKeepsTheDocumentOpenAndChanged()
    {
        const Scratch folder;
        QVERIFY(QDir().mkdir("gone") && saveSprite("gone/a.tabard", *spriteOf({"r"})));
        Artist artist;
        open(artist, folder / "gone/a.tabard");
        artist.dab({});
        QVERIFY(QDir("gone").removeRecursively());
        artist.keys("Ctrl+W");
        artist.answer("Save");
        QVERIFY(artist.message().contains("a.tabard: cannot be written"));
        artist.answer("OK");
        QVERIFY(artist.workspace().active()->modified());
    }

    void exportAsksBeforeReplacingWhatItDidNotWrite()
    {
        const Scratch folder;
        QVERIFY(writeFile("out_mask.png", {1}));
        Artist artist(spriteOf({"R"}));
        artist.keys("Ctrl+E");
        artist.choose("export.kind", "Sprite and grey mask");
        artist.enter("export.path", QDir::current().filePath("out"));
        artist.click("dialog.confirm");
        QVERIFY(artist.message().endsWith("out_mask.png"));
        artist.answer("Cancel");
        QCOMPARE(folder.files(), QStringList{"out_mask.png"});
        artist.click("dialog.confirm");
        artist.answer("Replace");
        QVERIFY(readPicture("out_mask.png"));

        artist.keys("Ctrl+E");
        artist.click("dialog.confirm");
        QVERIFY(artist.front() == &artist.window());

        artist.dab({});
        artist.keys("Ctrl+Shift+X");
        QCOMPARE(readPicture("out.png").value().view().colourAt({}), Rgba::grey(0));
    }

    void everyFileTypeOfTheDialogGivesTheCommandLinesBytes()
    {
        const Scratch folder;
        const SpritePtr sprite = spriteOf(
            {"rgb.....", "........", "........", "........", "........", "........", "........", "RRR....."});
        QVERIFY(saveSprite("unit.tabard", *sprite) && QDir().mkdir("cli"));
        Artist artist(sprite);
        const QStringList lines{"a.png",
                                "b.bmp --format rgb565",
                                "c.tga --format rgb565",
                                "d.pcx --format rgb565",
                                "e.dds --format rgb565",
                                "f.raw --format rgb565",
                                "g.gif",
                                "h.apng",
                                "i.aseprite",
                                "j.h --to adafruit",
                                "k.h --to tft_espi",
                                "l.bin",
                                "m.c",
                                "n.h --to gba"};
        for (int type = 0; type < lines.size(); ++type) {
            const QString name = lines[type].section(' ', 0, 0);
            artist.keys("Ctrl+E");
            artist.choose("export.kind", "One strip");
            artist.choose("export.type", artist.find<QComboBox>("export.type")->itemText(type));
            artist.enter("export.path", QDir::current().filePath(name));
            artist.click("dialog.confirm");
            QVERIFY_CLI("convert unit.tabard -o cli/" + lines[type]);
            QVERIFY2(bytesOf(name.toStdString()) == bytesOf("cli/" + name.toStdString()), qPrintable(name));
        }
    }

    void theDialogPacksAnAtlas()
    {
        const Scratch folder;
        Artist artist(walker(3, false));
        artist.keys("Ctrl+E");
        artist.choose("export.layout", "Atlas for Godot 4");
        artist.click("export.merge");
        artist.enter("export.path", QDir::current().filePath("o.png"));
        artist.click("dialog.confirm");
        QCOMPARE(folder.files(), (QStringList{"o.png", "o.tres"}));
        QCOMPARE(readPicture("o.png").value().size(), Size(6, 29));
    }

    void numberedPicturesBecomeOneAnimation()
    {
        const Scratch folder;
        QVERIFY(writePicture("w10.png", pictureOf({1, 1}, [](Point) { return blue; })) &&
                writePicture("w9.png", pictureOf({1, 1}, [](Point) { return red; })));
        Artist artist;
        artist.window().files().open({folder / "w10.png", folder / "w9.png"});
        artist.settle();
        artist.answer("One Animation");
        QCOMPARE(artist.letters(0) + artist.letters(1), "rb");
    }

    void aRawDumpIsOpenedWithItsPitch()
    {
        const Scratch folder;
        QVERIFY(writeFile("dump", {0xF8, 0x00, 9, 9, 0x00, 0x1F, 9, 9}));
        Artist artist(spriteOf({"k"}));
        artist.run("Open Raw Pixels");
        artist.chooseFile(folder / "dump");
        artist.enter("raw.width", "1");
        artist.enter("raw.pitch", "4");
        artist.click("raw.bigEndian");
        artist.click("dialog.confirm");
        artist.click("import.keyed");
        artist.click("dialog.confirm");
        QCOMPARE(artist.letters(), "r/b");
    }

    void anIrregularSheetsSpritesAreFound()
    {
        const Scratch folder;
        QVERIFY(writePicture("s.png", pictureOf({50, 30}, [](Point p) {
                                 return Rect{2, 3, 9, 12}.contains(p) || Rect{30, 9, 12, 10}.contains(p)
                                            ? red
                                            : Rgba{};
                             })));
        Artist artist;
        open(artist, folder / "s.png");
        artist.click("import.find");
        artist.click("dialog.confirm");
        QCOMPARE(artist.sprite()->frameCount(), 2);
    }
};

TABARD_SUITE(FilesTest)

} // namespace tabard::test

#include "files_test.moc"
