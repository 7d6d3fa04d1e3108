#include "widgets/workspace/playback.h"

#include "core/render/cycling.h"

#include <QScopedValueRollback>

namespace tabard {

Playback::Playback(Workspace& workspace) : workspace_(workspace)
{
    timer_.setSingleShot(true);
    timer_.setTimerType(Qt::PreciseTimer);
    connect(&timer_, &QTimer::timeout, this, &Playback::tick);
    connect(&workspace, &Workspace::placeChanged, this, &Playback::follow);
    connect(&workspace, &Workspace::activeChanged, this, [this] { setDrivesCanvas(false); });
    connect(&workspace, &Workspace::spriteChanged, this, [this](const SpriteDiff& changes) {
        if (changes.timeline || changes.palette)
            follow();
    });
}

SpritePtr Playback::sprite() const
{
    return moving() ? cycled(workspace_.sprite(), cycleTime_) : workspace_.sprite();
}

int Playback::frame() const
{
    return moving() ? std::min(frame_, workspace_.sprite()->frameCount() - 1) : workspace_.place().frame;
}

bool Playback::moving() const
{
    return workspace_.active() && (running_ || drivesCanvas_) &&
           (order_.size() > 1 || !workspace_.sprite()->cycles.empty());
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

void Playback::setPlaysAll(bool all)
{
    playsAll_ = all;
    follow();
}

void Playback::follow()
{
    if (driving_)
        return;
    const SpritePtr sprite = workspace_.sprite();
    const std::optional<int> tag = playsAll_ ? std::nullopt : workspace_.tag();
    PlayOrder order =
        sprite ? sprite->timeline->playOrder(tag ? &sprite->timeline->tags[*tag] : nullptr) : PlayOrder{0};
    if (order != order_)
        start_ = workspace_.now();
    order_ = std::move(order);
    tick();
    emit stateChanged();
}

void Playback::tick()
{
    timer_.stop();
    int frame = workspace_.place().frame;
    bool cycles = false;
    if (moving()) {
        const Sprite& sprite = *workspace_.sprite();
        const auto elapsed = std::chrono::duration_cast<Flicks>(workspace_.now() - start_);
        const Timeline::Moment moment = sprite.timeline->at(elapsed, order_);
        auto wait = std::chrono::ceil<Milliseconds>(moment.untilNext);
        cycleTime_ = std::chrono::floor<Milliseconds>(elapsed);
        for (const ColourCycle& cycle : sprite.cycles)
            wait = std::min(wait, cycle.step - cycleTime_ % cycle.step);
        cycles = !sprite.cycles.empty();
        frame = moment.frame;
        timer_.start(wait);
    }
    if (std::exchange(frame_, frame) != frame || cycles)
        emit frameChanged();
    const QScopedValueRollback driving(driving_, true);
    if (drivesCanvas_)
        workspace_.setPlace({workspace_.place().layer, frame});
}

} // namespace tabard
