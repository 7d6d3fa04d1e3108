#include "tests/support/artist.h"
#include "widgets/canvas/selection_outline.h"
#include "widgets/canvas/tile_cache.h"

#include <QPainter>
#include <QScreen>

namespace tabard::test {
namespace {

QImage outlineIn(const PixelSet& selected, const Viewport& viewport, std::span<const QRect> parts, int width)
{
    QImage picture(120, 90, QImage::Format_ARGB32_Premultiplied);
    picture.fill(0);
    QPainter painter(&picture);
    for (const QRect part : parts)
        paintSelectionOutline(painter, part, selected, viewport, {}, width);
    return picture;
}

/// What the screen shows of a widget, which may be older than what it would paint now.
QImage onScreen(QWidget* widget)
{
    const QRect area(widget->mapTo(widget->window(), QPoint()), widget->size());
    return widget->screen()
        ->grabWindow(widget->window()->winId())
        .copy(area)
        .toImage()
        .convertToFormat(QImage::Format_RGB32);
}

} // namespace

class RepaintTest : public QObject {
    Q_OBJECT
private slots:
    void theSelectionOutlineFollowsItsEdgeHoweverItIsRepainted()
    {
        QVERIFY(holds([](Dice& dice) -> std::string {
            const Size size{dice.between(1, 60), dice.between(1, 60)};
            PixelSet selected;
            for (int n = dice.between(1, 6); n > 0; --n)
                selected = selected.united(
                    PixelSet(Rect::at(dice.pointIn(size), {dice.between(1, 20), dice.between(1, 20)})));
            Viewport viewport;
            viewport.setSizes(size, {120, 90}, 0);
            viewport.zoomTo(dice.pick(std::array{0.25, 0.5, 1.0, 3.0, 8.0}), viewport.centre());
            const int width = dice.between(1, 2);
            const QPoint cut(dice.between(1, 119), dice.between(1, 89));
            const QImage whole = outlineIn(selected, viewport, std::array{QRect(0, 0, 120, 90)}, width);
            const std::array parts{QRect(0, 0, 120, cut.y()), QRect(0, cut.y(), cut.x(), 90 - cut.y()),
                                   QRect(cut, QPoint(119, 89))};
            if (outlineIn(selected, viewport, parts, width) != whole)
                return "its parts differ from the whole";
            QRegion inside;
            for (const Span span : selected.spans())
                inside += viewport.rectOf(span.area());
            bool right = true;
            forEachPoint(width == 1 ? Size{120, 90} : Size{}, [&](Point p, std::size_t) {
                const bool here = inside.contains(QPoint(p.x, p.y));
                const bool edge = here != inside.contains(QPoint(p.x - 1, p.y)) ||
                                  here != inside.contains(QPoint(p.x, p.y - 1));
                right = right && edge == (whole.pixel(p.x, p.y) != 0);
            });
            return right ? "" : "it is not on the edge";
        }));
    }

    void tilesThatTheBudgetHasNoTimeForStayUntilTheNextRepaint()
    {
        std::chrono::nanoseconds now{};
        const Workspace workspace([&now] { return now += std::chrono::seconds(1); });
        const auto filled = [](Rgba colour) {
            return edited(std::make_shared<const Sprite>(Sprite::blank({128, 1}, ColourMode::Rgba, "Art")),
                          [=](Draft& draft) {
                              draft.cel({}).update({0, 0, 128, 1},
                                                   [=](Texel, Point) { return Texel{colour, {}}; });
                          });
        };
        TileCache tiles;
        const auto repaint = [&](const SpritePtr& sprite) {
            PaintBudget budget(workspace);
            QStringList seen;
            tiles.begin({});
            for (const int chunk : {0, 1}) {
                const QImage& picture =
                    tiles.tile(*sprite, 0, chunk, TileCache::Skin::Itself, budget).picture;
                seen << (picture.isNull() ? "none" : picture.pixelColor(0, 0).name());
            }
            return seen.join(' ') + (budget.ranOut() ? " again" : "");
        };
        const SpritePtr first = filled(red);
        const SpritePtr second = filled(blue);
        tiles.invalidate(*first, SpriteDiff::everything());
        QCOMPARE(repaint(first), "#ff0000 none again");
        QCOMPARE(repaint(first), "#ff0000 #ff0000");
        tiles.invalidate(*second, diff(*first, *second));
        QCOMPARE(repaint(second), "#0000ff #ff0000 again");
        QCOMPARE(repaint(second), "#0000ff #0000ff");
    }

    void aViewWithMoreTilesThanAreUsuallyKeptIsFinished()
    {
        constexpr int frames = 9000;
        const SpritePtr sprite = edited(spriteOf({"r"}), [](Draft& draft) {
            const CelPtr cel = draft.current().cel({});
            draft.timeline().frames.resize(frames);
            for (int frame = 0; frame < frames; ++frame)
                draft.layer(0).cels.set(frame, cel);
        });
        std::chrono::nanoseconds now{};
        const Workspace workspace([&now] { return now += std::chrono::microseconds(20); });
        TileCache tiles;
        int repaints = 0;
        for (bool again = true; again && repaints < 100; ++repaints) {
            PaintBudget budget(workspace);
            tiles.begin({});
            for (int frame = 0; frame < frames; ++frame)
                tiles.tile(*sprite, frame, 0, TileCache::Skin::Itself, budget);
            again = budget.ranOut();
        }
        QCOMPARE(repaints, 9);
    }

    void theTimelineLeavesNothingBehindAsItScrolls()
    {
        Artist artist(edited(walker(70), [](Draft& draft) {
            draft.timeline().tags = {{"walk", {3, 40}}, {"run", {41, 69}}};
        }));
        auto* timeline = artist.find("timeline.view")->findChild<QWidget*>("qt_scrollarea_viewport");
        for (const char* keys :
             {"Right", "End", "Left Left", "Home", "Left", "Right Right Right Right Right"}) {
            artist.keys(keys);
            const QImage shown = onScreen(timeline);
            QCOMPARE(shown, timeline->grab().toImage().convertToFormat(QImage::Format_RGB32));
        }
    }
};

TABARD_SUITE(RepaintTest)

} // namespace tabard::test

#include "repaint_test.moc"
