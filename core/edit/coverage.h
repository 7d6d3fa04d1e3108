#pragma once

#include "core/model/sprite.h"

// Which pixels a tool touches, as spans. What happens to them is up to the ink.

namespace tabard {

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
