#pragma once

#include "core/io/file.h"
#include "core/surface/surface.h"

namespace tabard {

bool isPng(ByteSpan bytes);

/// An index8 surface with its palette if the file has one, otherwise abgr8888. Gamma and colour
/// profiles are ignored: the stored values are the art.
Result<Surface> decodePng(ByteSpan bytes);

/// Indexed pixels keep their indices and palette; others are widened to 8 bits a channel.
Bytes encodePng(const SurfaceView& picture);

} // namespace tabard
