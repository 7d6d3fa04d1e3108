#pragma once

#include "core/io/file.h"
#include "core/surface/surface.h"

namespace tabard {

/// Uncompressed, in the picture's own format; an indexed one is widened to argb8888.
Bytes encodeDds(const SurfaceView& picture);

} // namespace tabard
