#include "widgets/preview/preview_runner.h"

#include "widgets/controls/picture_view.h"
#include "widgets/workspace/bridge.h"

namespace tabard {

PreviewRunner::PreviewRunner(Editor& editor) : editor_(editor), job_(editor.workspace.liveJobs(), this)
{
    timer_.setSingleShot(true);
    timer_.setTimerType(Qt::PreciseTimer);
    connect(&timer_, &QTimer::timeout, this, &PreviewRunner::tick);
    connect(&editor.workspace, &Workspace::spriteChanged, this, &PreviewRunner::restart);
    connect(&editor.workspace, &Workspace::mapChanged, this, &PreviewRunner::restart);
    connect(&editor.workspace, &Workspace::teamSelected, this, &PreviewRunner::restart);
    connect(&editor.playback, &Playback::stateChanged, this, &PreviewRunner::restart);
    connect(&editor.state, &EditorState::displayChanged, this, &PreviewRunner::restart);
}

void PreviewRunner::setCast(Cast cast)
{
    cast_ = cast;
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
    return asked.map
               ? ofMaps.draw(*asked.map, asked.mode, asked.shot).map(shownBy(ofMaps))
               : ofSprites.draw(asked.sprite, asked.mode, asked.frame, asked.lineup).map(shownBy(ofSprites));
}

PreviewRunner::Request PreviewRunner::request() const
{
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
    const TeamChoice team = cast_ == Cast::SelectedTeam ? editor_.workspace.team() : std::nullopt;
    return {sprite, editor_.state.display(), editor_.playback.frame(),
            cast_ == Cast::AllTeams ? everyTeam(*sprite) : Lineup{team}};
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
    const Request asked = request();
    const auto work = [display = display_, images = images_, asked, zoom = zoom_] {
        return withinMemory([&] {
            return display->draw(asked).map([&](const auto& drawn) {
                const Surface& buffer = *drawn.first;
                const QImage picture = images->next(buffer.view());
                return Frame{picture, PictureView::shrunk(picture, zoom), buffer.pitch(),
                             buffer.bytes().size(), drawn.second};
            });
        });
    };
    job_.request(work, [this, asked](const Result<Frame>& frame) {
        meter_.frameShown(editor_.workspace.now());
        if (asked.map
                ? asked.map == editor_.workspace.map()
                : editor_.workspace.active() && asked.sprite->layers == editor_.workspace.sprite()->layers &&
                      asked.sprite->teamSetup == editor_.workspace.sprite()->teamSetup &&
                      asked.mode == editor_.state.display())
            lastShown_ = asked;
        if (frame)
            emit drawn(*frame);
        else
            emit failed(translated(frame.error()));
    });
}

void PreviewRunner::screenshot(const Path& folder, const QString& stem,
                               const std::function<void(const Result<Path>&)>& done)
{
    // Drawing the same request again gives the same bytes, and leaves the live buffer to its worker.
    const auto work = [folder, stem, asked = lastShown_.value_or(request())] {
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
