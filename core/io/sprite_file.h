#pragma once

#include "core/io/file.h"
#include "core/model/sprite.h"

// The .tabard format, which docs/file-format.md describes.

namespace tabard {

inline constexpr std::string_view spriteExtension = ".tabard";
inline constexpr int spriteFormatVersion = 1;

/// Whether the bytes start as JSON does.
bool isSpriteFile(ByteSpan bytes);

Result<SpritePtr> decodeSprite(ByteSpan bytes);

/// The same sprite always gives the same bytes. Refuses what decodeSprite() would refuse as too large.
Result<Bytes> encodeSprite(const Sprite& sprite);

Result<> saveSprite(const Path& path, const Sprite& sprite);

} // namespace tabard
