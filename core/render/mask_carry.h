#pragma once

#include "core/model/sprite.h"

namespace tabard {

/// `next` with the mask of the frame before it, which has its size. A colour that is always marked alike
/// keeps that mark; any other pixel takes that of the nearby one that looks most like it, with its
/// neighbours.
TexelImage withCarriedMask(const Sprite& sprite, const TexelImage& before, TexelImage next);

} // namespace tabard
