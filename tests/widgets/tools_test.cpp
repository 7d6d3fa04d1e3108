#include "tests/support/artist.h"
#include "widgets/canvas/canvas.h"
#include "widgets/controls/swatch_grid.h"
#include "widgets/workspace/bridge.h"

#include <QClipboard>
#include <QPointingDevice>
#include <QTabletEvent>

namespace tabard::test {
namespace {

SpritePtr blank(int side)
{
    return std::make_shared<const Sprite>(Sprite::blank({side, side}, ColourMode::Rgba, "Art"));
}

std::ptrdiff_t countOf(const Artist& artist, char letter)
{
    return std::ranges::count(artist.letters(), letter);
}

void dragSwatches(Artist& artist, int from, int to)
{
    auto* grid = artist.find<SwatchGrid>("palette.swatches");
    artist.dragIn(grid, grid->rectOf(from).center(), grid->rectOf(to).center());
}

} // namespace

class ToolsTest : public QObject {
    Q_OBJECT
private slots:
    void eachShapeToolDraws_data()
    {
        QTest::addColumn<QString>("letters");
        QTest::newRow("L") << "k.../.k../..k./...k";
        QTest::newRow("U") << "kkkk/k..k/k..k/kkkk";
        QTest::newRow("Shift+U") << ".kk./k..k/k..k/.kk.";
        QTest::newRow("D") << "k.../.k../..k./...k";
        QTest::newRow("Shift+G") << "kk.k/k.k./.k../k...";
        QTest::newRow("Alt+H B") << "k..k/.kk./.kk./k..k";
    }

    void eachShapeToolDraws()
    {
        QFETCH(QString, letters);
        Artist artist(blank(4));
        artist.keys(QTest::currentDataTag());
        artist.drag({0, 0}, {3, 3});
        QCOMPARE(toQt(artist.letters()), letters);
        artist.keys("Ctrl+Z");
        QCOMPARE(countOf(artist, 'k'), 0);
    }

    void polygonSprayAndText()
    {
        Artist artist(blank(24));
        artist.keys("Shift+D");
        artist.click("tool.filled");
        for (const Point corner : {Point{0, 0}, {3, 0}, {3, 3}})
            artist.dab(corner);
        artist.keys("Return");
        QCOMPARE(countOf(artist, 'k'), 10);
        artist.keys("Ctrl+Z Shift+B");
        artist.drag({10, 10}, {12, 10});
        QVERIFY(countOf(artist, 'k') >= 2 && countOf(artist, 'k') <= 6);

        artist.keys("Ctrl+Z T");
        artist.dab({2, 3});
        artist.type("Hi");
        QVERIFY(countOf(artist, 'k') > 10);
        artist.keys("Return");
        QCOMPARE(artist.sprite()->selectedOrAll().bounds().origin(), Point(2, 3));
        QCOMPARE(countOf(artist, '?'), 0);
    }

    void aPenPaintsAsTheMouseDoesUntilItsPressureCounts()
    {
        Artist artist(blank(9));
        artist.keys("+ + + +");
        const auto touch = [&](double pressure) {
            const QPointF at = artist.onCanvas({4, 4});
            for (const QEvent::Type type : {QEvent::TabletPress, QEvent::TabletRelease}) {
                QTabletEvent event(type, QPointingDevice::primaryPointingDevice(), at, at, pressure, 0, 0, 0,
                                   0, 0, {}, Qt::LeftButton, {});
                QApplication::sendEvent(artist.find("canvas"), &event);
            }
            artist.settle();
            return artist.letters();
        };
        QCOMPARE(std::ranges::count(touch(0.2), 'k'), 1);
        artist.run("Pen Pressure");
        const std::string byPen = touch(0.2);
        artist.keys("Ctrl+Z");
        artist.dab({4, 4});
        QCOMPARE(artist.letters(), byPen);
    }

