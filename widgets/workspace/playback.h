#pragma once

#include "widgets/workspace/workspace.h"

#include <QTimer>

namespace tabard {

/// What the live panels show. It loops over the tag that is being edited, whatever the canvas shows;
/// when stopped, it is the frame being edited.
class Playback : public QObject {
    Q_OBJECT
public:
    explicit Playback(Workspace& workspace);

    /// The workspace's sprite, with its colour cycles turned; null when nothing is open.
    SpritePtr sprite() const;
    /// Valid for that sprite at the moment of asking.
    int frame() const;

    bool running() const { return running_; }
    void setRunning(bool running);
    /// Whether the canvas plays too.
    bool drivesCanvas() const { return drivesCanvas_; }
    void setDrivesCanvas(bool drives);
    /// Whether it plays the whole sprite rather than one tag.
    bool playsAll() const { return playsAll_; }
    void setPlaysAll(bool all);
    /// Whether anything changes with time.
    bool moving() const;

signals:
    /// The frame, or the colours.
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
    bool playsAll_ = false;
    /// Set while this moves the canvas, so that passing through a tag does not start looping it.
    bool driving_ = false;
    PlayOrder order_{0};
    std::chrono::nanoseconds start_{};
    Milliseconds cycleTime_{};
    int frame_ = 0;
};

} // namespace tabard
