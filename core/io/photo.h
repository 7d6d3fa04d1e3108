#pragma once

#include "core/io/file.h"
#include "core/surface/surface.h"

namespace tabard {

/// A JPEG, or a Photoshop file.
bool isPhoto(ByteSpan bytes);

/// Of a Photoshop file, the flattened picture that it carries.
Result<Surface> decodePhoto(ByteSpan bytes);

} // namespace tabard
