#include "core/commands/asset_files.h"
#include "core/edit/colour_mode.h"
#include "core/io/design_file.h"
#include "core/model/spelling.h"
#include "core/render/scene_player.h"
#include "tests/bench/contest.h"
#include "tests/bench/documents.h"
#include "tests/bench/live_window.h"
#include "widgets/canvas/canvas.h"
#include "widgets/controls/picture_view.h"
#include "widgets/shell/main_window.h"
#include "widgets/workspace/bridge.h"

#include <QApplication>
#include <QMouseEvent>
#include <QThread>

#include <fmt/core.h>

namespace tabard::bench {
namespace {

/// Strokes of 40 moves, each event timed until the canvas is repainted; the release commits the stroke.
Contest stroke(const std::shared_ptr<LiveWindow>& studio, double share)
{
    const auto measure = [studio, share] {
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
        return Score{studio->workspace.active()->history.count() > strokes ? percentile(times, share) : 0};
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
                LiveWindow::present();
            });
            QThread::msleep(2);
        }
        return Score{percentile(times)};
    }};
}

/// The time from a command to the repainted window; `act` is told how often it has run.
Contest command(const std::function<void(LiveWindow&, int)>& act, double share, ColourMode mode)
{
    return {.measure = [=] {
        const SpritePtr art = busySprite(128, 500, 20);
        LiveWindow live(mode == ColourMode::Rgba ? art : perform(art, [](Draft& draft) {
                                                             return makeIndexed(draft, {64});
                                                         }).value());
        constexpr int count = 100;
        // Something to undo.
        for (int n = 0; n < 2 * count; ++n)
            for (const auto type : {QEvent::MouseButtonPress, QEvent::MouseButtonRelease})
                live.send(type, {n % 20 * 15 - 150, n / 20 * 15 - 150});
        live.settle();
        std::vector<double> times(count);
        const auto state = [&] {
            return std::tuple(live.workspace.sprite(), live.workspace.place(), live.workspace.team());
        };
        for (int n = 0; n < count; ++n) {
            const auto before = state();
            times[n] = nanosecondsOf([&] {
                act(live, n);
                LiveWindow::present();
            });
            if (state() == before)
                return Score{};
            LiveWindow::runFor(Milliseconds(30));
        }
        return Score{percentile(times, share)};
    }};
}

/// The sample skirmish, from its tick to its pixels on a screen that it fills.
Contest previewFrame(const PixelFormat& format)
{
    return {.measure = [format] {
        const Scene scene = std::get<Scene>(*readDesign(sample("skirmish.tabard")).value());
        ScenePlayer player;
        player.load(scene, loadAssets(filesOf(scene), nullptr).assets);
        ImageStream images;
        PictureView view;
        view.setGeometry(0, 0, 1920, 1080);
        view.show();
        LiveWindow::runFor(Milliseconds(100));
        std::vector<double> times(200);
        for (double& time : times) {
            time = nanosecondsOf([&] {
                player.runTo(player.state().tick + Ticks(1));
                if (player.draw({{format, {}, Size{1920, 1080}}}))
                    view.setPicture(images.next(player.display().backBuffer().view()));
                LiveWindow::present();
            });
        }
        return Score{view.picture().size() == view.size() ? percentile(times) : 0};
    }};
}

} // namespace

std::vector<Case> windowCases()
{
    const Goal instant = Goal::under(4);
    const auto trigger = [](const char* id) {
        return [id](LiveWindow& live, int) { live.window.editor().actions[id]->trigger(); };
    };
    const std::vector<std::pair<const char*, std::function<void(LiveWindow&, int)>>> commands{
        {"undo", trigger("edit.undo")},
        {"frame change", trigger("frame.next")},
        {"team change", trigger("team.next")},
        {"palette edit", [](LiveWindow& live, int n) {
             live.workspace.edit(Message::tr("Fill"), [n](Draft& draft) {
                 draft.palette().set(3, Rgba::hex(0x010203 * (n + 1)));
             });
         }}};
    std::vector<Case> cases;
    for (const int percent : {50, 95}) {
        for (const std::array<int, 3>& size : {std::array{64, 1, 1}, {4096, 1, 1}, {128, 500, 20}})
            cases.push_back(
                {fmt::format("window: pencil {0}x{0}x{1}x{2}, {3}th", size[0], size[1], size[2], percent),
                 instant, [=] {
                     return stroke(std::make_shared<LiveWindow>(busySprite(size[0], size[1], size[2])),
                                   percent / 100.0);
                 }});
        for (const auto& [name, act] : commands)
            for (const ColourMode mode : {ColourMode::Rgba, ColourMode::Indexed})
                cases.push_back({fmt::format("window: {} 128x128x500x20, {}, {}th", name,
                                             enumText(mode, colourModeNames), percent),
                                 instant,
                                 [act = act, percent, mode] { return command(act, percent / 100.0, mode); }});
    }
    for (const int side : {256, 4096}) {
        const std::string name = fmt::format("window: map {0}x{0}, ", side);
        cases.push_back(
            {name + "stamp", instant, [=] { return stroke(mapStudio(side, "view.zoom1"), 0.5); }});
        cases.push_back({name + "pan", {}, [=] { return panning(mapStudio(side, "view.zoom1")); }});
        cases.push_back(
            {name + "pan, all in view", {}, [=] { return panning(mapStudio(side, "view.fit")); }});
    }
    for (const PixelFormat& format : {formats::index8, formats::rgb565, formats::xrgb8888})
        cases.push_back({fmt::format("window: 1080p preview frame, {}-bit", format.bitsPerPixel()), instant,
                         [format] { return previewFrame(format); }});
    return cases;
}

} // namespace tabard::bench
