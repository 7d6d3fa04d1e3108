#pragma once

#include "core/edit/gesture.h"
#include "core/edit/operation.h"

namespace tabard::test {

/// The sprite after a press at the first pixel, a drag through the rest, and a release, with the keys of
/// `pointer` held.
inline SpritePtr afterGesture(const SpritePtr& sprite, const ToolSettings& settings,
                              const std::vector<Point>& path, Pointer pointer = {}, CelPlace place = {})
{
    pointer.position = Position::middleOf(path.front());
    const GestureStart start{sprite, place, settings, pointer, {}, CelRange::between(place, place)};
    const auto use = [&](Draft& draft) {
        if (traitsOf(toolFor(start)).trace == Trace::Click) {
            click(draft, start);
            return;
        }
        const auto gesture = beginGesture(start);
        for (const Point p : std::span(path).subspan(1)) {
            pointer.position = Position::middleOf(p);
            gesture->moveTo(pointer);
        }
        draft = Draft(gesture->result());
    };
    return perform(sprite, fallible<Draft>(use)).value();
}

template <class Edit>
SpritePtr after(const SpritePtr& sprite, const Edit& edit)
{
    return perform(sprite, fallible<Draft>(edit)).value();
}

} // namespace tabard::test
