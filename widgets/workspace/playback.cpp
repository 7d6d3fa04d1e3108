#include "widgets/workspace/playback.h"

namespace tabard {

Playback::Playback(Workspace& workspace) : workspace_(workspace)
{
    timer_.setSingleShot(true);
    timer_.setTimerType(Qt::PreciseTimer);
    connect(&timer_, &QTimer::timeout, this, &Playback::tick);
    connect(&workspace, &Workspace::placeChanged, this, &Playback::follow);
    connect(&workspace, &Workspace::activeChanged, this, [this] { setDrivesCanvas(false); });
    connect(&workspace, &Workspace::spriteChanged, this, [this](const SpriteDiff& changes) {
        if (changes.timeline)
            follow();
    });
}

int Playback::frame() const
{
    const SpritePtr sprite = workspace_.sprite();
    return sprite && moving() ? std::min(frame_, sprite->frameCount() - 1) : workspace_.place().frame;
}

bool Playback::moving() const
{
    return workspace_.active() && (running_ || drivesCanvas_) && loop_.count() > 1;
}

void Playback::setRunning(bool running)
{
    running_ = running;
    follow();
}

void Playback::setDrivesCanvas(bool drives)
{
    drivesCanvas_ = drives;
    follow();
}

void Playback::follow()
{
    const SpritePtr sprite = workspace_.sprite();
    const int edited = workspace_.place().frame;
    // Playing through a tag must not get caught in a shorter one inside it.
    const bool keepLoop = drivesCanvas_ && sprite && loop_.contains(edited) && edited == frame_ &&
                          loop_.last < sprite->frameCount();
    const FrameRange loop = keepLoop ? loop_ : sprite ? sprite->timeline->loopAround(edited) : FrameRange{};
    if (std::exchange(loop_, loop) != loop)
        start_ = workspace_.now();
    tick();
    emit stateChanged();
}

void Playback::tick()
{
    timer_.stop();
    int frame = workspace_.place().frame;
    if (moving()) {
        const auto elapsed = std::chrono::duration_cast<Milliseconds>(workspace_.now() - start_);
        const Timeline::Moment moment = workspace_.sprite()->timeline->at(elapsed, loop_);
        frame = moment.frame;
        timer_.start(moment.untilNext);
    }
    if (std::exchange(frame_, frame) != frame)
        emit frameChanged();
    if (drivesCanvas_)
        workspace_.setPlace({workspace_.place().layer, frame});
}

} // namespace tabard
