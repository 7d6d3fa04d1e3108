#pragma once

#include "core/io/deflate.h"
#include "core/io/file.h"
#include "core/model/export_kind.h"
#include "core/model/sprite.h"
#include "core/surface/surface.h"

// Plain pictures in files, whatever their format.

namespace tabard {

struct Picture : Surface {
    PictureTexts texts;

    /// Null if it has no such text.
    const std::string* text(std::string_view key) const;
};
using PicturePtr = std::shared_ptr<const Picture>;

bool isPicture(ByteSpan bytes);

/// The format is known by the content. An indexed picture's palette covers every index that it uses.
Result<Picture> decodePicture(ByteSpan bytes);
Result<Picture> readPicture(const Path& path);

/// The first type with that extension.
Result<PictureType> pictureTypeOf(const Path& path);

/// For the types that are isStill(). Raw is the surface's own bytes, padding included. Only a PNG holds
/// texts.
Bytes encodePicture(const Surface& picture, PictureType type, const PictureTexts& texts = {},
                    Effort effort = Effort::Usual);

/// Writes it in the format that the extension names.
Result<> writePicture(const Path& path, const Surface& picture, Effort effort = Effort::Usual);

/// For decoders.
Message cutShort();

} // namespace tabard
