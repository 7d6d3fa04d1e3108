#include "core/render/frame_rate.h"

#include <algorithm>

namespace tabard {

void FrameRateMeter::frameShown(Time now)
{
    if (windowStart_)
        ++frames_;
    else
        windowStart_ = now;
    lastFrame_ = now;
}

double FrameRateMeter::poll(Time now)
{
    using Seconds = std::chrono::duration<double>;
    if (windowStart_ && lastFrame_ > *windowStart_) {
        rate_ = frames_ / Seconds(lastFrame_ - *windowStart_).count();
        windowStart_ = lastFrame_;
        frames_ = 0;
    } else if (now > lastFrame_) {
        rate_ = std::min(rate_, 1 / Seconds(now - lastFrame_).count());
    }
    return rate_;
}

} // namespace tabard
