#include "core/io/deflate.h"
#include <array>
#include <libdeflate.h>

namespace tabard {

namespace {

Bytes packed(ByteSpan bytes, decltype(libdeflate_zlib_compress)* compress, Effort effort)
{
    // Setting a compressor up costs more than packing a small cel.
    thread_local std::array<std::shared_ptr<libdeflate_compressor>, 2> compressors;
    auto& compressor = compressors.at(static_cast<std::size_t>(effort));
    if (!compressor)
        compressor = {libdeflate_alloc_compressor(effort == Effort::Quick ? 4 : 6),
                      libdeflate_free_compressor};
    if (!compressor)
        throw std::bad_alloc();
    const std::size_t room = libdeflate_gzip_compress_bound(compressor.get(), bytes.size());
    const auto out = std::make_unique_for_overwrite<std::uint8_t[]>(room);
    return {out.get(), out.get() + compress(compressor.get(), bytes.data(), bytes.size(), out.get(), room)};
}

} // namespace

Bytes deflated(ByteSpan bytes, Effort effort)
{
    return packed(bytes, libdeflate_zlib_compress, effort);
}

Bytes gzipped(ByteSpan bytes)
{
    return packed(bytes, libdeflate_gzip_compress, Effort::Usual);
}

} // namespace tabard
