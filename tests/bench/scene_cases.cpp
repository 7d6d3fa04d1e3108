#include "core/commands/asset_files.h"
#include "core/render/scene_player.h"
#include "tests/bench/contest.h"
#include "tests/bench/documents.h"
#include "tests/bench/live_window.h"

#include <cmath>
#include <fmt/format.h>

namespace tabard::bench {
namespace {

std::shared_ptr<ScenePlayer> playerOf(const Scene& scene)
{
    auto player = std::make_shared<ScenePlayer>();
    player->load(scene, loadAssets(filesOf(scene), nullptr).assets);
    player->runTo(Ticks(30));
    return player;
}

Contest ticking(const Scene& scene)
{
    const auto player = playerOf(scene);
    return {1,
            [player] { player->runTo(player->state().tick + Ticks(1)); },
            {},
            [player](const auto&, bool) { return !player->state().contacts.empty(); }};
}

Contest drawing(const PixelFormat& format)
{
    const auto player = playerOf(crowdOf(10'000, {}));
    return {1,
            [player, format] { std::ignore = player->draw({{format}}); },
            {},
            [player, format](const auto&, bool) { return player->draw({{format}}).has_value(); }};
}

struct PaintCounter : QObject {
    int paints = 0;
    bool eventFilter(QObject* /*watched*/, QEvent* event) override
    {
        paints += event->type() == QEvent::Paint ? 1 : 0;
        return false;
    }
};

/// The mean time from one shown frame to the next, while the ship is painted on with an event each 8 ms.
Score frameWhilePainting()
{
    LiveWindow live(std::make_shared<const Design>(crowdOf(10'000, {})));
    live.window.files().open({sample("ship.tabard")});
    LiveWindow::runFor(Milliseconds(1000));
    PaintCounter counter;
    live.window.findChild<QWidget*>("preview.screen")->installEventFilter(&counter);
    QTimer mouse;
    int step = 0;
    QObject::connect(&mouse, &QTimer::timeout, [&] {
        const int move = step % 40;
        live.send(move == 0   ? QEvent::MouseButtonPress
                  : move < 39 ? QEvent::MouseMove
                              : QEvent::MouseButtonRelease,
                  {16 * (move - 20), 24 * (step / 40 - 6)});
        ++step;
    });
    mouse.setTimerType(Qt::PreciseTimer);
    mouse.start(Milliseconds(8));
    const double time = nanosecondsOf([&] { LiveWindow::runFor(Milliseconds(4000)); });
    return {live.workspace.active()->history.count() > 5 ? time / counter.paints : 0};
}

} // namespace

std::vector<Case> sceneCases()
{
    std::vector<Case> cases;
    for (const int actors : {2'500, 10'000, 40'000}) {
        const double growth = std::sqrt(actors / 10'000.0);
        const Size world{static_cast<int>(1920 * growth), static_cast<int>(1080 * growth)};
        cases.push_back({fmt::format("scene: tick of {}, one screen", actors), {}, [=] {
                             return ticking(crowdOf(actors, {}));
                         }});
        cases.push_back({fmt::format("scene: tick of {}, one density", actors), {}, [=] {
                             return ticking(crowdOf(actors, world));
                         }});
    }
    for (const PixelFormat& format : {formats::index8, formats::rgb565, formats::xrgb8888})
        cases.push_back({fmt::format("scene: draw 10000, {}-bit", format.bitsPerPixel()), {}, [=] {
                             return drawing(format);
                         }});
    cases.push_back(
        {"window: scene of 10000 while painting", {}, [] { return Contest{.measure = frameWhilePainting}; }});
    return cases;
}

} // namespace tabard::bench
