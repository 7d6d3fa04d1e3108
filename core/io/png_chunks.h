#pragma once

#include "core/io/file.h"

namespace tabard {

struct PngChunk {
    std::string_view type;
    ByteSpan data;
};

/// As far as they are whole. Their checksums are not looked at.
std::vector<PngChunk> pngChunks(ByteSpan file);
Bytes pngSignature();
void appendChunk(Bytes& out, std::string_view type, ByteSpan data);

std::uint32_t bigEndian(ByteSpan bytes);
void appendBigEndian(Bytes& out, std::size_t value);

} // namespace tabard
