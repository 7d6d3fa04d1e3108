#include "core/edit/palette_operations.h"

#include "core/edit/colour_mode.h"
#include "core/model/limits.h"
#include "core/model/texel_map.h"
#include "core/render/quantise.h"
#include "core/surface/team_colour.h"

#include <numeric>

namespace tabard {
namespace {

/// Eight ramps of five, dark to light: greys, steel, blue, green, gold, leather, skin and red.
constexpr std::array<std::uint32_t, 40> startingColours{
    0x16141F, 0x3B3945, 0x73717C, 0xB5B3B8, 0xF6F4EF, 0x2B3247, 0x4A5872, 0x7789A1, 0xA9BACB, 0xDDE8EF,
    0x1B2259, 0x253E96, 0x3565D0, 0x5E9AEC, 0xA3D2FA, 0x16352E, 0x22603A, 0x3C9A46, 0x7CC654, 0xC8E98A,
    0x5C3418, 0x9A6220, 0xD49A28, 0xF0C93E, 0xFCF0A0, 0x2E1C1E, 0x52302A, 0x7C4C34, 0xA87446, 0xD0A46C,
    0x5E3238, 0x96564A, 0xC98664, 0xEAB48A, 0xFADDBC, 0x45142E, 0x861F35, 0xC93535, 0xEE6A4A, 0xFAA884};

/// Entry n of the new palette is old entry `kept[n]`. One that is left out becomes the nearest that is kept.
void rebuildPalette(Draft& draft, const std::vector<int>& kept)
{
    const SpritePtr old = draft.snapshot();
    Palette palette;
    std::optional<std::uint8_t> transparent;
    for (const int index : kept) {
        const std::uint8_t added = palette.append((*old->palette)[index]);
        transparent = index == old->transparentIndex ? added : transparent;
    }
    PaletteMatcher matcher(palette, paintableIndices(palette, transparent));
    std::array<std::uint8_t, Palette::capacity> moved{};
    std::ranges::transform(old->palette->colours(), moved.begin(),
                           [&](Rgba colour) { return matcher.nearest(colour); });
    for (int index = 0; index < palette.size(); ++index)
        moved[kept[index]] = static_cast<std::uint8_t>(index);

    if (old->indexed())
        changeEveryTexel(draft, [&](Texel texel) {
            return Texel{Texel::ofIndex(moved[texel.index()]).value, texel.mark};
        });
    changeRamps(draft.teamSetup(), [&](const Swatch& step) {
        const auto* index = std::get_if<PaletteIndex>(&step);
        return index ? PaletteIndex{moved[static_cast<std::size_t>(*index)]} : step;
    });
    draft.palette() = palette;
    draft.reshape([&](Sprite& sprite) {
        sprite.transparentIndex = transparent;
        // A cycle goes with its entries, if they are still together.
        std::vector<ColourCycle> cycles;
        for (const ColourCycle& cycle : sprite.cycles) {
            const auto [first, last] = std::minmax_element(&moved[cycle.first], &moved[cycle.last] + 1);
            if (*last - *first == cycle.last - cycle.first)
                cycles.push_back({*first, *last, cycle.step});
        }
        sprite.cycles = cycles;
    });
}

std::vector<int> entriesInOrder(Draft& draft)
{
    std::vector<int> entries(draft.current().palette->size());
    std::iota(entries.begin(), entries.end(), 0);
    return entries;
}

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

void moveEntries(Draft& draft, EntryRange entries, int to)
{
    std::vector<int> order = entriesInOrder(draft);
    const std::vector<int> moved(order.begin() + entries.first, order.begin() + entries.last + 1);
    std::erase_if(order, [&](int index) { return entries.contains(index); });
    order.insert(order.begin() + std::clamp(to, 0, static_cast<int>(order.size())), moved.begin(),
                 moved.end());
    rebuildPalette(draft, order);
}

void sortEntries(Draft& draft, EntryRange entries, PaletteOrder order)
{
    const Sprite& sprite = draft.current();
    const Palette& palette = *sprite.palette;
    std::vector<Rgba> byHue(palette.colours().begin(), palette.colours().end());
    sortByHue(byHue);
    std::vector<int> sorted = entriesInOrder(draft);
    std::ranges::sort(sorted.begin() + entries.first, sorted.begin() + entries.last + 1, {}, [&](int index) {
        const std::ptrdiff_t rank = order == PaletteOrder::Reversed ? -index
                                    : order == PaletteOrder::Hue
                                        ? std::ranges::find(byHue, palette[index]) - byHue.begin()
                                        : lightness(palette[index]);
        return std::pair(rank, index);
    });
    // Games rely on the numbers of the transparent entry and of those that cycle.
    const auto pinned = [&](int index) {
        return index == sprite.transparentIndex ||
               std::ranges::any_of(sprite.cycles, [&](const ColourCycle& cycle) {
                   return EntryRange{cycle.first, cycle.last}.contains(index);
               });
    };
    std::erase_if(sorted, pinned);
    for (int index = 0; index < palette.size(); ++index)
        if (pinned(index))
            sorted.insert(sorted.begin() + index, index);
    rebuildPalette(draft, sorted);
}

Result<> removeEntries(Draft& draft, EntryRange entries)
{
    const auto transparent = draft.current().transparentIndex;
    std::vector<int> kept = entriesInOrder(draft);
    std::erase_if(kept, [&](int index) { return entries.contains(index) && index != transparent; });
    if (kept.size() <= (transparent ? 1U : 0U))
        return fail(Message::tr("the palette needs at least one colour"));
    rebuildPalette(draft, kept);
    return {};
}

void loadPalette(Draft& draft, const Palette& palette)
{
    if (const SpritePtr old = draft.snapshot(); !old->indexed()) {
        changeRamps(draft.teamSetup(), [&](const Swatch& step) { return old->colourOf(step); });
        draft.palette() = {};
    }
    for (int index = 0; index < palette.size(); ++index)
        draft.palette().set(index, palette[index]);
}

void blendEntries(Draft& draft, EntryRange entries)
{
    Palette& palette = draft.palette();
    for (int index = entries.first + 1; index < entries.last; ++index) {
        const auto share = static_cast<std::uint8_t>(
            (255 * (index - entries.first) + (entries.count() - 1) / 2) / (entries.count() - 1));
        palette.set(index, mix(palette[entries.first], palette[entries.last], share));
    }
}

void snapEntries(Draft& draft, EntryRange entries, const PixelFormat& format)
{
    Palette& palette = draft.palette();
    for (int index = entries.first; index <= entries.last; ++index)
        palette.set(index, format.unpack(format.pack(palette[index])).withAlpha(palette[index].a));
}

void setTransparentIndex(Draft& draft, std::uint8_t index)
{
    changeEveryTexel(draft, [&](Texel texel) { return texel.index() == index ? Texel{} : texel; });
    draft.reshape([&](Sprite& sprite) { sprite.transparentIndex = index; });
}

void setCycle(Draft& draft, EntryRange entries, std::optional<Milliseconds> step)
{
    draft.reshape([&](Sprite& sprite) {
        std::erase_if(sprite.cycles, [&](const ColourCycle& cycle) {
            return cycle.first <= entries.last && cycle.last >= entries.first;
        });
        if (step && entries.count() > 1)
            sprite.cycles.push_back({entries.first, entries.last, *step});
    });
}

std::vector<bool> usedEntries(const Sprite& sprite)
{
    std::vector<bool> used(sprite.palette->size());
    TexelMap<bool> seen;
    for (int index = 0; index < sprite.palette->size(); ++index)
        seen[sprite.texelOf(static_cast<PaletteIndex>(index))] = false;
    sprite.forEachChunk([&](CelPlace, const Chunk& chunk, Rect) {
        chunk.forEachRun([&](Texel texel, std::size_t, std::size_t) { seen[{texel.value, {}}] = true; });
    });
    for (int index = 0; index < sprite.palette->size(); ++index)
        used[index] =
            index == sprite.transparentIndex || seen[sprite.texelOf(static_cast<PaletteIndex>(index))];
    return used;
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
