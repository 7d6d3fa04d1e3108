#include "core/io/conventions.h"

#include "core/model/limits.h"
#include "core/surface/convert.h"
#include "core/surface/team_colour.h"

#include <utility>

namespace tabard {

Result<TexelImage> readClanMask(TexelImage& art, const NamedPicture& mask, std::optional<Rgba> key,
                                Notes& notes)
{
    const Size size = mask.view.size;
    if (size != art.size())
        return fail(Message::tr("the mask is %1x%2, but the sprite is %3x%4")
                        .arg(size.width)
                        .arg(size.height)
                        .arg(art.size().width)
                        .arg(art.size().height),
                    mask.file);
    TexelImage greys(size);
    convert(mutableViewOf(greys.values(), size), mask.view);

    // A mask may be saved on the sprite's key colour, but a grey key must not eat its shades.
    const bool colouredKey = key && *key != Rgba::grey(key->r);
    std::int64_t lifted = 0;
    for (std::size_t i = 0; i < greys.count(); ++i) {
        const Rgba colour = greys[i].value;
        if (!colour.solid() || colour.opaque() == Rgba::grey(0) || (colouredKey && colour.opaque() == key)) {
            greys.set(i, {});
            continue;
        }
        lifted += colour.luma() < darkestClanGrey ? 1 : 0;
        Rgba grey = Rgba::grey(clanGrey(colour));
        if (Rgba& below = art.values()[i]; below.a != 0 && below.a != 255)
            grey.a = std::exchange(below.a, 0);
        greys.set(i, {grey, TeamMark::full(0)});
    }
    if (lifted > 0)
        notes.push_back(
            Message::tr("Mask pixels lifted to grey 8, so that they still show at 16 bits: %1.").arg(lifted));
    return greys;
}

Result<TeamSetup> readPaletteRamps(TexelImage& art, const Sprite& sprite, IndexRange range,
                                   const Message::Translate& translate)
{
    const Palette& palette = *sprite.palette;
    if (!sprite.indexed())
        return fail(Message::tr("palette ramps need an indexed picture, and this one has no palette"));
    if (range.first < 0 || range.first > range.last || range.last >= palette.size())
        return fail(Message::tr("team indices %1-%2 are not in the palette, whose last index is %3")
                        .arg(range.first)
                        .arg(range.last)
                        .arg(palette.size() - 1));

    for (std::size_t i = 0; i < art.count(); ++i)
        if (const Texel texel = art[i];
            !texel.clear() && texel.index() >= range.first && texel.index() <= range.last)
            art.set(i, {texel.value, TeamMark::full(0)});

    const int length = range.last - range.first + 1;
    const auto paintFrom = [&](int first) {
        TeamPaint paint{palette[first + length / 2].opaque(), {}};
        for (int step = 0; step < length; ++step)
            paint.ramp.emplace_back(static_cast<PaletteIndex>(first + step));
        return paint;
    };
    TeamSetup setup{.rule = Rule::Ramp};
    const TeamPaint source = paintFrom(range.first);
    setup.regions[0].ramp = source.ramp;
    setup.regions[0].midtone = lightness(source.colour);
    setup.regions[0].fitted = false;
    for (int team = 0; team < std::min(palette.size() / length, limits::teams); ++team)
        setup.teams.push_back({Message::tr("team %1").arg(team).text(translate), {paintFrom(team * length)}});
    return setup;
}

} // namespace tabard
