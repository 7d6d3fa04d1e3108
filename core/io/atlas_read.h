#pragma once

#include "core/io/sheet_import.h"
#include <set>

namespace tabard {

/// Whether it is JSON that lists frames as Aseprite, TexturePacker and Tabard's atlases do.
bool isAtlas(ByteSpan bytes);

/// The frames with their durations, tags and markers. The pictures are looked for beside `file`.
Result<Imported> readAtlas(ByteSpan bytes, const Path& file, const Message::Translate& translate);

/// The pictures that it names; none unless it is an atlas's .json file.
std::set<Path> atlasPages(const Path& file);

} // namespace tabard
