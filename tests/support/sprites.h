#pragma once

#include "core/io/conventions.h"
#include "core/model/draft.h"
#include "core/surface/surface.h"
#include "tests/support/dice.h"

#include <string>

namespace tabard::test {

inline constexpr Rgba red = Rgba::hex(0xFF0000);
inline constexpr Rgba green = Rgba::hex(0x00FF00);
inline constexpr Rgba blue = Rgba::hex(0x0000FF);
inline constexpr Rgba magenta = Rgba::hex(0xFF00FF);

/// One frame from rows of letters: r, g, b, w (white), k (black) and . (clear). A capital is masked.
/// If it is indexed, those are entries 1 to 5 and 0.
SpritePtr spriteOf(std::initializer_list<std::string_view> rows, ColourMode mode = ColourMode::Rgba);

/// A flattened frame in the same letters, with / between rows and ? for any other colour.
std::string lettersOf(const Sprite& sprite, int frame = 0);

/// Any size, mode, rule, layers and regions, with few colours or many, hard or soft alpha and mask.
SpritePtr randomSprite(Dice& dice);

/// Whether the two hold the same, however their parts are shared.
bool sameContent(const Sprite& a, const Sprite& b);

Surface pictureOf(Size size, const std::function<Rgba(Point)>& colourAt);
/// A figure of 12x12 that bobs: a skin head, and a coat in `coats`, which are masked if `masked`.
SpritePtr walker(int frames, bool masked = true, Rule rule = Rule::Shade);
inline constexpr std::array coats{Rgba::hex(0x203880), Rgba::hex(0x3060C0), Rgba::hex(0x70A0F0)};
inline constexpr Rgba face = Rgba::hex(0xE0B090);

/// A flattened frame as it looks: whatever is clear is all zeros.
std::vector<Rgba> seenIn(const Sprite& sprite, int frame = 0);
std::vector<Rgba> seen(std::vector<Rgba> colours);
/// What another file opens as, a picture being one frame.
SpritePtr spriteIn(const Path& file);

/// The texel that the flattened frame has there.
Texel texelOf(const Sprite& sprite, Point at, int frame = 0);
SpritePtr withTexel(const SpritePtr& sprite, Point at, Texel texel, int frame = 0);
/// A frame's colours in a team.
std::vector<Rgba> inTeam(const Sprite& sprite, int team, int frame = 0);

NamedPicture named(const Surface& picture, std::string file = {}, PictureTexts texts = {});
std::vector<Rgba> coloursOf(const SurfaceView& view);

template <class Edit>
SpritePtr edited(const SpritePtr& sprite, const Edit& edit)
{
    Draft draft(sprite);
    edit(draft);
    return draft.snapshot();
}

} // namespace tabard::test
