#include "core/edit/frame_operations.h"

#include "core/edit/layer_operations.h"
#include "core/model/limits.h"

#include <numeric>

namespace tabard {
namespace {

/// Makes frame n of the result from old frame `sources[n]`, links included. Tags are left alone.
void rearrange(Draft& draft, const std::vector<int>& sources)
{
    const SpritePtr sprite = draft.snapshot();
    std::vector<Frame>& frames = draft.timeline().frames;
    frames.resize(sources.size());
    std::ranges::transform(sources, frames.begin(), [&](int old) { return sprite->timeline->frames[old]; });
    for (int index = 0; index < sprite->layerCount(); ++index) {
        const Layer& old = *sprite->layers[index];
        Layer& layer = draft.layer(index) = Layer::styled(old.style());
        for (int frame = 0; frame < std::ssize(sources); ++frame) {
            layer.cels.set(frame, old.cels[sources[frame]]);
            if (const auto link = old.links.find(sources[frame]); link != old.links.end())
                layer.links[frame] = link->second;
        }
    }
}

std::vector<int> inOrder(Draft& draft)
{
    std::vector<int> frames(draft.current().frameCount());
    std::iota(frames.begin(), frames.end(), 0);
    return frames;
}

/// What is left of a range, renumbered, once `gone` is taken out. It may be empty.
FrameRange without(FrameRange range, FrameRange gone)
{
    const auto kept = [&](int count) { return count - std::clamp(count - gone.first, 0, gone.count()); };
    return {kept(range.first), kept(range.last + 1) - 1};
}

} // namespace

Result<> insertFrames(Draft& draft, FrameRange frames, NewFrame content)
{
    std::vector<int> sources = inOrder(draft);
    if (auto fits = limits::checkFrames(std::ssize(sources) + frames.count()); !fits)
        return fits;
    const std::vector<int> copied(sources.begin() + frames.first, sources.begin() + frames.last + 1);
    sources.insert(sources.begin() + frames.last + 1, copied.begin(), copied.end());
    rearrange(draft, sources);

    const int layers = draft.current().layerCount();
    for (const int original : copied) {
        const int added = original + frames.count();
        for (int index = 0; index < layers; ++index) {
            Layer& layer = draft.layer(index);
            layer.links.erase(added);
            if (content == NewFrame::Empty)
                layer.cels.set(added, nullptr);
            else if (content == NewFrame::Linked && layer.cels[original])
                layer.links[added] = linkOf(layer, original);
        }
    }
    for (Tag& tag : draft.timeline().tags) {
        tag.frames.last += tag.frames.last > frames.last ||
                                   (tag.frames.last == frames.last && tag.frames.first <= frames.first)
                               ? frames.count()
                               : 0;
        tag.frames.first += tag.frames.first > frames.last ? frames.count() : 0;
    }
    return {};
}

Result<> removeFrames(Draft& draft, FrameRange frames)
{
    std::vector<int> sources = inOrder(draft);
    std::erase_if(sources, [&](int frame) { return frames.contains(frame); });
    return limits::checkFrames(std::ssize(sources)).map([&] {
        rearrange(draft, sources);
        for (Tag& tag : draft.timeline().tags)
            tag.frames = without(tag.frames, frames);
        std::erase_if(draft.timeline().tags, [](const Tag& tag) { return tag.frames.count() == 0; });
    });
}

void moveFrames(Draft& draft, FrameRange frames, int to)
{
    std::vector<int> sources = inOrder(draft);
    to = std::clamp(to, 0, static_cast<int>(sources.size()) - frames.count());
    if (to == frames.first)
        return;
    const auto at = [&](int frame) { return sources.begin() + frame; };
    if (to < frames.first)
        std::rotate(at(to), at(frames.first), at(frames.last + 1));
    else
        std::rotate(at(frames.first), at(frames.last + 1), at(to + frames.count()));
    rearrange(draft, sources);

    for (Tag& tag : draft.timeline().tags) {
        const FrameRange rest = without(tag.frames, frames);
        const bool stayInside = tag.frames.contains(frames.first) && tag.frames.contains(frames.last) &&
                                tag.frames.contains(to) && tag.frames.contains(to + frames.count() - 1);
        if (rest.count() == 0)
            tag.frames = {tag.frames.first + to - frames.first, tag.frames.last + to - frames.first};
        else if (!stayInside)
            tag.frames = {rest.first + (rest.first >= to ? frames.count() : 0),
                          rest.last + (rest.last >= to ? frames.count() : 0)};
    }
}

void reverseFrames(Draft& draft, FrameRange frames)
{
    std::vector<int> sources = inOrder(draft);
    std::reverse(sources.begin() + frames.first, sources.begin() + frames.last + 1);
    rearrange(draft, sources);
}

Result<> setDuration(Draft& draft, FrameRange frames, Duration duration)
{
    if (duration.count < 1 || duration.count > limits::milliseconds)
        return fail(Message::tr("a frame lasts from 1 to %1 ms").arg(limits::milliseconds));
    for (int frame = frames.first; frame <= frames.last; ++frame)
        draft.timeline().frames[frame].duration = duration;
    return {};
}

void setDurationUnit(Draft& draft, FrameRange frames, int rate)
{
    for (Frame& frame : std::span(draft.timeline().frames).subspan(frames.first, frames.count()))
        frame.duration = frame.duration.at(rate);
}

Result<> setTag(Draft& draft, std::optional<int> index, const Tag& tag)
{
    std::vector<Tag>& tags = draft.timeline().tags;
    const auto namesake = std::ranges::find(tags, tag.name, &Tag::name);
    if (tag.name.empty() || (namesake != tags.end() && namesake - tags.begin() != index))
        return fail(Message::tr("a tag needs a name of its own"));
    (index ? tags.at(*index) : tags.emplace_back()) = tag;
    return {};
}

void removeTag(Draft& draft, int index)
{
    std::vector<Tag>& tags = draft.timeline().tags;
    tags.erase(tags.begin() + index);
}

void setMarker(Draft& draft, FrameRange frames, const Marker& marker)
{
    for (int frame = frames.first; frame <= frames.last; ++frame) {
        std::vector<Marker>& markers = draft.timeline().frames[frame].markers;
        const auto old = std::ranges::find_if(
            markers, [&](const Marker& m) { return m.kind == marker.kind && m.name == marker.name; });
        (old != markers.end() ? *old : markers.emplace_back()) = marker;
    }
}

void removeMarkerAt(Draft& draft, FrameRange frames, Point at)
{
    std::optional<Marker> found;
    for (const Marker& marker : draft.timeline().frames[frames.first].markers)
        if (marker.area.contains(at) && (!found || marker.area.size().area() < found->area.size().area()))
            found = marker;
    for (int frame = frames.first; found && frame <= frames.last; ++frame)
        std::erase_if(draft.timeline().frames[frame].markers, [&gone = *found](const Marker& m) {
            return m.kind == gone.kind && m.name == gone.name;
        });
}

Result<> renameMarker(Draft& draft, const Marker& old, const std::string& name)
{
    for (Frame& frame : draft.timeline().frames) {
        for (Marker& marker : frame.markers) {
            if (name.empty() || (marker.kind == old.kind && marker.name == name && name != old.name))
                return fail(Message::tr("a marker needs a name of its own"));
            if (marker.kind == old.kind && marker.name == old.name)
                marker.name = name;
        }
    }
    return {};
}

} // namespace tabard
