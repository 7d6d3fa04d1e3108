#pragma once

#include "core/model/sprite.h"

// The team mask made visible.

namespace tabard {

/// The grey mask of the clan convention: black, or clanGrey() of the art where it is masked.
std::vector<Rgba> clanMask(const Sprite& sprite, const TexelImage& image);

enum class MaskView : std::uint8_t { Art, Mask, Both };

/// What the canvas shows. Mask dims the art to a dark grey; Both tints the masked art.
std::vector<Rgba> viewColours(const Sprite& sprite, const TexelImage& image, MaskView view);

} // namespace tabard
