#pragma once

#include "core/surface/surface.h"

// Every blit puts the source's top left corner at `at`, after any flip, and clips to the target.
// Source and target must not overlap. Unsuitable formats throw std::invalid_argument.
//
// A blit may rewrite a pixel inside its rectangle with the value that it had, so threads must draw
// into separate rectangles. It never touches a byte outside the rectangle.

namespace tabard {

enum class Flip : std::uint8_t { None = 0, Horizontal = 1, Vertical = 2, Both = 3 };

void fill(const MutableView& target, Pixel value);

/// Copies pixels, converting as convert() does if the formats differ.
void blit(const MutableView& target, const SurfaceView& source, Point at, Flip flip = Flip::None);

/// Copies the pixels that are not `key`. Both surfaces have one format; unused bits are not compared.
void blitKeyed(const MutableView& target, const SurfaceView& source, Point at, Pixel key,
               Flip flip = Flip::None);

/// Blends an argb8888 or abgr8888 source over a target of 2 to 4 bytes a pixel. Each channel is
/// widened to 8 bits, blended with rounding to nearest, and narrowed again.
void blitAlpha(const MutableView& target, const SurfaceView& source, Point at, Flip flip = Flip::None);

/// Enlarges by a whole number, into the target's top left corner. Both surfaces have one format, and
/// the target is large enough.
void zoom(const MutableView& target, const SurfaceView& source, int factor);

} // namespace tabard
