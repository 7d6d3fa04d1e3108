#pragma once

#include "core/surface/surface.h"

namespace tabard {

/// Copies between any two formats. The surfaces have one size and do not overlap.
///
/// Alpha is copied, dropped or made opaque, never blended. An indexed target gets the nearest entry of
/// its palette; indices are copied as they are if the palettes are equal or either is missing. Throws
/// std::invalid_argument if the sizes differ or a palette is needed and missing.
void convert(const MutableView& target, const SurfaceView& source);

/// A copy in another format. It is indexed only if the source is, and then keeps the palette.
Surface converted(const SurfaceView& source, const PixelFormat& format, RowLayout layout = {});

} // namespace tabard
