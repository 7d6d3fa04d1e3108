#include "core/render/console_picture.h"

#include "core/render/enlarge.h"
#include "core/render/pixel_for.h"
#include "core/surface/bitmap_font.h"
#include "core/surface/blit.h"
#include "core/surface/convert.h"
#include "core/surface/effects.h"

namespace tabard {
namespace {

constexpr int margin = 4;

/// Breaks it after spaces, or inside a word that is too long.
std::vector<std::string> wrapped(std::string_view text, const BitmapFont& font, int width)
{
    std::vector<std::string> lines(1);
    for (const char byte : text) {
        const bool startsLetter = (byte & 0xC0) != 0x80;
        if (startsLetter && font.measure(lines.back()).width > width - font.lineHeight()) {
            const std::size_t space = lines.back().rfind(' ');
            const std::size_t kept =
                space == std::string::npos || space < 2 ? lines.back().size() : space + 1;
            std::string rest = "  " + lines.back().substr(kept);
            lines.back().resize(kept);
            lines.push_back(std::move(rest));
        }
        lines.back() += byte;
    }
    return lines;
}

} // namespace

void drawConsole(const MutableView& screen, const ConsolePicture& console)
{
    const int zoom = std::max(screen.size.width / 480, 1);
    const Size size{partsCovering(screen.size.width, zoom), screen.size.height * 2 / 3 / zoom};
    const auto shown = static_cast<int>(size.height * zoom * console.openness);
    if (shown <= 0)
        return;
    const MutableView covered = screen.part({0, 0, screen.size.width, shown});
    if (constexpr Rgba ground{8, 10, 16, 225}; screen.format.indexed())
        fill(covered, pixelFor(screen, ground));
    else
        fade(covered, ground);

    const Pixel ink = pixelFor(screen, Rgba::grey(255));
    const Pixel key = ink ^ screen.format.usedBits();
    const BitmapFont font = BitmapFont::builtIn(screen.format, ink);
    Surface text(size, screen.format);
    fill(text.view(), key);
    fill(text.view().part({0, size.height - 1, size.width, 1}), pixelFor(screen, Rgba::hex(0xF6C744)));
    int y = size.height - margin - font.lineHeight();
    const std::string typed = "> " + console.before;
    const int cursor = std::min(margin + font.measure(typed).width, size.width - 2 * margin);
    font.draw(text.view(), typed + console.after, {cursor - font.measure(typed).width, y});
    fill(text.view().part({cursor, y + font.lineHeight() - 1, 5, 1}), ink);
    for (std::size_t line = console.lines.size(); line > 0 && y > 0; --line) {
        const std::vector<std::string> parts =
            wrapped(console.lines[line - 1], font, size.width - 2 * margin);
        for (std::size_t part = parts.size(); part > 0; --part)
            font.draw(text.view(), parts[part - 1], {margin, y -= font.lineHeight()});
    }
    blitKeyed(screen, enlarged(std::move(text), zoom, {}).view(), {0, shown - size.height * zoom}, key);
}

} // namespace tabard
