#include "core/io/palette_file.h"

#include "core/io/byte_reader.h"
#include "core/io/open_file.h"
#include "core/io/picture.h"
#include "core/io/png.h"
#include "core/model/spelling.h"

namespace tabard {
namespace {

enum class PaletteType : std::uint8_t { Gimp, Jasc, Adobe, Hex };
constexpr std::array<std::string_view, 4> paletteExtensions{".gpl", ".pal", ".act", ".hex"};

constexpr std::size_t tableBytes = 3 * Palette::capacity;
/// Adobe's table may be followed by a count and a transparent index, high byte first.
constexpr std::size_t countedTableBytes = tableBytes + 4;

using Colours = std::vector<Rgba>;

/// The lines of a text that are not blank, without the spaces around them.
class Lines {
public:
    explicit Lines(std::string_view text) : rest_(text.substr(text.starts_with("\xEF\xBB\xBF") ? 3 : 0)) {}

    /// Empty at the end.
    std::string_view next()
    {
        // DOS programs end a text with Ctrl+Z.
        constexpr std::string_view spaces = " \t\x1A";
        while (!rest_.empty()) {
            const std::string_view line = rest_.substr(0, rest_.find_first_of("\r\n"));
            rest_.remove_prefix(line.size());
            rest_.remove_prefix(rest_.starts_with("\r\n") ? 2 : rest_.empty() ? 0 : 1);
            ++number_;
            if (const std::size_t first = line.find_first_not_of(spaces); first != std::string_view::npos)
                return line.substr(first, line.find_last_not_of(spaces) + 1 - first);
        }
        return {};
    }

