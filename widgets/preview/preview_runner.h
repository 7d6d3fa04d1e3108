#pragma once

#include "core/render/frame_rate.h"
#include "widgets/workspace/bridge.h"
#include "widgets/workspace/editor.h"

#include <QImage>

namespace tabard {

/// Keeps an emulated display drawing on a worker: at the refresh rate while the sprite moves, and once
/// for each change while it does not.
class PreviewRunner : public QObject {
    Q_OBJECT
public:
    enum class Cast : std::uint8_t { SelectedTeam, AllTeams, AsDrawn };

    struct Frame {
        QImage picture;
        QImage small;
        std::ptrdiff_t pitch = 0;
        std::size_t bytes = 0;
        std::chrono::nanoseconds drawTime{};
    };

    explicit PreviewRunner(Editor& editor);

    void setCast(Cast cast);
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
    };

    Request request() const;
    bool continuous() const { return shown_ && editor_.playback.moving(); }
    void restart();
    void tick();
    void draw();

    Editor& editor_;
    LatestJob job_;
    /// Touched only by the job.
    std::shared_ptr<EmulatedDisplay> display_ = std::make_shared<EmulatedDisplay>();
    std::shared_ptr<ImageStream> images_ = std::make_shared<ImageStream>();
    std::optional<Request> lastShown_;
    Cast cast_ = Cast::SelectedTeam;
    bool shown_ = false;
    double zoom_ = 1;
    QTimer timer_;
    std::chrono::nanoseconds period_{};
    std::chrono::nanoseconds due_{};
    FrameRateMeter meter_;
};

} // namespace tabard
