#include "core/model/sprite.h"

namespace tabard {

Sprite Sprite::blank(Size size, ColourMode mode, std::string layerName)
{
    const Rule rule = mode == ColourMode::Indexed ? Rule::Ramp : Rule::Shade;
    return {.size = size,
            .mode = mode,
            .layers = {std::make_shared<const Layer>(Layer{.name = std::move(layerName)})},
            .teamSetup = std::make_shared<const TeamSetup>(TeamSetup::startingWith(rule))};
}

Texel Sprite::texelAt(CelPlace place, Point p) const
{
    const CelPtr& found = cel(place);
    return found && bounds().contains(p) ? found->at(p) : Texel{};
}

Rgba Sprite::colourOf(const Swatch& swatch) const
{
    if (const auto* index = std::get_if<PaletteIndex>(&swatch))
        return (*palette)[static_cast<int>(*index)];
    return std::get<Rgba>(swatch);
}

Texel Sprite::texelOf(const Swatch& swatch) const
{
    const Rgba colour = colourOf(swatch);
    if (!indexed())
        return colour.a == 0 ? Texel{} : Texel{colour, {}};
    if (const auto* chosen = std::get_if<PaletteIndex>(&swatch)) {
        const auto index = static_cast<std::uint8_t>(*chosen);
        return index == transparentIndex ? Texel{} : Texel::ofIndex(index);
    }
    const std::vector<std::uint8_t> candidates = paintableIndices(*palette, transparentIndex);
    if (colour.a == 0 || candidates.empty())
        return {};
    return Texel::ofIndex(PaletteMatcher(*palette, candidates).nearest(colour));
}

Swatch Sprite::swatchOf(Texel texel) const
{
    if (texel.clear())
        return transparentIndex ? Swatch(PaletteIndex{*transparentIndex}) : Swatch(Rgba{});
    return indexed() ? Swatch(PaletteIndex{texel.index()}) : Swatch(texel.value);
}

bool Sprite::hasMask() const
{
    bool found = false;
    forEachChunk([&](CelPlace, const TexelImage& chunk, Rect) { found = found || !chunk.marks().empty(); });
    return found;
}

std::vector<std::uint8_t> paintableIndices(const Palette& palette, std::optional<std::uint8_t> transparent)
{
    std::vector<std::uint8_t> indices;
    for (int index = 0; index < palette.size(); ++index)
        if (index != transparent)
            indices.push_back(static_cast<std::uint8_t>(index));
    return indices;
}

} // namespace tabard
