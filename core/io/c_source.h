#pragma once

#include "core/io/file.h"

namespace tabard {

/// Other bytes than Latin letters and digits are spelled in hex, so that names in any script stay apart.
std::string identifierOf(std::string_view name);

/// An array's braces and what is between them, from little-endian values of `each` bytes.
std::string initialiserOf(ByteSpan bytes, std::size_t each);

} // namespace tabard
