#pragma once

#include "core/io/file.h"
#include "core/model/scene.h"

namespace tabard {

// Scenes and textures as .tabard files, which docs/file-format.md describes.

/// Whether it holds a scene or a texture, by its content.
bool isDesignFile(const Path& file);
/// Its paths start from `folder`.
Result<DesignPtr> decodeDesign(ByteSpan bytes, const Path& folder);
Result<DesignPtr> readDesign(const Path& file);
/// As a file in that folder holds it; without a folder, its paths are absolute.
Bytes encodeDesign(const Design& design, const Path& folder);
/// Fails if it would replace a sprite, a scene or a texture with another of the three.
Result<> checkSameKind(const OutputFile& file);
Result<> saveDesign(const Path& file, const Design& design);

} // namespace tabard
