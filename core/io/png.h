#pragma once

#include "core/io/deflate.h"
#include "core/io/file.h"
#include "core/model/sprite.h"
#include "core/surface/surface.h"

namespace tabard {

bool isPng(ByteSpan bytes);

/// An index8 surface with its palette if the file has one, otherwise abgr8888. Gamma and colour
/// profiles are ignored: the stored values are the art.
Result<Surface> decodePng(ByteSpan bytes);

/// The tEXt, zTXt and iTXt chunks, wherever they are. Damaged ones, and any past 1 MiB in all, are left out.
PictureTexts pngTexts(ByteSpan bytes);

/// The type and data of a chunk: tEXt, which every game reads, unless Latin-1 cannot hold the value.
std::pair<std::string_view, Bytes> pngTextChunk(const PictureText& text);

/// Indexed pixels keep their indices and palette; others are widened to 8 bits a channel.
Bytes encodePng(const SurfaceView& picture, const PictureTexts& texts = {}, Effort effort = Effort::Usual);

/// The same file as encodePng() gives for this picture, where `twin` is that of one with the same indices.
Bytes encodePngLike(ByteSpan twin, const SurfaceView& picture, const PictureTexts& texts);

} // namespace tabard
