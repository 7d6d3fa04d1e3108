#pragma once

#include "core/model/draft.h"
#include "core/model/result.h"
#include "core/render/dither.h"

namespace tabard {

struct Indexing {
    /// The size of a new palette, its transparent entry included. Without one, the sprite's swatches are the
    /// palette.
    std::optional<int> colours = Palette::capacity;
    /// A pixel that is the same as in the frame before keeps its index, so still parts do not crawl.
    Dithering dithering = Dithering::None;
};

/// Alpha below 128 becomes clear, and the rest opaque. The mask stays.
Result<> makeIndexed(Draft& draft, Indexing how);
void makeRgba(Draft& draft);

/// Gives each swatch of every ramp the value `change(swatch)`.
void changeRamps(TeamSetup& setup, const std::function<Swatch(const Swatch&)>& change);
/// Replaces every texel of every layer, locked or not, where there are any.
void changeEveryTexel(Draft& draft, const std::function<Texel(Texel)>& change);

} // namespace tabard
