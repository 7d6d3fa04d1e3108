#include "core/edit/clip.h"

#include "core/edit/resample.h"
#include "core/render/blend.h"
#include "core/render/flatten.h"

namespace tabard {

std::vector<Rgba> Clip::colours() const
{
    std::vector<Rgba> result(texels.count());
    for (std::size_t i = 0; i < result.size(); ++i)
        result[i] = palette && !texels[i].clear() ? (*palette)[texels[i].index()] : texels[i].value;
    return result;
}

TexelImage Clip::texelsFor(const Sprite& sprite) const
{
    PaletteMatcher matcher(*sprite.palette, paintableIndices(*sprite.palette, sprite.transparentIndex));
    const std::vector<Rgba> seen = colours();
    TexelImage result(texels.size());
    for (std::size_t i = 0; i < result.count(); ++i) {
        Texel texel{seen[i], texels[i].mark};
        const std::uint8_t index = texels[i].index();
        if (sprite.indexed()) {
            const bool same = palette && !texels[i].clear() && index < sprite.palette->size() &&
                              (*sprite.palette)[index] == seen[i];
            texel.value = same || seen[i].solid()
                              ? sprite.texelOf(PaletteIndex{same ? index : matcher.nearest(seen[i])}).value
                              : Rgba{};
        }
        if (texel.mark.region >= sprite.teamSetup->regions.size())
            texel.mark.region = 0;
        result.set(i, texel.clear() ? Texel{} : texel);
    }
    return result;
}

TexelImage selectedPart(const TexelImage& whole, const PixelSet& shape)
{
    TexelImage part(whole.size());
    const Point origin = shape.bounds().origin();
    for (const Span span : shape.spans()) {
        const Rect run = span.area().translated(Point{} - origin);
        part.paste(whole, run, run.origin());
    }
    return part;
}

Clip copyOf(const Sprite& sprite, CelPlace place, bool merged)
{
    const PixelSet shape = sprite.selectedOrAll();
    const Rect area = shape.bounds();
    const auto floatingOn = [&](int layer) {
        return sprite.selected() ? sprite.floatingOn({layer, place.frame}) : nullptr;
    };
    const auto imageOf = [&](int layer) {
        if (const Floating* floating = floatingOn(layer))
            return resample(*floating->texels, floating->pose, area, floating->method);
        const CelPtr& cel = sprite.cel({layer, place.frame});
        return cel ? cel->read(area) : TexelImage(area.size());
    };
    TexelImage whole = merged ? flatten(sprite, place.frame, area) : imageOf(place.layer);
    if (const auto greys = sprite.greysWith(place); greys && !merged) {
        const TexelImage image = imageOf(greys->layer);
        for (std::size_t i = 0; i < whole.count(); ++i)
            whole.set(i, whole[i].clear() ? image[i] : blend(whole[i], image[i]));
    }
    return {selectedPart(whole, shape), area.origin(), sprite.indexed() ? sprite.palette : nullptr};
}

} // namespace tabard
