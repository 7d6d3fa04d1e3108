#include "core/io/base64.h"

#include <array>

namespace tabard {
namespace {

constexpr std::string_view alphabet = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

constexpr auto values = [] {
    std::array<int, 256> table{};
    table.fill(-1);
    for (int value = 0; value < 64; ++value)
        table[static_cast<unsigned char>(alphabet[value])] = value;
    return table;
}();

} // namespace

std::string encodeBase64(ByteSpan bytes)
{
    std::string text((bytes.size() + 2) / 3 * 4, '=');
    for (std::size_t bit = 0; bit < bytes.size() * 8; bit += 6) {
        const std::size_t first = bit / 8;
        const unsigned pair = bytes[first] << 8 | (first + 1 < bytes.size() ? bytes[first + 1] : 0);
        text[bit / 6] = alphabet[pair >> (10 - bit % 8) & 63];
    }
    return text;
}

std::optional<Bytes> decodeBase64(std::string_view text)
{
    text = text.substr(0, text.find_last_not_of('=') + 1);
    Bytes bytes;
    bytes.reserve(text.size() * 3 / 4);
    unsigned held = 0;
    int heldBits = 0;
    for (const char letter : text) {
        const int value = values[static_cast<unsigned char>(letter)];
        if (value < 0)
            return std::nullopt;
        held = held << 6 | value;
        heldBits += 6;
        if (heldBits >= 8) {
            heldBits -= 8;
            bytes.push_back(static_cast<std::uint8_t>(held >> heldBits));
        }
    }
    return bytes;
}

} // namespace tabard
