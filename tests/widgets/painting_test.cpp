#include "tests/support/artist.h"
#include "widgets/canvas/canvas.h"
#include "widgets/controls/swatch_grid.h"
#include "widgets/timeline/timeline_view.h"
#include "widgets/workspace/bridge.h"

#include <future>

namespace tabard::test {
namespace {

void clickSwatch(Artist& artist, int index, Qt::MouseButton button = Qt::LeftButton)
{
    auto* grid = artist.find<SwatchGrid>("palette.swatches");
    artist.clickAt(grid, grid->rectOf(index).center(), button);
}

Rgba shownAt(Artist& artist, Point pixel)
{
    const QImage image = artist.find("canvas")->grab().toImage();
    return toRgba(image.pixelColor(artist.onCanvas(pixel) * image.devicePixelRatio()));
}

} // namespace

class PaintingTest : public QObject {
    Q_OBJECT
private slots:
    void eachToolPaintsAndEachGestureIsOneStep()
    {
        for (const ColourMode mode : {ColourMode::Rgba, ColourMode::Indexed}) {
            Artist artist(spriteOf({"....", "gg..", "gg.w"}, mode));
            std::vector<std::string> states{artist.letters()};
            const auto became = [&](const char* letters) {
                states.emplace_back(letters);
                return artist.letters() == letters;
            };
            clickSwatch(artist, 1);
            clickSwatch(artist, 3, Qt::RightButton);
            artist.drag({0, 0}, {3, 0});
            QVERIFY(became("rrrr/gg../gg.w"));
            artist.dab({3, 1}, Qt::RightButton);
            QVERIFY(became("rrrr/gg.b/gg.w"));
            artist.keys("G X");
            artist.dab({0, 1});
            QVERIFY(became("rrrr/bb.b/bb.w"));
            artist.keys("E");
            artist.dab({0, 0});
            QVERIFY(became(".rrr/bb.b/bb.w"));
            artist.keys("I");
            artist.dab({3, 2});
            artist.keys("B");
            artist.dab({0, 2}, Qt::LeftButton, Qt::ShiftModifier);
            QVERIFY(became("wrrr/wb.b/wb.w"));
            artist.dab({1, 0}, Qt::LeftButton, Qt::AltModifier);
            artist.keys("G");
            artist.click("tool.contiguous");
            artist.dab({1, 1});
            QVERIFY(became("wrrr/wr.r/wr.w"));

            for (auto state = states.rbegin() + 1; state != states.rend(); ++state) {
                artist.keys("Ctrl+Z");
                QCOMPARE(artist.letters(), *state);
            }
            QVERIFY(!artist.workspace().active()->modified());
            artist.keys("Ctrl+Y Ctrl+Shift+Z");
            QCOMPARE(artist.letters(), states[2]);
        }
    }

    void theSameToolsPaintTheMask()
    {
        Artist artist(spriteOf({"rrr.", "ggbb"}));
        artist.click("paint.mask");
        QVERIFY(artist.state().view() == MaskView::Both);
        artist.drag({0, 0}, {3, 0});
        artist.keys("G");
        artist.dab({0, 1});
        artist.keys("E");
        artist.dab({1, 0});
        QCOMPARE(artist.letters(), "RrR./GGbb");

        artist.moveTo({3, 0});
        artist.click("view.mask");
        QVERIFY(shownAt(artist, {0, 0}).luma() > 3 * shownAt(artist, {1, 0}).luma());
        artist.click("view.art");
        QCOMPARE(shownAt(artist, {0, 0}), red);
        artist.dab({0, 0});
        QCOMPARE(artist.letters(), ".rR./GGbb");
    }

    void escapeAbandonsAStrokeThatShowsAsItIsDrawn()
    {
        Artist artist(spriteOf({"rrr"}));
        artist.press({0, 0});
        artist.moveTo({2, 0});
        QCOMPARE(shownAt(artist, {1, 0}), Rgba::grey(0));
        artist.keys("Escape");
        artist.moveTo({0, 0});
        artist.release();
        QCOMPARE(shownAt(artist, {1, 0}), red);
        QVERIFY(!artist.workspace().active()->history.undoLabel());
    }

    void zoomKeepsThePixelUnderThePointerAndPanningPaintsNothing()
    {
        Artist artist(FileActions::sample());
        auto* canvas = artist.find<Canvas>("canvas");
        const QPoint at = artist.onCanvas({10, 30});
        const double before = canvas->viewport().zoom();
        QWheelEvent wheel(at, canvas->mapToGlobal(at), {}, {0, 240}, {}, {}, Qt::NoScrollPhase, false);
        QApplication::sendEvent(canvas, &wheel);
        QVERIFY(canvas->viewport().zoom() > before);
        QCOMPARE(canvas->viewport().pixelAt(QPointF(at) * canvas->devicePixelRatioF()), Point(10, 30));

        const QPoint corner = artist.onCanvas({});
        QTest::keyPress(canvas, Qt::Key_Space);
        artist.drag({10, 30}, {12, 30});
        QTest::keyRelease(canvas, Qt::Key_Space);
        QVERIFY(artist.onCanvas({}).x() > corner.x());
        QVERIFY(!artist.workspace().active()->modified());
        artist.keys("Ctrl+0");
        QCOMPARE(canvas->viewport().zoom(), before);
    }

