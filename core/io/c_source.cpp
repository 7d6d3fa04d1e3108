#include "core/io/c_source.h"

#include <fmt/format.h>

namespace tabard {

std::string identifierOf(std::string_view name)
{
    std::string identifier;
    for (const char c : name) {
        const bool plain = (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || (c >= '0' && c <= '9');
        identifier += plain ? std::string(1, c)
                      : static_cast<unsigned char>(c) < 0x80
                          ? "_"
                          : fmt::format("{:02x}", static_cast<unsigned char>(c));
    }
    return identifier.empty() || identifier[0] <= '9' || identifier[0] == '_' ? "sprite_" + identifier
                                                                              : identifier;
}

std::string initialiserOf(ByteSpan bytes, std::size_t each)
{
    constexpr std::string_view digits = "0123456789ABCDEF";
    const std::size_t perLine = 96 / (2 * each + 4) * each;
    std::string text = "{";
    for (std::size_t at = 0; at < bytes.size(); at += each) {
        text += at % perLine == 0 ? "\n    0x" : " 0x";
        for (std::size_t n = each; n-- > 0;)
            text += {digits[bytes[at + n] >> 4], digits[bytes[at + n] & 15]};
        text += ',';
    }
    return text + "\n};\n";
}

} // namespace tabard
