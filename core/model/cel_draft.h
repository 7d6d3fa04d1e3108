#pragma once

#include "core/model/cel.h"

#include <map>

namespace tabard {

/// A cel being edited. A chunk is cloned when first touched; the cel it started from never changes.
/// Touching one throws if the thread's task has been cancelled.
class CelDraft {
public:
    /// `start` may be null.
    CelDraft(Size canvas, CelPtr start);
    CelDraft(CelDraft&&) = default;
    CelDraft& operator=(CelDraft&&) = default;
    CelDraft(const CelDraft&) = delete;
    CelDraft& operator=(const CelDraft&) = delete;
    ~CelDraft() = default;

    /// Replaces each texel of `area` that is on the canvas with `change(texel, point)`.
    template <class Change>
    void update(Rect area, const Change& change)
    {
        grid_.forEachIn(area, [&](int index) {
            const Rect place = grid_.area(index);
            const Rect part = place.intersected(area);
            TexelImage& chunk = touch(index);
            for (int y = part.y; y < part.bottom(); ++y) {
                std::size_t i = chunk.offset(Point{part.x, y} - place.origin());
                for (int x = part.x; x < part.right(); ++x, ++i)
                    chunk.set(i, change(chunk[i], Point{x, y}));
            }
        });
    }

    /// Copies `area` of `image` to `to`, clipping to the canvas.
    void paste(const TexelImage& image, Rect area, Point to);

    /// The cel as it is now: null if blank, and the same pointer as before if no texel changed. The
    /// draft can go on being edited.
    CelPtr freeze();

private:
    TexelImage& touch(int index);

    ChunkGrid grid_;
    CelPtr frozen_;
    std::map<int, TexelImage> touched_;
};

/// A cel that holds `area` of `image`, at `to` on a canvas of the given size.
CelPtr makeCel(Size canvas, const TexelImage& image, Rect area, Point to = {});

} // namespace tabard
