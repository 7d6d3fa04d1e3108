#pragma once

#include "core/model/sprite.h"
#include "core/model/texel_map.h"

namespace tabard {

/// The visible layers of a frame merged into one picture, mask included. Recolouring always comes
/// after this, as it does in a game that loads the exported sheet.
TexelImage flatten(const Sprite& sprite, int frame);

struct FlattenOptions {
    /// Above 1, a small picture of a large area, for the cost of the small one.
    int step = 1;
    bool references = false;
    /// An imported grey mask shows only where there is no art beneath it.
    bool beneathMask = false;
};

TexelImage flatten(const Sprite& sprite, int frame, Rect area, FlattenOptions options = {});

/// An area of whole chunks outside which the frame is blank.
Rect usedArea(const Sprite& sprite, int frame);

/// One unmasked layer, flattened with `beneathMask`.
SpritePtr artBeneathMask(const Sprite& sprite);

/// The smallest area that holds everything visible in these frames.
Rect artBounds(const Sprite& sprite, FrameRange frames);

/// The texels of every flattened frame. All that are clear count as the blank texel.
TexelTally tallyTexels(const Sprite& sprite);

} // namespace tabard
