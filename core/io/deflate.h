#pragma once

#include "core/io/file.h"

namespace tabard {

/// A zlib stream.
Bytes deflated(ByteSpan bytes);

Bytes gzipped(ByteSpan bytes);

} // namespace tabard