    Message notAColour() const { return Message::tr("line %1 is not a colour").arg(number_); }

private:
    std::string_view rest_;
    std::size_t number_ = 0;
};

/// Three or four decimal levels; whatever follows them is a name.
std::optional<Rgba> parseLevels(std::string_view line, int count = 3)
{
    std::array<std::uint8_t, 4> levels{0, 0, 0, 255};
    for (int i = 0; i < count; ++i) {
        line.remove_prefix(std::min(line.find_first_not_of(" \t"), line.size()));
        const std::string_view word = line.substr(0, line.find_first_of(" \t"));
        const int level = parseInt(word).value_or(-1);
        if (level < 0 || level > 255)
            return std::nullopt;
        levels[i] = static_cast<std::uint8_t>(level);
        line.remove_prefix(word.size());
    }
    return std::bit_cast<Rgba>(levels);
}

std::optional<Rgba> parseHex(std::string_view line)
{
    const bool digits = line.find_first_not_of("#0123456789abcdefABCDEF") == std::string_view::npos;
    return digits ? parseColour(line) : std::nullopt;
}

Result<Colours> readGimp(Lines lines)
{
    Colours colours;
    int channels = 3;
    for (std::string_view line = lines.next(); !line.empty(); line = lines.next()) {
        if (line.starts_with("Channels:"))
            channels = line.ends_with("RGBA") ? 4 : 3;
        else if (const auto colour = parseLevels(line, channels))
            colours.push_back(*colour);
        else if (!line.starts_with('#') && !line.starts_with("Name:") && !line.starts_with("Columns:"))
            return fail(lines.notAColour());
    }
    return colours;
}

Result<Colours> readJasc(Lines lines)
{
    lines.next();
    const std::string_view countLine = lines.next();
    const std::optional<int> count = parseInt(countLine);
    if (!count)
        return fail(countLine.empty() ? cutShort() : Message::tr("the palette's header is damaged"));
    Colours colours;
    while (std::ssize(colours) < *count) {
        const std::string_view line = lines.next();
        const auto colour = parseLevels(line);
        if (!colour)
            return fail(line.empty() ? cutShort() : lines.notAColour());
        colours.push_back(*colour);
    }
    return colours;
}

Result<Colours> readHex(Lines lines)
{
    Colours colours;
    for (std::string_view line = lines.next(); !line.empty(); line = lines.next()) {
        const auto colour = parseHex(line);
        if (!colour)
            return fail(lines.notAColour());
        colours.push_back(*colour);
    }
    return colours;
}

Result<Colours> readRiff(ByteSpan chunks)
{
    ByteReader in(chunks);
    while (asText(in.take(4)) != "data" && !in.overran())
        in.take((std::size_t{in.u32()} + 1) / 2 * 2);
    // The chunk's length, which some programs get wrong, and a version.
    in.take(6);
    Colours colours(in.u16());
    for (Rgba& colour : colours)
        colour = Rgba::fromBits(in.u32()).opaque();
    return in.overran() ? fail(cutShort()) : Result<Colours>(colours);
}

/// VGA's levels end at 63. Only its name tells a very dark Adobe table from those.
Colours readTable(ByteSpan bytes, bool namedAdobe)
{
    const bool counted = bytes.size() == countedTableBytes;
    const bool sixBit = !counted && !namedAdobe && std::ranges::max(bytes) < 64;
    const int count = counted ? bytes[tableBytes] << 8 | bytes[tableBytes + 1] : 0;
    ByteReader in(bytes);
    const auto level = [&] {
        const std::uint8_t value = in.u8();
        return sixBit ? static_cast<std::uint8_t>(value << 2 | value >> 4) : value;
    };
    Colours colours(count >= 1 && count <= Palette::capacity ? count : Palette::capacity);
    for (Rgba& colour : colours)
        colour = {level(), level(), level(), 255};
    return colours;
}

Colours coloursIn(const Opened& opened)
{
    const Palette* palette = nullptr;
    if (const auto* picture = std::get_if<PicturePtr>(&opened))
        palette = (*picture)->palette();
    else if (const auto* imported = std::get_if<Imported>(&opened))
        palette = imported->sprite->palette.get();
    else
        palette = std::get<SpritePtr>(opened)->palette.get();
    return palette ? Colours(palette->colours().begin(), palette->colours().end()) : Colours();
}

Result<Colours> decodeColours(ByteSpan bytes, bool namedAdobe)
{
    const std::string_view text = asText(bytes);
    Lines lines(text);
    const std::string_view heading = lines.next();
    if (heading.starts_with("GIMP Palette"))
        return readGimp(lines);
    if (heading == "JASC-PAL")
        return readJasc(lines);
    if (parseHex(heading))
        return readHex(Lines(text));
    if (text.size() >= 12 && text.starts_with("RIFF") && text.substr(8, 4) == "PAL ")
        return readRiff(bytes.subspan(12));

    // A table has no signature, and its first colours may spell a short one, such as a BMP's.
    const auto opened = decodeFile(bytes);
    if (!opened && !isPng(bytes) && (bytes.size() == tableBytes || bytes.size() == countedTableBytes))
        return readTable(bytes, namedAdobe);
    if (!isOpenable(bytes))
        return fail(Message::tr("it is not a palette, a picture or a sprite"));
    return opened.map(coloursIn);
}

Result<> checkCount(std::size_t count)
{
    if (count == 0)
        return fail(Message::tr("it has no palette colours"));
    if (count > Palette::capacity)
        return fail(Message::tr("its %1 colours are past the limit of %2").arg(count).arg(Palette::capacity));
    return {};
}

Bytes encodeTable(const Palette& palette)
{
    Bytes bytes;
    for (const Rgba colour : palette.entries())
        for (const std::uint8_t level : {colour.r, colour.g, colour.b})
            bytes.push_back(level);
    for (const int byte : {palette.size() >> 8, palette.size() & 255, 255, 255})
        bytes.push_back(static_cast<std::uint8_t>(byte));
    return bytes;
}

std::string textOf(const Palette& palette, PaletteType type)
{
    std::string text = type == PaletteType::Gimp ? "GIMP Palette\n#\n"
                       : type == PaletteType::Jasc
                           ? "JASC-PAL\r\n0100\r\n" + std::to_string(palette.size()) + "\r\n"
                           : "";
    for (const Rgba colour : palette.colours()) {
        if (type != PaletteType::Hex)
            text +=
                std::to_string(colour.r) + ' ' + std::to_string(colour.g) + ' ' + std::to_string(colour.b);
        if (type == PaletteType::Gimp)
            text += '\t';
        text += type == PaletteType::Jasc ? "\r" : lowerCase(colourText(colour.opaque())).substr(1);
        text += '\n';
    }
    return text;
}

std::optional<PaletteType> paletteTypeOf(const Path& path)
{
    return parseEnum<PaletteType>(extensionOf(path), paletteExtensions);
}

} // namespace

Result<Palette> readPalette(const Path& path)
{
    const auto colours = withinMemory([&] {
        return readFile(path).and_then([&](const Bytes& bytes) {
            return decodeColours(bytes, paletteTypeOf(path) == PaletteType::Adobe);
        });
    });
    if (!colours)
        return fail(colours, pathText(path));
    if (const auto fits = checkCount(colours->size()); !fits)
        return fail(fits, pathText(path));
    return Palette(*colours);
}

bool isPaletteName(const Path& path)
{
    return paletteTypeOf(path).has_value();
}

std::string gimpPaletteText(const Palette& palette)
{
    return textOf(palette, PaletteType::Gimp);
}

Result<Bytes> encodePalette(const Path& path, const Palette& palette)
{
    const auto type = paletteTypeOf(path);
    if (!type)
        return fail(Message::tr("a palette's name must end in .gpl, .pal, .act or .hex"), pathText(path));
    if (palette.size() == 0)
        return fail(Message::tr("the palette has no colours to write"), pathText(path));
    const std::string text = textOf(palette, *type);
    return *type == PaletteType::Adobe ? encodeTable(palette) : Bytes(text.begin(), text.end());
}

Result<> writePalette(const Path& path, const Palette& palette)
{
    return encodePalette(path, palette).and_then([&](Bytes bytes) {
        return writeFile(path, std::move(bytes));
    });
}

} // namespace tabard
