#include "core/edit/frame_operations.h"

#include "core/model/limits.h"

namespace tabard {
namespace {

/// Moves each cel to frame `newFrameOf(frame)`, or drops it if that is nothing.
template <class Renumber>
void renumberCels(Draft& draft, const Sprite& sprite, const Renumber& newFrameOf)
{
    for (int layer = 0; layer < sprite.layerCount(); ++layer) {
        SharedArray<Cel> moved;
        sprite.layers[layer]->cels.forEach([&](int frame, const Cel&) {
            if (const std::optional<int> to = newFrameOf(frame))
                moved.set(*to, sprite.cel({layer, frame}));
        });
        draft.layer(layer).cels = std::move(moved);
    }
}

} // namespace

Result<> insertFrame(Draft& draft, int frame, NewFrame content)
{
    const SpritePtr sprite = draft.snapshot();
    if (auto fits = limits::checkFrames(sprite->frameCount() + 1); !fits)
        return fits;
    renumberCels(draft, *sprite, [&](int old) { return old > frame ? old + 1 : old; });
    for (int layer = 0; content == NewFrame::Copy && layer < sprite->layerCount(); ++layer)
        draft.layer(layer).cels.set(frame + 1, sprite->cel({layer, frame}));

    Timeline& timeline = draft.timeline();
    timeline.durations.insert(timeline.durations.begin() + frame, sprite->timeline->durations.at(frame));
    for (Tag& tag : timeline.tags) {
        tag.frames.first += tag.frames.first > frame ? 1 : 0;
        tag.frames.last += tag.frames.last >= frame ? 1 : 0;
    }
    return {};
}

Result<> removeFrame(Draft& draft, int frame)
{
    const SpritePtr sprite = draft.snapshot();
    if (auto fits = limits::checkFrames(sprite->frameCount() - 1); !fits)
        return fits;
    renumberCels(draft, *sprite, [&](int old) {
        return old == frame ? std::nullopt : std::optional(old > frame ? old - 1 : old);
    });

    Timeline& timeline = draft.timeline();
    timeline.durations.erase(timeline.durations.begin() + frame);
    for (Tag& tag : timeline.tags) {
        tag.frames.first -= tag.frames.first > frame ? 1 : 0;
        tag.frames.last -= tag.frames.last >= frame ? 1 : 0;
    }
    std::erase_if(timeline.tags, [](const Tag& tag) { return tag.frames.count() == 0; });
    return {};
}

Result<> setDuration(Draft& draft, FrameRange frames, Milliseconds duration)
{
    if (duration.count() < 1 || duration.count() > limits::milliseconds)
        return fail(Message::tr("a frame lasts from 1 to %1 ms").arg(limits::milliseconds));
    std::fill_n(draft.timeline().durations.begin() + frames.first, frames.count(), duration);
    return {};
}

void setLayerVisible(Draft& draft, int layer, bool visible)
{
    draft.layer(layer).visible = visible;
}

} // namespace tabard
