#pragma once

#include "core/model/sprite.h"

#include <span>

namespace tabard {

/// `next` with the mask of other frames, which have its size. A colour that is always marked alike in them
/// keeps that mark. Any other pixel takes that of the nearby one that looks most like it, with its
/// neighbours; among equals, in the earlier of `sources`. What is like nothing near it is unmasked.
TexelImage withCarriedMask(const Sprite& sprite, std::span<const TexelImage> sources, TexelImage next);

} // namespace tabard