    void selectionsCombineMoveScaleAndTurn()
    {
        Artist artist(spriteOf({"Rg....", "bw....", "......", "......"}));
        artist.keys("W");
        artist.dab({0, 0});
        artist.dab({1, 1}, Qt::LeftButton, Qt::ShiftModifier);
        artist.keys("Right Right");
        QCOMPARE(artist.letters(), ".gR.../b..w../....../......");
        artist.keys("Left Left Ctrl+D M");
        artist.drag({0, 0}, {1, 1});
        artist.drag({0, 0}, {1, 0});
        QCOMPARE(artist.letters(), ".Rg.../.bw.../....../......");

        QWidget* canvas = artist.find("canvas");
        const auto corner = [&](Point p) {
            return (artist.onCanvas(p) + artist.onCanvas(p - Point{1, 1})) / 2;
        };
        artist.dragIn(canvas, corner({3, 2}), corner({5, 4}));
        QCOMPARE(artist.letters(), ".RRgg./.RRgg./.bbww./.bbww.");
        artist.dragIn(canvas, corner({5, 4}) + QPoint(7, 7), corner({1, 4}) + QPoint(-7, 7));
        QCOMPARE(artist.letters(), ".bbRR./.bbRR./.wwgg./.wwgg.");
        artist.keys("Shift+H Return");
        QCOMPARE(artist.letters(), ".RRbb./.RRbb./.ggww./.ggww.");
        QVERIFY(!artist.sprite()->selected());

        artist.run("Select the Team Mask");
        artist.keys("Ctrl+Shift+I Del Ctrl+D Q");
        artist.drag({1, 0}, {2, 1});
        artist.keys("F");
        QCOMPARE(artist.letters(), ".KR.../.RK.../....../......");
    }

    void theClipboardKeepsTheMaskHereAndAlphaElsewhere()
    {
        Artist artist(spriteOf({"R.g"}));
        artist.keys("Ctrl+A Ctrl+X");
        QCOMPARE(QApplication::clipboard()->image().pixel(1, 0), 0U);
        artist.workspace().add(std::make_shared<Document>(spriteOf({"bbb"}, ColourMode::Indexed), "other"));
        artist.keys("Ctrl+V");
        QCOMPARE(artist.letters(), "Rbg");

        QImage foreign(1, 1, QImage::Format_RGB32);
        foreign.fill(Qt::white);
        QApplication::clipboard()->setImage(foreign);
        artist.keys("Ctrl+V");
        QCOMPARE(artist.letters(), "Rwg");
    }

    void aSelectionBecomesABrush()
    {
        Artist artist(spriteOf({"Rg...."}));
        artist.keys("M");
        artist.drag({0, 0}, {1, 0});
        artist.keys("Ctrl+B");
        artist.dab({4, 0});
        QCOMPARE(artist.letters(), "Rg.Rg.");
    }

    void dialogsShowTheirResultLiveAndCancelLeavesNoTrace()
    {
        Artist artist(spriteOf({".R."}));
        const SpritePtr start = artist.sprite();
        artist.keys("Shift+O");
        QCOMPARE(artist.letters(), "kRk");
        artist.keys("Escape");
        QVERIFY(artist.sprite() == start);

        artist.keys("Alt+N Ctrl+U");
        artist.enter("edit.hue", "-120");
        artist.choose("edit.scope", "Everything");
        artist.click("dialog.confirm");
        artist.keys("C");
        artist.enter("edit.width", "5");
        artist.choose("edit.anchorX", "Left");
        artist.click("dialog.confirm");
        QCOMPARE(artist.letters(0) + artist.letters(1), ".B....B...");

        artist.keys("Ctrl+R");
        artist.enter("edit.degrees", "180");
        artist.click("dialog.confirm");
        QCOMPARE(artist.letters(0) + artist.letters(1), ".B......B.");
        artist.run("Indexed Colours");
        artist.click("dialog.confirm");
        artist.keys("Ctrl+Alt+I");
        artist.enter("edit.percent", "200");
        artist.click("dialog.confirm");
        QVERIFY(artist.sprite()->indexed());
        QCOMPARE(artist.letters(), "..BB....../..BB......");
    }

