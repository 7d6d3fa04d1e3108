#pragma once

#include "core/io/file.h"

#include <pugixml.hpp>

// Tiled's JSON files, as the trees that their XML twins have. What one form has no place for is carried in an
// attribute or key of our own, and comes back in the other.

namespace tabard {

/// Throws BadTiled.
void readTiledJson(pugi::xml_document& document, ByteSpan bytes);
Bytes writeTiledJson(const pugi::xml_document& document);

} // namespace tabard
