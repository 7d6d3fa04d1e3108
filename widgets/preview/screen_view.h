#pragma once

#include "widgets/controls/picture_view.h"
#include "widgets/preview/preview_console.h"

#include <deque>

namespace tabard {

/// The emulated display, in its dock or on the whole screen. It hands the keys and the mouse to the console
/// or to the scene's player.
class ScreenView : public PictureView {
    Q_OBJECT
public:
    ScreenView(SceneControls& scenes, PreviewConsole& console);

    /// For the graph.
    void addFrameTime(std::chrono::nanoseconds time);

protected:
    bool event(QEvent* event) override;

private:
    bool takeKey(const QKeyEvent& key);
    void paintGraph(QPainter& painter) const;

    SceneControls& scenes_;
    PreviewConsole& console_;
    /// In milliseconds, the newest last.
    std::deque<double> times_;
};

} // namespace tabard
