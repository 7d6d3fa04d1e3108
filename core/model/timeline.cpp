#include "core/model/timeline.h"

#include <numeric>

namespace tabard {

const Tag* Timeline::tagAt(int frame) const
{
    const Tag* shortest = nullptr;
    for (const Tag& tag : tags)
        if (tag.frames.contains(frame) && (!shortest || tag.frames.count() < shortest->frames.count()))
            shortest = &tag;
    return shortest;
}

FrameRange Timeline::loopAround(int frame) const
{
    const Tag* tag = tagAt(frame);
    return tag ? tag->frames : allFrames();
}

Timeline::Moment Timeline::at(Milliseconds time, FrameRange loop) const
{
    const auto start = durations.begin() + loop.first;
    time %= std::accumulate(start, start + loop.count(), Milliseconds{});
    int frame = loop.first;
    for (; time >= durations[frame]; ++frame)
        time -= durations[frame];
    return {frame, durations[frame] - time};
}

} // namespace tabard
