#pragma once

#include "core/io/file.h"

namespace tabard {

/// On pixel art, Quick takes half the time for 8 % more bytes.
enum class Effort : std::uint8_t { Usual, Quick };

/// A zlib stream.
Bytes deflated(ByteSpan bytes, Effort effort = Effort::Usual);

Bytes gzipped(ByteSpan bytes);

} // namespace tabard
