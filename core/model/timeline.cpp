#include "core/model/timeline.h"

#include "core/model/limits.h"

namespace tabard {
namespace {

/// With no count of passes, one cycle that can follow itself without showing a frame twice.
void appendPasses(PlayOrder& order, const Tag& tag, int passes)
{
    const bool bounces = tag.direction == Direction::PingPong || tag.direction == Direction::PingPongReverse;
    bool backwards = tag.direction == Direction::Reverse || tag.direction == Direction::PingPongReverse;
    const int count = tag.frames.count();
    for (int pass = 0; pass < (passes > 0 ? passes : bounces ? 2 : 1); ++pass) {
        const int end = passes == 0 && pass == 1 ? count - 1 : count;
        for (int step = bounces && pass > 0 ? 1 : 0; step < end; ++step)
            order.push_back(backwards ? tag.frames.last - step : tag.frames.first + step);
        backwards = backwards != bounces;
    }
}

} // namespace

Duration Duration::at(int otherRate) const
{
    const std::int64_t nearest = (std::int64_t{2} * count * otherRate + rate) / (2 * rate);
    return {static_cast<int>(std::clamp<std::int64_t>(nearest, 1, limits::milliseconds)), otherRate};
}

std::optional<Point> Frame::pivot() const
{
    const auto found = std::ranges::find(markers, Marker::Kind::Pivot, &Marker::kind);
    return found != markers.end() ? std::optional(found->area.origin()) : std::nullopt;
}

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

PlayOrder Timeline::playOrder(const Tag* tag) const
{
    PlayOrder order;
    if (tag) {
        appendPasses(order, *tag, 0);
        return order;
    }
    std::vector<const Tag*> longestFrom(frames.size());
    for (const Tag& each : tags)
        if (const Tag*& longest = longestFrom[each.frames.first];
            !longest || each.frames.last > longest->frames.last)
            longest = &each;
    for (int frame = 0; frame < frameCount(); ++frame) {
        if (const Tag* starting = longestFrom[frame]) {
            appendPasses(order, *starting, starting->repeats);
            frame = starting->frames.last;
        } else {
            order.push_back(frame);
        }
    }
    return order;
}

Timeline::Moment Timeline::at(Flicks time, const PlayOrder& order) const
{
    Flicks total{};
    for (const int frame : order)
        total += frames[frame].duration.time();
    time %= total;
    auto frame = order.begin();
    for (; time >= frames[*frame].duration.time(); ++frame)
        time -= frames[*frame].duration.time();
    return {*frame, frames[*frame].duration.time() - time};
}

} // namespace tabard
