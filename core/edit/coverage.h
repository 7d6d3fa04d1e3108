#pragma once

#include "core/model/sprite.h"

// Which pixels a tool touches, as spans. What happens to them is up to the ink.

namespace tabard {

/// Pixels `left` up to, but not including, `right` in row `y`. It may lie off the canvas.
struct Span {
    int y = 0;
    int left = 0;
    int right = 0;

    Rect area() const { return {left, y, right - left, 1}; }
    friend bool operator==(Span, Span) = default;
};

using Spans = std::vector<Span>;

/// A round brush, `size` pixels across. An even size leans up and to the left of `centre`.
Spans brushSpans(Point centre, int size);

/// The brush dragged in a straight line with no gaps, both ends included; one span a row.
Spans strokeSpans(Point from, Point to, int size);

struct FloodRule {
    bool contiguous = true;
    /// Whether a change in the mask stops the flood, as a change of colour always does.
    bool stopsAtMask = false;
};

/// The texels of a cel that are like the one at `seed`, joined to it side by side if contiguous.
Spans floodSpans(const Sprite& sprite, CelPlace place, Point seed, FloodRule rule);

} // namespace tabard
