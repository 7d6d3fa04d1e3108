#pragma once

#include "core/io/picture.h"
#include "core/model/recipe.h"

namespace tabard {

/// Indices get a palette of greys.
Result<Picture> decodeRaw(ByteSpan bytes, const RawLayout& layout);

} // namespace tabard
