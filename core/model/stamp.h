#pragma once

#include <cstdint>

namespace tabard {

/// Differs after any change to a file, or to the names in a folder.
enum class Stamp : std::uint64_t { Missing }; // NOLINT(performance-enum-size): any other value is a hash

} // namespace tabard
