#pragma once

#include "core/io/cel_codec.h"
#include "core/io/file.h"
#include "core/model/sprite.h"

#include <map>

// The .tabard format, which docs/file-format.md describes.

namespace tabard {

inline constexpr std::string_view spriteExtension = ".tabard";
inline constexpr int spriteFormatVersion = 1;

/// Whether the bytes start as JSON does.
bool isSpriteFile(ByteSpan bytes);

Result<SpritePtr> decodeSprite(ByteSpan bytes);

/// For one document that is saved again and again, by one thread at a time: the cels as they were last
/// written, so that only those edited since are packed.
struct SaveCache {
    /// Without a number, all of them.
    std::optional<std::size_t> cores;
    std::map<CelPtr, std::vector<StoredCel>> cels;
};

/// The same sprite always gives the same bytes. Refuses what decodeSprite() would refuse as too large.
Result<Bytes> encodeSprite(const Sprite& sprite, SaveCache* cache = nullptr);

Result<> saveSprite(const Path& path, const Sprite& sprite, SaveCache* cache = nullptr);

} // namespace tabard
