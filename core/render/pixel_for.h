#pragma once

#include "core/surface/surface.h"

namespace tabard {

/// The pixel for an opaque colour: in an indexed view the nearest entry that is not `clear`.
inline Pixel pixelFor(const SurfaceView& view, Rgba colour, int clear = -1)
{
    if (!view.format.indexed())
        return view.format.pack(colour);
    int best = 0;
    const auto distance = [&](int index) {
        return std::pair(index == clear, colourDistance((*view.palette)[index].opaque(), colour.opaque()));
    };
    for (int index = 1; index < view.palette->size(); ++index)
        best = distance(index) < distance(best) ? index : best;
    return best;
}

} // namespace tabard
