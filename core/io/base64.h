#pragma once

#include "core/io/file.h"

#include <optional>

namespace tabard {

/// RFC 4648, padded, on one line.
std::string encodeBase64(ByteSpan bytes);
std::optional<Bytes> decodeBase64(std::string_view text);

} // namespace tabard
