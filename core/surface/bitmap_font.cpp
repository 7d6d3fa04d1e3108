#include "core/surface/bitmap_font.h"

#include "core/surface/blit.h"
#include "core/surface/built_in_glyphs.h"
#include "core/surface/convert.h"

#include <vector>

namespace tabard {
namespace {

std::u32string decoded(std::string_view text)
{
    std::u32string letters;
    for (const char c : text) {
        const auto byte = static_cast<std::uint8_t>(c);
        if (const int ones = std::countl_one(byte); ones == 1 && !letters.empty())
            letters.back() = letters.back() << 6 | (byte & 0x3F);
        else
            letters.push_back(byte & 0x7F >> ones);
    }
    return letters;
}

std::vector<std::u32string> linesOf(std::string_view text)
{
    std::vector<std::u32string> lines(1);
    for (const char32_t letter : decoded(text)) {
        if (letter == '\n')
            lines.emplace_back();
        else if (letter != '\r')
            lines.back() += letter;
    }
    return lines;
}

} // namespace

BitmapFont::BitmapFont(const SurfaceView& sheet, const FontLayout& layout)
    : BitmapFont(converted(sheet, sheet.format), layout, decoded(layout.letters))
{
}

BitmapFont::BitmapFont(Surface sheet, const FontLayout& layout, const std::u32string& letters)
    : sheet_(std::move(sheet)), key_(layout.key), height_(layout.cell.height)
{
    const Size cell = layout.cell;
    const SurfaceView all = sheet_.view();
    forEachPoint(cell.empty() ? Size{} : Size{all.size.width / cell.width, all.size.height / cell.height},
                 [&](Point place, std::size_t number) {
                     if (!letters.empty() && number >= letters.size())
                         return;
                     const Rect area = Rect::at({place.x * cell.width, place.y * cell.height}, cell);
                     Rect ink;
                     forEachPoint(layout.proportional ? cell : Size{}, [&](Point p, std::size_t) {
                         if (((all.at(area.origin() + p) ^ key_) & all.format.usedBits()) != 0)
                             ink = ink.united({area.x + p.x, area.y, 1, cell.height});
                     });
                     glyphs_.try_emplace(
                         letters.empty() ? static_cast<char32_t>(' ' + number) : letters[number],
                         !layout.proportional
                             ? Glyph{area, cell.width}
                             : Glyph{ink, ink.empty() ? (cell.width + 1) / 2 : ink.width + 1});
                 });
    glyphs_.try_emplace(' ', Glyph{{}, layout.proportional ? (cell.width + 1) / 2 : cell.width});
}

BitmapFont BitmapFont::builtIn(const PixelFormat& format, Pixel ink, bool proportional)
{
    constexpr Size cell{8, 10};
    const Pixel key = ink ^ format.usedBits();
    Surface sheet({cell.width, cell.height * static_cast<int>(builtInGlyphs.size())}, format);
    forEachPoint(sheet.size(), [&](Point p, std::size_t) {
        sheet.view().set(
            p, (builtInGlyphs[p.y / cell.height].rows[p.y % cell.height] & 0x40 >> p.x) != 0 ? ink : key);
    });
    std::u32string letters;
    for (const BuiltInGlyph& glyph : builtInGlyphs)
        letters += glyph.letter;
    return {std::move(sheet), {cell, {}, proportional, key}, letters};
}

BitmapFont::Glyph BitmapFont::glyphOf(char32_t letter) const
{
    // Latin and Cyrillic capitals both lie 32 before their small letters.
    const bool small = (letter >= 'a' && letter <= 'z') || (letter >= U'а' && letter <= U'я');
    for (const char32_t wanted : std::array<char32_t, 3>{letter, small ? letter - 32 : letter, '?'})
        if (const auto found = glyphs_.find(wanted); found != glyphs_.end())
            return found->second;
    return glyphs_.at(' ');
}

int BitmapFont::widthOf(std::u32string_view line) const
{
    std::int64_t width = 0;
    for (const char32_t letter : line)
        width += glyphOf(letter).advance;
    return static_cast<int>(std::min<std::int64_t>(width, 1 << 29));
}

Size BitmapFont::measure(std::string_view text) const
{
    Size size;
    for (const std::u32string& line : linesOf(text))
        size = {std::max(size.width, widthOf(line)), size.height + height_};
    return size;
}

void BitmapFont::draw(const MutableView& target, std::string_view text, Point at, Alignment alignment) const
{
    const int whole = measure(text).width;
    for (const std::u32string& line : linesOf(text)) {
        int x = at.x + (whole - widthOf(line)) * static_cast<int>(alignment) / 2;
        for (std::size_t n = 0; n < line.size() && x < target.size.width; ++n) {
            const Glyph glyph = glyphOf(line[n]);
            blitKeyed(target, sheet_.view().part(glyph.area), {x, at.y}, key_);
            x += glyph.advance;
        }
        at.y += height_;
    }
}

} // namespace tabard
