#pragma once

#include "core/io/file.h"
#include "core/surface/surface.h"

namespace tabard {

bool isPcx(ByteSpan bytes);

/// Indexed with its palette up to 8 bits in all; otherwise three or four planes of 8.
Result<Surface> decodePcx(ByteSpan bytes);

/// Indexed, or 24 bits. It holds no alpha.
Bytes encodePcx(const SurfaceView& picture);

} // namespace tabard
