#pragma once

#include "core/io/file.h"

#include <cstring>

namespace tabard {

/// Reads little-endian fields in order. Past the end they are 0 or empty, so a decoder may read a whole
/// record and ask once whether it was all there.
class ByteReader {
public:
    explicit ByteReader(ByteSpan bytes) : rest_(bytes) {}

    bool overran() const { return overran_; }
    ByteSpan rest() const { return rest_; }

    ByteSpan take(std::size_t count)
    {
        overran_ = overran_ || count > rest_.size();
        const ByteSpan taken = overran_ ? ByteSpan() : rest_.first(count);
        rest_ = overran_ ? ByteSpan() : rest_.subspan(count);
        return taken;
    }

    std::uint8_t u8() { return field<std::uint8_t>(); }
    std::uint16_t u16() { return field<std::uint16_t>(); }
    std::uint32_t u32() { return field<std::uint32_t>(); }
    std::int16_t i16() { return field<std::int16_t>(); }
    std::int32_t i32() { return field<std::int32_t>(); }

private:
    template <class Number>
    Number field()
    {
        Number value = 0;
        if (const ByteSpan bytes = take(sizeof value); !bytes.empty())
            std::memcpy(&value, bytes.data(), sizeof value);
        return value;
    }

    ByteSpan rest_;
    bool overran_ = false;
};

inline std::string_view asText(ByteSpan bytes)
{
    return {reinterpret_cast<const char*>(bytes.data()), bytes.size()};
}

} // namespace tabard
