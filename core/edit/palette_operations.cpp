#include "core/edit/palette_operations.h"

#include "core/model/limits.h"

namespace tabard {
namespace {

/// Eight ramps of five, dark to light: greys, steel, blue, green, gold, leather, skin and red.
constexpr std::array<std::uint32_t, 40> startingColours{
    0x16141F, 0x3B3945, 0x73717C, 0xB5B3B8, 0xF6F4EF, 0x2B3247, 0x4A5872, 0x7789A1, 0xA9BACB, 0xDDE8EF,
    0x1B2259, 0x253E96, 0x3565D0, 0x5E9AEC, 0xA3D2FA, 0x16352E, 0x22603A, 0x3C9A46, 0x7CC654, 0xC8E98A,
    0x5C3418, 0x9A6220, 0xD49A28, 0xF0C93E, 0xFCF0A0, 0x2E1C1E, 0x52302A, 0x7C4C34, 0xA87446, 0xD0A46C,
    0x5E3238, 0x96564A, 0xC98664, 0xEAB48A, 0xFADDBC, 0x45142E, 0x861F35, 0xC93535, 0xEE6A4A, 0xFAA884};

} // namespace

void setPaletteColour(Draft& draft, std::uint8_t index, Rgba colour)
{
    draft.palette().set(index, colour);
}

Result<> addPaletteColour(Draft& draft, Rgba colour)
{
    const Sprite& sprite = draft.current();
    if (!sprite.palette->full()) {
        draft.palette().append(colour);
        return {};
    }
    const std::vector<std::uint8_t> unused =
        sprite.indexed() ? sprite.unusedIndices() : std::vector<std::uint8_t>();
    const auto padding = std::ranges::find_if(unused.rbegin(), unused.rend(), [&](std::uint8_t index) {
        return sprite.palette->find((*sprite.palette)[index]) != index;
    });
    if (padding == unused.rend())
        return fail(Message::tr("the palette is full; double-click an entry to change it"));
    draft.palette().set(*padding, colour);
    return {};
}

Result<Sprite> newSprite(Size size, ColourMode mode, std::string layerName)
{
    if (const auto fits = limits::checkImage(size.width, size.height); !fits)
        return fail(fits);
    Sprite sprite = Sprite::blank(size, mode, std::move(layerName));
    Palette palette;
    if (sprite.indexed())
        sprite.transparentIndex = palette.append(sprite.colourKey);
    for (const std::uint32_t rgb : startingColours)
        palette.append(Rgba::hex(rgb));
    sprite.palette = std::make_shared<const Palette>(palette);
    return sprite;
}

} // namespace tabard