    void pixelsAreEqualInSizeAtAnyScaling()
    {
        Artist artist(spriteOf({"rgrgrgrgrgrgrgrgrgrgrgrgrgr"}));
        const QImage image = artist.find("canvas")->grab().toImage();
        QSet<int> widths;
        for (int x = 1, start = 0, y = image.height() / 2; x < image.width(); ++x) {
            if (const QRgb before = image.pixel(x - 1, y);
                before != image.pixel(x, y) && (before == 0xFFFF0000 || before == 0xFF00FF00))
                widths << x - start;
            start = image.pixel(x - 1, y) != image.pixel(x, y) ? x : start;
        }
        QCOMPARE(widths.size(), 1);
    }

    void theStatusBarDescribesThePixel()
    {
        Artist artist(spriteOf({".R"}, ColourMode::Indexed));
        artist.moveTo({1, 0});
        QCOMPARE(artist.textOf("status.pixel").simplified(), "1, 0 #FF0000 index 1 team 100 % rgb565 0xF800");
    }

    void editingAnEntryRecoloursAnIndexedSprite()
    {
        Artist artist(spriteOf({"rg"}, ColourMode::Indexed));
        auto* grid = artist.find<SwatchGrid>("palette.swatches");
        artist.doubleClickAt(grid, grid->rectOf(1).center());
        artist.type("blue");
        artist.keys("Return");
        QCOMPARE(artist.letters(), "bg");
        artist.enter("colour.hex", "123456");
        artist.click("palette.add");
        artist.dab({1, 0});
        QCOMPARE(artist.sprite()->texelAt({}, {1, 0}).index(), 6);
        artist.keys("Ctrl+Z Ctrl+Z Ctrl+Z");
        QCOMPARE(artist.letters(), "rg");
    }

    void theTimelineChoosesAndChangesFrames()
    {
        Artist artist(spriteOf({"r."}));
        artist.keys("Alt+N");
        artist.dab({1, 0});
        artist.keys("Alt+B");
        artist.enter("frame.duration", "250");
        QCOMPARE(artist.letters(0) + artist.letters(1) + artist.letters(2), "r.rk..");
        QCOMPARE(artist.sprite()->timeline->frames[2].duration.count, 250);

        auto* view = artist.find<TimelineView>("timeline.view");
        artist.clickAt(view->viewport(), view->timelineLayout().cel({0, 0}).center());
        artist.keys("Alt+C");
        QCOMPARE(artist.letters(0), "rk");
        artist.clickAt(view->viewport(), view->timelineLayout().name(0).topLeft() + QPoint(12, 20));
        artist.dab({0, 0});
        QVERIFY(artist.textOf("status.message").contains("hidden"));
        artist.keys("Ctrl+Z Right");
        QCOMPARE(artist.letters(0), "rk");
        QCOMPARE(artist.workspace().place().frame, 1);
    }

    void aNewSpriteStartsWithColoursAndColoursWithTheArtInView()
    {
        Artist artist(spriteOf({"rg"}));
        artist.keys("K A");
        QVERIFY(artist.state().view() == MaskView::Art);
        artist.keys("S Ctrl+N Return");
        artist.dab({});
        QVERIFY(!artist.sprite()->texelAt({}, {}).clear());
    }

    void aSlowEditInAnotherTabLeavesAStrokeAlone()
    {
        Artist artist(spriteOf({"r"}));
        std::promise<void> gate;
        artist.workspace().edit(Message::tr("Fill"),
                                [open = gate.get_future().share()](Draft&) { open.wait(); });
        artist.workspace().add(std::make_shared<Document>(spriteOf({"rrr"}), "other"));
        QTest::mousePress(artist.find("canvas"), Qt::LeftButton, {}, artist.onCanvas({}));
        gate.set_value();
        artist.settle();
        artist.moveTo({2, 0});
        artist.release();
        QCOMPARE(lettersOf(*artist.workspace().active()->current()), "kkk");
    }

    void aSlowEditLeavesTheWindowFreeAndCanBeCancelled()
    {
        for (const bool cancel : {false, true}) {
            Artist artist(spriteOf({"r"}));
            std::promise<void> gate;
            artist.workspace().edit(Message::tr("Fill"), [open = gate.get_future().share()](Draft& draft) {
                open.wait();
                draft.layer(0).visible = false;
            });
            const bool showedProgress = artist.workspace().busy() && QTest::qWaitFor([&] {
                                            return artist.find("status.progress")->isVisible();
                                        });
            if (cancel)
                QTest::keyClick(artist.find("canvas"), Qt::Key_Escape);
            gate.set_value();
            artist.settle();
            QVERIFY(showedProgress && !artist.workspace().busy());
            QCOMPARE(artist.letters(), cancel ? "r" : ".");
        }
    }
};

TABARD_SUITE(PaintingTest)

} // namespace tabard::test

#include "painting_test.moc"
