#pragma once

#include "core/model/sprite.h"
#include "core/model/texel_map.h"

namespace tabard {

/// The visible layers of a frame merged into one picture, mask included. Recolouring always comes
/// after this, as it does in a game that loads the exported sheet.
TexelImage flatten(const Sprite& sprite, int frame, Rect area);
TexelImage flatten(const Sprite& sprite, int frame);

/// The same, but masked texels show only where there is no art beneath them.
TexelImage flattenBeneathMask(const Sprite& sprite, int frame);

/// The smallest area that holds everything visible in these frames.
Rect artBounds(const Sprite& sprite, FrameRange frames);

/// The texels of every flattened frame. All that are clear count as the blank texel.
TexelTally tallyTexels(const Sprite& sprite);

} // namespace tabard