    void thePaletteIsReorderedRampedAndSaved()
    {
        const Scratch folder;
        Artist artist(spriteOf({"rgb"}, ColourMode::Indexed));
        dragSwatches(artist, 1, 2);
        dragSwatches(artist, 1, 3);
        QCOMPARE(artist.letters(), "rgb");
        QCOMPARE(artist.sprite()->texelAt({}, {}).index(), 3);

        dragSwatches(artist, 1, 3);
        artist.run("Build a Ramp");
        artist.run("Snap to 555");
        artist.run("Save Palette");
        artist.chooseFile(folder / "p.hex");
        QCOMPARE(QByteArrayView(bytesOf("p.hex")).toByteArray().simplified(),
                 "ff00ff 0000ff 84007b ff0000 00ff00 000000");
        artist.enter("colour.v", "100");
        artist.enter("colour.h", "120");
        QCOMPARE(artist.textOf("colour.hex"), "#00FF00");
    }

    void tileModeWrapsAndTheStripViewPaintsAnyFrame()
    {
        Artist artist(spriteOf({"..."}));
        artist.keys("Alt+W");
        artist.drag({2, 0}, {3, 0});
        QCOMPARE(artist.letters(), "k.k");
        artist.keys("Alt+W Alt+B Home F4");
        artist.dab({4, 0});
        QCOMPARE(artist.letters(1), ".k.");
    }

    void aLargeCanvasIsDraggedOnByAWorker()
    {
        Artist artist(
            edited(std::make_shared<const Sprite>(Sprite::blank({300, 300}, ColourMode::Rgba, "Art")),
                   [](Draft& draft) {
                       draft.cel({}).update({0, 0, 1, 1}, [](Texel, Point) { return Texel{red, {}}; });
                   }));
        const auto redAt = [&](Point p) { return artist.sprite()->texelAt({}, p).value == red; };
        artist.keys("V");
        artist.press({100, 100});
        artist.moveTo({110, 100});
        QTRY_VERIFY(redAt({10, 0}));
        artist.moveTo({120, 100});
        artist.release();
        artist.settle();
        QVERIFY(redAt({20, 0}) && !redAt({10, 0}));
        artist.press({100, 100});
        artist.moveTo({150, 150});
        artist.keys("Esc");
        artist.release();
        artist.settle();
        QVERIFY(redAt({20, 0}));
        artist.keys("Ctrl+Z");
        QVERIFY(redAt({}));
    }

    void theOnionSkinShowsTheNeighbour()
    {
        Artist artist(spriteOf({"w"}));
        artist.keys("Alt+B");
        const QImage plain = artist.find("canvas")->grab().toImage();
        artist.keys("F3");
        const QPoint at = artist.onCanvas({});
        QVERIFY(qRed(artist.find("canvas")->grab().toImage().pixel(at)) > qRed(plain.pixel(at)) + 40);
    }

    void theMirrorsAxisIsDraggedByItsGrip()
    {
        Artist artist(spriteOf({"......", "......"}));
        artist.keys("Alt+H");
        auto* canvas = artist.find<Canvas>("canvas");
        const auto above = [&](int x) {
            return canvas->viewport().rectOf({x, 0, 1, 1}).topLeft() - QPoint(0, 5);
        };
        artist.dragIn(canvas, above(3), above(2));
        artist.dab({0, 0});
        artist.dab({5, 1});
        QCOMPARE(artist.letters(), "k..k../.....k");
    }

    void aPictureBrushIsFlippedInTheMirror()
    {
        Artist artist(spriteOf({"rG....", "......"}));
        artist.keys("M");
        artist.drag({0, 0}, {1, 0});
        artist.keys("Ctrl+B");
        artist.keys("Alt+H");
        artist.dab({1, 1});
        QCOMPARE(artist.letters(), "rG..../rG..Gr");
    }
};

TABARD_SUITE(ToolsTest)

} // namespace tabard::test

#include "tools_test.moc"
