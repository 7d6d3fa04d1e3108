#pragma once

#include "core/model/sprite.h"
#include "core/model/texel_map.h"

namespace tabard {

/// The visible layers of a frame merged into one picture, mask included. Recolouring always comes
/// after this, as it does in a game that loads the exported sheet.
TexelImage flatten(const Sprite& sprite, int frame);
/// A part of that. A `step` above 1 gives a small picture of a large area, for the cost of the small one.
TexelImage flatten(const Sprite& sprite, int frame, Rect area, int step = 1);

/// One unmasked layer, in which masked texels show only where there is no art beneath them.
SpritePtr artBeneathMask(const Sprite& sprite);

/// The smallest area that holds everything visible in these frames.
Rect artBounds(const Sprite& sprite, FrameRange frames);

/// The texels of every flattened frame. All that are clear count as the blank texel.
TexelTally tallyTexels(const Sprite& sprite);

} // namespace tabard
