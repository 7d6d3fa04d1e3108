#pragma once

#include "core/io/file.h"
#include "core/surface/surface.h"

namespace tabard {

/// A TGA has no signature, so this asks whether the header makes sense.
bool isTga(ByteSpan bytes);

/// Indexed with its palette, if it has at most 256 colours in one. An alpha that is 0 everywhere means none.
Result<Surface> decodeTga(ByteSpan bytes);

/// Run-length packed: indexed, 555, 24 bits, or 32 with alpha. Other formats are widened to one of those.
Bytes encodeTga(const SurfaceView& picture);

} // namespace tabard
