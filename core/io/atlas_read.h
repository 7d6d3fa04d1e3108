#pragma once

#include "core/io/sheet_import.h"

namespace tabard {

/// Whether it is JSON that lists frames as Aseprite, TexturePacker and Tabard's atlases do.
bool isAtlas(ByteSpan bytes);

/// The frames with their durations, tags and markers. The pictures are looked for beside `file`.
Result<Imported> readAtlas(ByteSpan bytes, const Path& file, const Message::Translate& translate);

} // namespace tabard
