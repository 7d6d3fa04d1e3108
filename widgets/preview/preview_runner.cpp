#include "widgets/preview/preview_runner.h"

#include "core/surface/convert.h"
#include "widgets/controls/picture_view.h"
#include "widgets/workspace/bridge.h"

namespace tabard {

PreviewRunner::PreviewRunner(Editor& editor, SceneControls& scenes, const PreviewConsole& console)
    : editor_(editor), scenes_(scenes), console_(console), job_(editor.workspace.liveJobs(), this)
{
    timer_.setSingleShot(true);
    timer_.setTimerType(Qt::PreciseTimer);
    connect(&timer_, &QTimer::timeout, this, &PreviewRunner::tick);
    connect(&editor.workspace, &Workspace::spriteChanged, this, &PreviewRunner::restart);
    connect(&editor.workspace, &Workspace::mapChanged, this, &PreviewRunner::restart);
    connect(&scenes, &SceneControls::changed, this, &PreviewRunner::restart);
    connect(&console, &PreviewConsole::changed, this, &PreviewRunner::restart);
    connect(&editor.workspace, &Workspace::teamSelected, this, &PreviewRunner::restart);
    connect(&editor.playback, &Playback::stateChanged, this, &PreviewRunner::restart);
    connect(&editor.state, &EditorState::displayChanged, this, &PreviewRunner::restart);
}

void PreviewRunner::setTeams(Teams teams)
{
    teams_ = teams;
    restart();
}

void PreviewRunner::setRefreshRate(int hertz)
{
    period_ = std::chrono::nanoseconds(std::chrono::seconds(1)) / hertz;
    timer_.stop();
    restart();
}

void PreviewRunner::setShown(bool shown)
{
    shown_ = shown;
    restart();
}

std::optional<double> PreviewRunner::pollFrameRate()
{
    return continuous() ? std::optional(meter_.poll(editor_.workspace.now())) : std::nullopt;
}

Result<std::pair<const Surface*, std::chrono::nanoseconds>>
PreviewRunner::Displays::draw(const Request& asked)
{
    const auto shownBy = [](const auto& display) {
        return [&display] { return std::pair(&display.backBuffer(), display.drawTime()); };
    };
    if (asked.showing.scene) {
        const SceneControls::Cue& cue = asked.cue;
        ofScenes.load(*asked.showing.scene, asked.showing.assets);
        if (asked.state) {
            ofScenes.resume(*asked.state);
        } else if (!cued || cued->epoch != cue.epoch) {
            ofScenes.restart();
        } else if (ofScenes.state().tick >= cue.seek) {
            // A worker that has fallen behind does not try to catch up.
            ofScenes.runTo(ofScenes.state().tick +
                               Ticks(static_cast<int>(std::min<std::int64_t>(cue.clock - cued->clock, 8))),
                           cue.input);
        }
        // A long way is gone a little in each frame, so that it can be given up.
        for (const auto end = std::chrono::steady_clock::now() + Milliseconds(30);
             ofScenes.state().tick < cue.seek && std::chrono::steady_clock::now() < end;)
            ofScenes.runTo(ofScenes.state().tick + Ticks(1));
        cued = cue;
        return ofScenes.draw({asked.mode, asked.overlays}).map(shownBy(ofScenes.display()));
    }
    return asked.map
               ? ofMaps.draw(*asked.map, asked.mode, asked.shot).map(shownBy(ofMaps))
               : ofSprites.draw(asked.sprite, asked.mode, asked.frame, asked.lineup).map(shownBy(ofSprites));
}

bool PreviewRunner::continuous() const
{
    if (scenes_.document())
        return shown_ && scenes_.showsScene() && editor_.playback.running();
    return shown_ && (editor_.workspace.map() ? editor_.playback.running() : editor_.playback.moving());
}

PreviewRunner::Request PreviewRunner::request() const
{
    if (const DocumentPtr document = scenes_.document()) {
        DisplayMode mode = editor_.state.display();
        mode.background.reset();
        return {.mode = mode,
                .showing = editor_.assets.showing(document),
                .overlays = scenes_.overlays(),
                .cue = scenes_.nextCue()};
    }
    if (const MapPtr map = editor_.workspace.map()) {
        // It drifts from the middle of the canvas, as a game's camera might.
        const Milliseconds time =
            continuous() ? std::chrono::floor<Milliseconds>(editor_.workspace.now() - scrolledFrom_)
                         : Milliseconds();
        const auto drift = static_cast<int>(time.count() / 40 % limits::mapPixels);
        DisplayMode mode = editor_.state.display();
        mode.resolution = mode.resolution.value_or(Size{320, 200});
        mode.background = map->background ? map->background : mode.background;
        const ProjectPtr& project = editor_.project.current();
        return {.mode = mode,
                .map = map,
                .shot = {editor_.workspace.active()->focus + Point{drift, drift / 3}, time, true,
                         project ? project->palette : nullptr}};
    }
    const SpritePtr sprite = editor_.playback.sprite();
    const TeamChoice team = teams_ == Teams::SelectedTeam ? editor_.workspace.team() : std::nullopt;
    return {sprite, editor_.state.display(), editor_.playback.frame(),
            teams_ == Teams::AllTeams ? everyTeam(*sprite) : Lineup{team}};
}

// While it runs, a change waits for the next refresh, as it would in a game.
void PreviewRunner::restart()
{
    lastShown_.reset();
    if (continuous() && timer_.isActive())
        return;
    meter_ = {};
    scrolledFrom_ = due_ = editor_.workspace.now();
    tick();
}

void PreviewRunner::tick()
{
    timer_.stop();
    if (continuous()) {
        // Timers count whole milliseconds, so each wait is measured from when the frame was due.
        const auto now = editor_.workspace.now();
        due_ = std::clamp(due_ + period_, now, now + 2 * period_);
        timer_.start(std::chrono::round<Milliseconds>(due_ - now));
    }
    if (shown_ && editor_.workspace.active())
        draw();
}

void PreviewRunner::draw()
{
    Request asked = request();
    if (!asked.sprite && !asked.map && !asked.showing.scene)
        return;
    // A small sprite leaves the console no room.
    const ConsolePicture console = console_.picture();
    const bool widened = console.openness > 0 && !scenes_.showsScene() && !asked.mode.resolution;
    const Request plain = asked;
    if (widened)
        asked.mode.resolution = Size{320, 200};
    const auto work = [display = display_, images = images_, asked, console, zoom = zoom_] {
        return withinMemory([&] {
            const auto start = std::chrono::steady_clock::now();
            return display->draw(asked).map([&](const auto& drawn) {
                const Surface& buffer = *drawn.first;
                Surface covered =
                    console.openness > 0 ? converted(buffer.view(), buffer.format()) : Surface();
                drawConsole(covered.view(), console);
                const QImage picture =
                    images->next(console.openness > 0 ? std::as_const(covered).view() : buffer.view());
                return Frame{picture,
                             PictureView::shrunk(picture, zoom),
                             buffer.pitch(),
                             buffer.bytes().size(),
                             drawn.second,
                             std::chrono::steady_clock::now() - start,
                             asked.showing.scene
                                 ? std::make_shared<const SceneState>(display->ofScenes.state())
                                 : nullptr};
            });
        });
    };
    job_.request(work, [this, plain](const Result<Frame>& frame) {
        meter_.frameShown(editor_.workspace.now());
        if (isCurrent(plain) && frame) {
            lastShown_ = plain;
            lastShown_->state = frame->state;
            if (frame->state)
                scenes_.reached(frame->state, plain.cue.input);
        }
        if (frame && scenes_.showsScene() && scenes_.seeking())
            draw();
        else if (scenes_.uncapped() && continuous() && editor_.workspace.active())
            timer_.start(0);
        if (frame)
            emit drawn(*frame);
        else
            emit failed(translated(frame.error()));
    });
}

bool PreviewRunner::isCurrent(const Request& asked) const
{
    const Workspace& workspace = editor_.workspace;
    if (asked.showing.scene)
        return scenes_.document() && asked.cue.epoch == scenes_.epoch();
    if (asked.map)
        return asked.map == workspace.map();
    return workspace.active() && asked.sprite->layers == workspace.sprite()->layers &&
           asked.sprite->teamSetup == workspace.sprite()->teamSetup && asked.mode == editor_.state.display();
}

void PreviewRunner::screenshot(const Path& folder, const QString& stem,
                               const std::function<void(const Result<Path>&)>& done)
{
    // Drawing the same request again gives the same bytes, and leaves the live buffer to its worker.
    Request wanted = lastShown_ ? *lastShown_ : request();
    wanted.state = scenes_.document() ? scenes_.state() : nullptr;
    if (!wanted.sprite && !wanted.map && !wanted.showing.scene)
        return;
    const auto work = [folder, stem, asked = wanted] {
        Path path;
        std::error_code unreadable;
        for (int number = 1; path.empty() || std::filesystem::exists(path, unreadable); ++number)
            path = folder / toPath(stem + "-" + toQt(nameOf(asked.mode.format)) +
                                   QString::asprintf("-%03d.bmp", number));
        return withinMemory([&] {
            Displays display;
            return display.draw(asked)
                .and_then([&](const auto& drawn) { return writePicture(path, *drawn.first); })
                .map([&] { return path; });
        });
    };
    editor_.workspace.writes().run(this, work, done);
}

} // namespace tabard
