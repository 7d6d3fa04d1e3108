#pragma once

#include "core/io/file.h"
#include "core/io/raw_dump.h"
#include "core/io/sheet_import.h"

namespace tabard {

/// The files in the order of their numbers, if there are several that differ in nothing else; or else none.
std::vector<Path> asSequence(std::vector<Path> files);

/// The same unit in other colours, cut into frames as the sprite is.
Result<SpritePtr> loadTwin(const Path& file, const Sprite& sprite);

/// One .tabard, Aseprite or animated GIF file, one sheet, or several pictures of one size that become frames.
Result<Imported> loadSprite(std::span<const Path> files, const ReadOptions& options,
                            const Message::Translate& translate = {});

} // namespace tabard
