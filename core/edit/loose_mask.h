#pragma once

#include "core/model/draft.h"
#include "core/model/project.h"

namespace tabard {

/// Whether the two differ in nothing but their masks, rules, regions and teams.
bool sameArt(const Sprite& a, const Sprite& b);
/// For two with the sameArt().
bool sameMask(const Sprite& a, const Sprite& b);

/// What gives `bare` the mask of `masked`, which has the sameArt(). Each colour takes the mark that most of
/// its texels have, so what is drawn in it later is masked too.
LooseMask liftMask(const Sprite& bare, const Sprite& masked);
void applyMask(Draft& draft, const LooseMask& mask);

/// Keeps what an earlier mask said of colours that the sprite does not have just now.
LooseMask withAbsentColours(LooseMask mask, const LooseMask& earlier, const Sprite& sprite);

SpritePtr withoutMask(const SpritePtr& sprite);

} // namespace tabard
