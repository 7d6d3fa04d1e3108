#pragma once

#include "core/render/frame_rate.h"
#include "core/render/map_display.h"
#include "widgets/preview/preview_console.h"
#include "widgets/workspace/bridge.h"
#include "widgets/workspace/editor.h"

#include <QImage>

namespace tabard {

/// Keeps an emulated display drawing on a worker: at the refresh rate while the sprite moves, and once
/// for each change while it does not.
class PreviewRunner : public QObject {
    Q_OBJECT
public:
    enum class Teams : std::uint8_t { SelectedTeam, AllTeams, AsDrawn };

    struct Frame {
        QImage picture;
        QImage small;
        std::ptrdiff_t pitch = 0;
        std::size_t bytes = 0;
        std::chrono::nanoseconds drawTime{};
        /// With a scene's ticks, and making the picture.
        std::chrono::nanoseconds wholeTime{};
        std::shared_ptr<const SceneState> state;
    };

    PreviewRunner(Editor& editor, SceneControls& scenes, const PreviewConsole& console);

    void setTeams(Teams teams);
    /// How large the frames are shown.
    void setZoom(double zoom) { zoom_ = zoom; }
    void setRefreshRate(int hertz);
    /// A hidden preview draws nothing.
    void setShown(bool shown);

    /// Nothing while it is not drawing continuously.
    std::optional<double> pollFrameRate();

    /// Writes the back buffer that was last shown as a BMP, under the first free name in `folder` that
    /// starts with `stem`, and tells `done` which.
    void screenshot(const Path& folder, const QString& stem,
                    const std::function<void(const Result<Path>&)>& done);

signals:
    void drawn(const tabard::PreviewRunner::Frame& frame);
    void failed(const QString& reason);

private:
    /// All that decides the back buffer's bytes.
    struct Request {
        SpritePtr sprite;
        DisplayMode mode;
        int frame = 0;
        Lineup lineup;
        /// In the sprite's place, if there is one.
        MapPtr map;
        MapDisplay::Shot shot;
        /// And in the place of both. With a state, the cue means nothing.
        AssetStore::Showing showing;
        bool overlays = false;
        SceneControls::Cue cue;
        std::shared_ptr<const SceneState> state;
    };
    struct Displays {
        EmulatedDisplay ofSprites;
        MapDisplay ofMaps;
        ScenePlayer ofScenes;
        /// What that has done.
        std::optional<SceneControls::Cue> cued;

        /// The back buffer, and how long it took.
        Result<std::pair<const Surface*, std::chrono::nanoseconds>> draw(const Request& asked);
    };

    Request request() const;
    /// Whether it is still of what is being edited.
    bool isCurrent(const Request& asked) const;
    bool continuous() const;
    void restart();
    void tick();
    void draw();

    Editor& editor_;
    SceneControls& scenes_;
    const PreviewConsole& console_;
    LatestJob job_;
    /// Touched only by the job.
    std::shared_ptr<Displays> display_ = std::make_shared<Displays>();
    std::shared_ptr<ImageStream> images_ = std::make_shared<ImageStream>();
    std::optional<Request> lastShown_;
    Teams teams_ = Teams::SelectedTeam;
    bool shown_ = false;
    double zoom_ = 1;
    QTimer timer_;
    std::chrono::nanoseconds period_{};
    std::chrono::nanoseconds due_{};
    std::chrono::nanoseconds scrolledFrom_{};
    FrameRateMeter meter_;
};

} // namespace tabard
