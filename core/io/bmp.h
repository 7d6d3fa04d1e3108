#pragma once

#include "core/io/file.h"
#include "core/surface/surface.h"

namespace tabard {

bool isBmp(ByteSpan bytes);

/// Reads every header size, 1 to 32 bits, bit fields and RLE. The result is index8 with its palette up
/// to 8 bits, and otherwise in the file's own format.
Result<Surface> decodeBmp(ByteSpan bytes);

/// Writes the pixels at their own depth, with bit fields where the plain header cannot describe them.
/// A 24-bit BMP has only one byte order, so bgr888 is written as rgb888.
Bytes encodeBmp(const SurfaceView& picture);

} // namespace tabard
