#pragma once

#include "core/io/file.h"

namespace tabard {

/// Appends little-endian fields.
struct ByteWriter {
    Bytes bytes;

    /// The low `count` bytes of each value.
    template <std::integral... Number>
    void put(int count, Number... values)
    {
        for (const auto value : {static_cast<std::uint64_t>(values)...})
            for (int i = 0; i < count; ++i)
                bytes.push_back(static_cast<std::uint8_t>(value >> 8 * i));
    }
    void u8(std::integral auto... values) { put(1, values...); }
    void u16(std::integral auto... values) { put(2, values...); }
    void u32(std::integral auto... values) { put(4, values...); }

    void zeros(std::size_t count) { bytes.resize(bytes.size() + count); }
    void append(ByteSpan more) { bytes.insert(bytes.end(), more.begin(), more.end()); }
    void append(std::string_view text) { bytes.insert(bytes.end(), text.begin(), text.end()); }
};

} // namespace tabard
