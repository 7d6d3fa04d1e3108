#pragma once

#include <string>

namespace tabard {

std::string_view version();

/// The libraries in use, with their versions.
std::string libraryVersions();

} // namespace tabard
