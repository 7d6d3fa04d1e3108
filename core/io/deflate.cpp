#include "core/io/deflate.h"
#include <libdeflate.h>

namespace tabard {

Bytes deflated(ByteSpan bytes)
{
    constexpr int level = 6;
    // Setting a compressor up costs more than packing a small cel.
    thread_local const std::unique_ptr<libdeflate_compressor, void (*)(libdeflate_compressor*)> compressor(
        libdeflate_alloc_compressor(level), libdeflate_free_compressor);
    if (!compressor)
        throw std::bad_alloc();
    const std::size_t room = libdeflate_zlib_compress_bound(compressor.get(), bytes.size());
    const auto packed = std::make_unique_for_overwrite<std::uint8_t[]>(room);
    return {packed.get(), packed.get() + libdeflate_zlib_compress(compressor.get(), bytes.data(),
                                                                  bytes.size(), packed.get(), room)};
}

} // namespace tabard
