#include "core/io/png_chunks.h"

#include "core/io/byte_reader.h"

#include <libdeflate.h>

namespace tabard {

std::uint32_t bigEndian(ByteSpan bytes)
{
    std::uint32_t value = 0;
    for (const std::uint8_t byte : bytes)
        value = value << 8 | byte;
    return value;
}

Bytes pngSignature()
{
    return {0x89, 'P', 'N', 'G', '\r', '\n', 0x1A, '\n'};
}

std::vector<PngChunk> pngChunks(ByteSpan file)
{
    std::vector<PngChunk> chunks;
    ByteReader in(file);
    for (in.take(pngSignature().size());;) {
        const std::uint32_t length = bigEndian(in.take(4));
        const PngChunk chunk{asText(in.take(4)), in.take(length)};
        in.take(4);
        if (in.overran())
            return chunks;
        chunks.push_back(chunk);
    }
}

void appendBigEndian(Bytes& out, std::size_t value)
{
    for (int shift = 24; shift >= 0; shift -= 8)
        out.push_back(static_cast<std::uint8_t>(value >> shift));
}

void appendChunk(Bytes& out, std::string_view type, ByteSpan data)
{
    appendBigEndian(out, data.size());
    const std::size_t start = out.size();
    out.insert(out.end(), type.begin(), type.end());
    out.insert(out.end(), data.begin(), data.end());
    appendBigEndian(out, libdeflate_crc32(0, &out[start], out.size() - start));
}

} // namespace tabard
