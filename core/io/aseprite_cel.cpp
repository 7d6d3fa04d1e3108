#include "core/io/aseprite_document.h"

#include "core/model/cel_draft.h"

#include <cstring>

namespace tabard::aseprite {
namespace {

/// The alpha that each alpha becomes. Aseprite multiplies the two opacities first and a sprite applies the
/// layer's last, which rounds differently, so this picks the nearest alpha that ends up the same.
std::array<std::uint8_t, 256> fadedAlphas(std::uint8_t cel, std::uint8_t layer)
{
    std::array<std::uint8_t, 256> alphas{};
    for (int alpha = 0; alpha < 256; ++alpha) {
        const std::uint8_t wanted = mix(0, static_cast<std::uint8_t>(alpha), mix(0, cel, layer));
        std::uint8_t faded = mix(0, static_cast<std::uint8_t>(alpha), cel);
        while (mix(0, faded, layer) < wanted)
            ++faded;
        while (mix(0, faded, layer) > wanted)
            --faded;
        alphas[alpha] = faded;
    }
    return alphas;
}

/// The bytes of the pixel at `p` of a tilemap, or null where there is no tile.
const std::uint8_t* tilePixel(const Image& map, const TileBits& bits, const Tileset& set, Point p,
                              Depth depth)
{
    const Size tile = set.tile;
    const std::size_t cell = std::size_t{1} * (p.y / tile.height) * map.size.width + p.x / tile.width;
    std::uint32_t entry = 0;
    std::memcpy(&entry, &map.data[cell * bits.bytes], bits.bytes);
    Point in{p.x % tile.width, p.y % tile.height};
    if (entry & bits.flipX)
        in.x = tile.width - 1 - in.x;
    if (entry & bits.flipY)
        in.y = tile.height - 1 - in.y;
    if (entry & bits.flipDiagonal)
        std::swap(in.x, in.y);
    const std::size_t number = entry & bits.number;
    if (number >= set.count || !Rect::of(tile).contains(in))
        return nullptr;
    return &set.pixels[((number * tile.height + in.y) * tile.width + in.x) * static_cast<int>(depth)];
}

const Tileset* tilesOf(const Document& document, const SourceLayer& layer, const SourceCel& cel)
{
    return cel.image->tiles && layer.tileset ? &document.tilesets.at(*layer.tileset) : nullptr;
}

} // namespace

Rect areaOf(const Document& document, const SourceLayer& layer, const SourceCel& cel)
{
    Size size = cel.stretched.value_or(cel.image->size);
    if (const Tileset* set = tilesOf(document, layer, cel)) {
        // Longer than any canvas, and short enough to add to.
        const auto length = [](std::int64_t count, int each) {
            return static_cast<int>(std::min<std::int64_t>(count * each, 1 << 20));
        };
        size = {length(cel.image->size.width, set->tile.width),
                length(cel.image->size.height, set->tile.height)};
    }
    return Rect::at(cel.at, size).intersected(Rect::of(document.size));
}

CelPtr drawCel(const Document& document, const SourceLayer& layer, int frame, ColourMode mode)
{
    const SourceCel& cel = layer.cels.at(frame);
    const Image& image = *cel.image;
    const Tileset* set = tilesOf(document, layer, cel);
    const Palette& palette = document.paletteAt(frame);
    const auto alphas = fadedAlphas(cel.opacity, layer.style.opacity);

    const auto pixelAt = [&](Point p) {
        if (set && image.tiles)
            return tilePixel(image, *image.tiles, *set, p, document.depth);
        if (cel.stretched)
            p = {p.x * image.size.width / cel.stretched->width,
                 p.y * image.size.height / cel.stretched->height};
        return &image
                    .data[(std::size_t{1} * p.y * image.size.width + p.x) * static_cast<int>(document.depth)];
    };
    CelDraft draft(document.size, nullptr);
    draft.update(areaOf(document, layer, cel), [&](Texel, Point p) -> Texel {
        const std::uint8_t* pixel = pixelAt(p - cel.at);
        if (!pixel)
            return {};
        if (document.depth == Depth::Rgba)
            return {{pixel[0], pixel[1], pixel[2], alphas[pixel[3]]}, {}};
        if (document.depth == Depth::Grey)
            return {Rgba::grey(pixel[0]).withAlpha(alphas[pixel[1]]), {}};
        if ((*pixel == document.transparentIndex && !layer.background) || *pixel >= palette.size())
            return {};
        if (mode == ColourMode::Indexed)
            return Texel::ofIndex(*pixel);
        return {palette[*pixel].withAlpha(alphas[palette[*pixel].a]), {}};
    });
    return draft.freeze();
}

} // namespace tabard::aseprite
