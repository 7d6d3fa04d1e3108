#pragma once

#include "core/io/open_file.h"

namespace tabard {

bool isGif(ByteSpan bytes);

/// One frame gives a picture, and several give an imported sprite. Either keeps the file's indices if one
/// palette serves every frame.
Result<Opened> decodeGif(ByteSpan bytes, const Message::Translate& translate);

/// Refuses an animation.
Result<Surface> decodeStillGif(ByteSpan bytes);

} // namespace tabard
