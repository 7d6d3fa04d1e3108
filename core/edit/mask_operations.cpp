#include "core/edit/mask_operations.h"

#include "core/edit/ink.h"

namespace tabard {

std::int64_t maskColour(Draft& draft, const Swatch& colour, TeamMark mark)
{
    const SpritePtr sprite = draft.snapshot();
    const auto* index = sprite->indexed() ? std::get_if<PaletteIndex>(&colour) : nullptr;
    const Rgba wanted = sprite->colourOf(colour).opaque();
    const auto matches = [&](Rgba value) {
        const Texel texel{value, {}};
        return !texel.clear() &&
               (index ? PaletteIndex{texel.index()} == *index : sprite->colourOf(texel).opaque() == wanted);
    };

    std::int64_t found = 0;
    sprite->forEachChunk([&](CelPlace place, const TexelImage& chunk, Rect area) {
        const auto count = std::ranges::count_if(chunk.values(), matches);
        if (count > 0 && !sprite->locked(place.layer))
            draft.cel(place).update(area, [&](Texel old, Point) {
                return matches(old.value) ? withMark(old, mark, sprite->layers[place.layer]->clanGreys())
                                          : old;
            });
        found += count;
    });
    return found;
}

} // namespace tabard
