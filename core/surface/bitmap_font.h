#pragma once

#include "core/surface/surface.h"

#include <map>
#include <string>
#include <string_view>

namespace tabard {

/// How a sheet holds its letters.
struct FontLayout {
    /// The cells run along the rows.
    Size cell{15, 15};
    /// In the cells' order, in UTF-8. Without any, they count up from the space.
    std::string_view letters;
    /// Each letter is as wide as its pixels, and a pixel apart from the next.
    bool proportional = false;
    Pixel key = 0;
};

enum class Alignment : std::uint8_t { Left, Centre, Right };

/// Text is UTF-8, with a line feed between lines. A letter that the font lacks is its capital, or else "?".
class BitmapFont {
public:
    /// It keeps a copy of the sheet, and draws on targets of its format.
    BitmapFont(const SurfaceView& sheet, const FontLayout& layout);
    /// Latin and Cyrillic, ten pixels a line.
    static BitmapFont builtIn(const PixelFormat& format, Pixel ink, bool proportional = true);

    int lineHeight() const { return height_; }
    Size measure(std::string_view text) const;
    /// `at` is the top left corner of the measured size.
    void draw(const MutableView& target, std::string_view text, Point at,
              Alignment alignment = Alignment::Left) const;

private:
    struct Glyph {
        Rect area;
        int advance = 0;
    };

    BitmapFont(Surface sheet, const FontLayout& layout, const std::u32string& letters);
    Glyph glyphOf(char32_t letter) const;
    int widthOf(std::u32string_view line) const;

    Surface sheet_;
    Pixel key_;
    int height_;
    std::map<char32_t, Glyph> glyphs_;
};

} // namespace tabard
