#pragma once

#include "core/io/file.h"
#include "core/io/sheet_import.h"

namespace tabard {

bool isAseprite(ByteSpan bytes);

/// A sprite that draws as the file does in Aseprite. The notes say what had to change for that.
Result<Imported> decodeAseprite(ByteSpan bytes);

/// Layers, links, tags and the palette; markers become slices. Durations are rounded to milliseconds.
Bytes encodeAseprite(const Sprite& sprite);
/// What that loses.
Notes lossesInAseprite(const Sprite& sprite);

} // namespace tabard
