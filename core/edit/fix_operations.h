#pragma once

#include "core/model/draft.h"
#include "core/model/result.h"
#include "core/render/checks.h"

// Edits of the finished picture, which reach whatever unlocked layers make it. In an indexed sprite a
// new colour gets an entry of its own while there is room.

namespace tabard {

/// Redraws the masked art in the colours that the sprite's rule wants, keeping its shading.
void repaintForRule(Draft& draft);

/// The fix is one that checkSprite() offered for this very sprite. Fails if it can reach nothing.
Result<> applyFix(Draft& draft, const Fix& fix);

} // namespace tabard
