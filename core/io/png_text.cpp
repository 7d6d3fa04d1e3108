#include "core/io/byte_reader.h"
#include "core/io/png.h"
#include "core/io/png_chunks.h"

#include <libdeflate.h>

namespace tabard {
namespace {

constexpr std::size_t mostTextBytes = std::size_t{1} << 20;

std::string fromLatin1(std::string_view text)
{
    std::string utf8;
    for (const char each : text) {
        const auto c = static_cast<unsigned char>(each);
        if (c >= 0x80)
            utf8 += static_cast<char>(0xC0 | c >> 6);
        utf8 += static_cast<char>(c < 0x80 ? c : c & 0xBF);
    }
    return utf8;
}

std::optional<std::string> toLatin1(std::string_view utf8)
{
    std::string text;
    for (std::size_t i = 0; i < utf8.size(); ++i) {
        const auto c = static_cast<unsigned char>(utf8[i]);
        if (c == 0 || (c >= 0x80 && ((c & 0xFE) != 0xC2 || ++i == utf8.size())))
            return std::nullopt;
        text += c < 0x80 ? utf8[i] : static_cast<char>(c << 6 | (utf8[i] & 0x3F));
    }
    return text;
}

std::optional<std::string> inflated(std::string_view packed, std::size_t room)
{
    const std::unique_ptr<libdeflate_decompressor, void (*)(libdeflate_decompressor*)> inflater(
        libdeflate_alloc_decompressor(), libdeflate_free_decompressor);
    if (!inflater)
        throw std::bad_alloc();
    constexpr std::size_t bestRatio = 1032;
    std::string text(std::min(room, packed.size() * bestRatio), '\0');
    std::size_t length = 0;
    if (libdeflate_zlib_decompress(inflater.get(), packed.data(), packed.size(), text.data(), text.size(),
                                   &length) != LIBDEFLATE_SUCCESS)
        return std::nullopt;
    return text.substr(0, length);
}

std::optional<PictureText> textOf(std::string_view type, std::string_view data, std::size_t room)
{
    const auto take = [&](std::size_t length) {
        const std::string_view field = data.substr(0, length);
        data.remove_prefix(std::min(field.size() + 1, data.size()));
        return field;
    };
    const std::string key = fromLatin1(take(data.find('\0')));
    const bool international = type == "iTXt";
    const bool packed = international ? take(1) == "\1" : type == "zTXt";
    if (type == "zTXt")
        take(0);
    // The language, and the key in it.
    for (int field = 0; international && field < 2; ++field)
        take(data.find('\0'));
    const auto value = packed ? inflated(data, room) : std::optional<std::string>(data);
    if (key.empty() || !value || key.size() + value->size() > room)
        return std::nullopt;
    return PictureText{key, international ? *value : fromLatin1(*value)};
}

} // namespace

PictureTexts pngTexts(ByteSpan bytes)
{
    PictureTexts texts;
    std::size_t room = mostTextBytes;
    for (const auto& [type, data] : pngChunks(bytes)) {
        if (type == "tEXt" || type == "zTXt" || type == "iTXt") {
            auto text = textOf(type, asText(data), room);
            // A chunk that fails costs its share too, so that many of them cannot take long.
            room -= std::min(room, text ? text->key.size() + text->value.size() : mostTextBytes / 16);
            if (text)
                texts.push_back(std::move(*text));
        }
    }
    return texts;
}

std::pair<std::string_view, Bytes> pngTextChunk(const PictureText& text)
{
    constexpr std::size_t longestKey = 79;
    const auto latin = toLatin1(text.value);
    const std::string data = toLatin1(text.key).value_or("Comment").substr(0, longestKey) +
                             std::string(latin ? 1 : 5, '\0') + latin.value_or(text.value);
    return {latin ? "tEXt" : "iTXt", Bytes(data.begin(), data.end())};
}

} // namespace tabard
