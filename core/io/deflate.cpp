#include "core/io/deflate.h"
#include <libdeflate.h>

namespace tabard {

namespace {

Bytes packed(ByteSpan bytes, decltype(libdeflate_zlib_compress)* compress)
{
    constexpr int level = 6;
    // Setting a compressor up costs more than packing a small cel.
    thread_local const std::unique_ptr<libdeflate_compressor, void (*)(libdeflate_compressor*)> compressor(
        libdeflate_alloc_compressor(level), libdeflate_free_compressor);
    if (!compressor)
        throw std::bad_alloc();
    const std::size_t room = libdeflate_gzip_compress_bound(compressor.get(), bytes.size());
    const auto out = std::make_unique_for_overwrite<std::uint8_t[]>(room);
    return {out.get(), out.get() + compress(compressor.get(), bytes.data(), bytes.size(), out.get(), room)};
}

} // namespace

Bytes deflated(ByteSpan bytes)
{
    return packed(bytes, libdeflate_zlib_compress);
}

Bytes gzipped(ByteSpan bytes)
{
    return packed(bytes, libdeflate_gzip_compress);
}

} // namespace tabard
