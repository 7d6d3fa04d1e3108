#include "core/edit/map_operations.h"
#include "core/render/region_fit.h"
#include "tests/bench/contest.h"
#include "tests/bench/live_window.h"
#include "widgets/canvas/canvas.h"
#include "widgets/shell/main_window.h"
#include "widgets/workspace/bridge.h"

#include <QApplication>
#include <QMouseEvent>
#include <QThread>

#include <fmt/core.h>

namespace tabard::bench {
namespace {

/// Full of art, a quarter of it masked.
SpritePtr busySprite(int side, int frames, int layers)
{
    Draft draft(Sprite::blank({side, side}, ColourMode::Rgba, "Art"));
    draft.timeline().frames.resize(frames);
    for (int frame = 0; frame < frames; ++frame) {
        draft.cel({0, frame}).update({0, 0, side, side}, [](Texel, Point p) {
            const int band = (p.x / 5 + p.y / 3) % 16;
            return Texel{Rgba::hex(0x102030 + 0x0D0B09 * band), band < 4 ? TeamMark::full(0) : TeamMark{}};
        });
    }
    // Each further layer has a patch of its own in every frame.
    draft.reshape([&](Sprite& sprite) { sprite.layers.resize(layers, std::make_shared<const Layer>()); });
    for (int layer = 1; layer < layers; ++layer)
        for (int frame = 0; frame < frames; ++frame)
            draft.cel({layer, frame}).update({4 * layer, 4 * layer, 40, 40}, [&](Texel, Point) {
                return Texel{Rgba::hex(0x0B0703 * layer), {}};
            });
    fitRegions(draft);
    return draft.snapshot();
}

/// One full layer, of 64 tiles of 16x16.
MapPtr busyMap(int side)
{
    TileMap map = *newMap({.size = {side, side}}, false, "Ground").value();
    if (!addTileset(map, {.name = "tiles", .tile = {16, 16}}, {{.sprite = busySprite(128, 1, 1)}}))
        qFatal("The tileset was refused");
    CellDraft cells;
    forEachPoint({side, side},
                 [&](Point p, std::size_t) { cells.set(p, Cell::of(0, (p.x * 7 + p.y * 13) % 63)); });
    map.editLayer(0).cells = cells.freeze();
    return std::make_shared<const TileMap>(std::move(map));
}

/// Strokes of 40 moves, each event timed until the canvas is repainted; the release commits the stroke.
Contest stroke(const std::shared_ptr<LiveWindow>& studio, double percentile)
{
    const auto measure = [studio, percentile] {
        constexpr int strokes = 25;
        constexpr int moves = 40;
        std::vector<double> times;
        for (int number = 0; number < strokes; ++number) {
            for (int move = 0; move <= moves + 1; ++move) {
                const QEvent::Type type = move == 0       ? QEvent::MouseButtonPress
                                          : move <= moves ? QEvent::MouseMove
                                                          : QEvent::MouseButtonRelease;
                times.push_back(nanosecondsOf([&] {
                    studio->send(type, {13 * (move - moves / 2), 13 * (number - strokes / 2) + 3 * move});
                }));
                // A mouse leaves time between its events, in which the live panels do their work.
                QThread::msleep(2);
                QApplication::processEvents();
            }
        }
        std::ranges::sort(times);
        return studio->workspace.active()->history.count() > strokes
                   ? times[static_cast<std::size_t>(percentile * static_cast<double>(times.size()))]
                   : 0;
    };
    return {.measure = measure};
}

std::shared_ptr<LiveWindow> mapStudio(int side, const char* zoom)
{
    auto studio = std::make_shared<LiveWindow>(busyMap(side));
    QApplication::processEvents();
    studio->workspace.setHand({.stamp = {{{{}, Cell::of(0, 63)}}}});
    studio->window.editor().actions[zoom]->trigger();
    return studio;
}

/// The median time to move the view and repaint it.
Contest panning(const std::shared_ptr<LiveWindow>& studio)
{
    return {.measure = [studio] {
        std::vector<double> times(200);
        for (std::size_t n = 0; n < times.size(); ++n) {
            times[n] = nanosecondsOf([&] {
                studio->window.findChild<Canvas*>()->moveView(
                    [&](Viewport& view) { view.pan(QPoint(5, 3) * (n < 100 ? 1 : -1)); });
                QApplication::processEvents();
            });
            QThread::msleep(2);
        }
        std::ranges::sort(times);
        return times[times.size() / 2];
    }};
}

/// What the preview's worker does for each frame.
Contest previewFrame(const PixelFormat& format)
{
    const SpritePtr sprite = FileActions::sample();
    const auto display = std::make_shared<EmulatedDisplay>();
    const auto image = std::make_shared<QImage>();
    const auto draw = [=] {
        if (display->draw(sprite, {format, {}, Size{1920, 1080}, Rgba::hex(0xFF0000)}, 0, everyTeam(*sprite)))
            *image = toImage(display->backBuffer().view());
    };
    const auto check = [image](const auto& run, bool) {
        run();
        return image->pixel(0, 0) == 0xFFFF0000;
    };
    return {1, draw, {}, check};
}

} // namespace

std::vector<Case> windowCases()
{
    std::vector<Case> cases;
    for (const std::array<int, 3>& size : {std::array{64, 1, 1}, {4096, 1, 1}, {128, 500, 20}})
        for (const int percentile : {50, 99})
            cases.push_back(
                {fmt::format("window: pencil {0}x{0}x{1}x{2}, {3}th", size[0], size[1], size[2], percentile),
                 0, false, [=] {
                     return stroke(std::make_shared<LiveWindow>(busySprite(size[0], size[1], size[2])),
                                   percentile / 100.0);
                 }});
    for (const int side : {256, 4096}) {
        const std::string name = fmt::format("window: map {0}x{0}, ", side);
        cases.push_back(
            {name + "stamp", 0, false, [=] { return stroke(mapStudio(side, "view.zoom1"), 0.5); }});
        cases.push_back({name + "pan", 0, false, [=] { return panning(mapStudio(side, "view.zoom1")); }});
        cases.push_back(
            {name + "pan, all in view", 0, false, [=] { return panning(mapStudio(side, "view.fit")); }});
    }
    for (const PixelFormat& format : {formats::index8, formats::rgb565, formats::xrgb8888})
        cases.push_back({fmt::format("window: 1080p preview frame, {}-bit", format.bitsPerPixel()), 0, false,
                         [format] { return previewFrame(format); }});
    return cases;
}

} // namespace tabard::bench
