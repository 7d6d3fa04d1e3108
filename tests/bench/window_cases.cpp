#include "core/render/region_fit.h"
#include "tests/bench/contest.h"
#include "widgets/canvas/canvas.h"
#include "widgets/shell/main_window.h"
#include "widgets/workspace/bridge.h"

#include <QApplication>
#include <QMouseEvent>

#include <fmt/core.h>

namespace tabard::bench {
namespace {

/// Full of art, a quarter of it masked.
SpritePtr busySprite(int side, int frames)
{
    Draft draft(Sprite::blank({side, side}, ColourMode::Rgba, "Art"));
    draft.timeline().frames.resize(frames);
    for (int frame = 0; frame < frames; ++frame) {
        draft.cel({0, frame}).update({0, 0, side, side}, [](Texel, Point p) {
            const int band = (p.x / 5 + p.y / 3) % 16;
            return Texel{Rgba::hex(0x102030 + 0x0D0B09 * band), band < 4 ? TeamMark::full(0) : TeamMark{}};
        });
    }
    fitRegions(draft);
    return draft.snapshot();
}

/// The real window, with its live panels running.
struct Studio {
    explicit Studio(const SpritePtr& sprite)
    {
        window.resize(1920, 1080);
        window.show();
        workspace.add(std::make_shared<Document>(sprite, "bench"));
        QApplication::processEvents();
    }

    /// Returns when the canvas has been repainted.
    void send(QEvent::Type type, QPoint fromCentre) const
    {
        auto* canvas = window.findChild<Canvas*>();
        const QPoint at = canvas->rect().center() + fromCentre;
        QMouseEvent event(type, at, canvas->mapToGlobal(at),
                          type == QEvent::MouseMove ? Qt::NoButton : Qt::LeftButton,
                          type == QEvent::MouseButtonRelease ? Qt::NoButton : Qt::LeftButton, {});
        QApplication::sendEvent(canvas, &event);
        QApplication::processEvents();
    }

    Workspace workspace;
    MainWindow window{workspace};
};

/// The mean time of a stroke's events, from the event to the repainted canvas, its commit and undo included.
Contest stroke(int side, int frames)
{
    constexpr int moves = 40;
    const auto studio = std::make_shared<Studio>(busySprite(side, frames));
    const auto paint = [studio] {
        studio->send(QEvent::MouseButtonPress, {});
        for (int move = 1; move <= moves; ++move)
            studio->send(QEvent::MouseMove, {8 * move, 3 * move});
        studio->send(QEvent::MouseButtonRelease, {});
        while (studio->workspace.busy())
            QApplication::processEvents();
        studio->workspace.undo();
    };
    const auto check = [studio](const auto& run, bool) {
        int changes = 0;
        const QObject listener;
        QObject::connect(&studio->workspace, &Workspace::spriteChanged, &listener, [&] { ++changes; });
        run();
        return changes > moves / 4;
    };
    return {moves + 2, paint, {}, check};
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
    for (const std::pair<int, int>& size : {std::pair(64, 8), {128, 500}, {4096, 1}})
        cases.push_back({fmt::format("window: pencil event, {0}x{0} x {1}", size.first, size.second), 0,
                         false, [size] { return stroke(size.first, size.second); }});
    for (const PixelFormat& format : {formats::index8, formats::rgb565, formats::xrgb8888})
        cases.push_back({fmt::format("window: 1080p preview frame, {}-bit", format.bitsPerPixel()), 0, false,
                         [format] { return previewFrame(format); }});
    return cases;
}

} // namespace tabard::bench
