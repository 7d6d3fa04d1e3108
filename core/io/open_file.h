#pragma once

#include "core/io/file.h"
#include "core/model/sprite.h"
#include "core/surface/surface.h"

namespace tabard {

using PicturePtr = std::shared_ptr<const Surface>;

/// A finished sprite, or a picture that has yet to be cut into frames.
using Opened = std::variant<SpritePtr, PicturePtr>;

/// The kind of file is known by its content, never by its name.
Result<Opened> decodeFile(ByteSpan bytes);
Result<Opened> openFile(const Path& path);

} // namespace tabard
