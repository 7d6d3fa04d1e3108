#include "core/render/mask_pictures.h"

#include "core/model/limits.h"
#include "core/render/recolouring.h"
#include "core/surface/team_colour.h"

namespace tabard {

std::vector<Rgba> clanMask(const Sprite& sprite, const TexelImage& image)
{
    std::vector<Rgba> greys(image.count(), Rgba::grey(0));
    for (std::size_t i = 0; i < image.marks().size(); ++i)
        if (const Rgba art = sprite.colourOf(image[i]); image[i].mark.solid() && art.solid())
            greys[i] = Rgba::grey(clanGrey(art));
    return greys;
}

std::vector<Rgba> viewColours(const Sprite& sprite, const TexelImage& image, MaskView view)
{
    constexpr std::array<Rgba, limits::regions> tints{Rgba::hex(0xFF3CC8), Rgba::hex(0x2EE6E6),
                                                      Rgba::hex(0xFFD02E), Rgba::hex(0x7CF03C)};
    std::vector<Rgba> colours = Recolouring(sprite, std::nullopt).apply(image);
    if (view == MaskView::Art)
        return colours;

    for (std::size_t i = 0; i < colours.size(); ++i) {
        const Rgba art = colours[i];
        const TeamMark mark = image[i].mark;
        const Rgba dimmed = Rgba::grey(static_cast<std::uint8_t>(16 + art.luma() / 5)).withAlpha(art.a);
        colours[i] = view == MaskView::Mask ? dimmed : art;
        if (mark.masked()) {
            const Rgba tinted = view == MaskView::Mask ? mix(Rgba::grey(art.luma()), tints[mark.region], 225)
                                                       : mix(art, tints[mark.region], 115);
            colours[i] = mix(colours[i], tinted, mark.coverage);
        }
    }
    return colours;
}

} // namespace tabard
