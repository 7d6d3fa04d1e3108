#pragma once

#include "widgets/workspace/workspace.h"

#include <QTimer>

namespace tabard {

/// The frame that the live panels show. It loops over the tag that is being edited, whatever the
/// canvas shows; when stopped, it is the frame being edited.
class Playback : public QObject {
    Q_OBJECT
public:
    explicit Playback(Workspace& workspace);

    /// Valid for the workspace's sprite at the moment of asking.
    int frame() const;

    bool running() const { return running_; }
    void setRunning(bool running);
    /// Whether the canvas plays too.
    bool drivesCanvas() const { return drivesCanvas_; }
    void setDrivesCanvas(bool drives);
    /// Whether anything changes with time.
    bool moving() const;

signals:
    void frameChanged();
    /// Also when the answer of moving() may have changed.
    void stateChanged();

private:
    void follow();
    void tick();

    Workspace& workspace_;
    QTimer timer_;
    bool running_ = true;
    bool drivesCanvas_ = false;
    FrameRange loop_;
    std::chrono::nanoseconds start_{};
    int frame_ = 0;
};

} // namespace tabard
