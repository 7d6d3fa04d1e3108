#include "core/io/game_sheet.h"

#include "core/render/recolouring.h"
#include "core/surface/convert.h"

#include <set>

namespace tabard {

void GameSheet::limitMask(int regions, bool soft)
{
    std::int64_t hardened = 0;
    std::int64_t dropped = 0;
    for (std::size_t i = 0; i < texels.marks().size(); ++i) {
        Texel texel = texels[i];
        if (!texel.mark.masked())
            continue;
        if (texel.mark.region >= regions) {
            texel.mark = {};
            ++dropped;
        } else if (texel.mark.coverage != 255 && !(soft && sprite.softMask())) {
            texel.mark.coverage = texel.mark.solid() ? 255 : 0;
            hardened += sprite.softMask() ? 1 : 0;
        }
        texels.set(i, texel);
    }
    note(Message::tr("Pixels of soft coverage that become all or nothing: %1."), hardened);
    note(Message::tr("Pixels of regions that the game lacks, left as drawn: %1."), dropped);
}

Surface GameSheet::picture(const std::function<Rgba(Texel)>& colourOf) const
{
    std::vector<Rgba> colours(texels.count());
    std::vector<std::uint8_t> indices(sprite.indexed() ? texels.count() : 0);
    bool indexed = sprite.indexed();
    texels.forEachRun([&](Texel texel, std::size_t first, std::size_t length) {
        std::fill_n(&colours[first], length, colourOf(texel));
        indexed = indexed && colours[first] == sprite.colourOf(texel) &&
                  (sprite.transparentIndex || !texel.clear());
        if (indexed)
            std::fill_n(&indices[first], length,
                        texel.clear() ? sprite.transparentIndex.value_or(0) : texel.index());
    });
    if (!indexed)
        return converted(viewOf(colours, texels.size()), formats::abgr8888);
    Palette palette = *sprite.palette;
    if (const auto clear = sprite.transparentIndex)
        palette.set(*clear, palette[*clear].withAlpha(0));
    return converted({indices.data(), texels.size(), texels.size().width, formats::index8, &palette},
                     formats::index8);
}

Sheet GameSheet::tableOf(std::span<const Texel> shades) const
{
    const Size size{std::max(static_cast<int>(shades.size()), 1), static_cast<int>(sprite.teams().size())};
    Sheet table{std::string(tableSuffix), Surface(size, formats::bgr888)};
    std::string names;
    for (int team = 0; team < size.height; ++team) {
        Recolouring colours(sprite, team);
        for (int column = 0; column < std::ssize(shades); ++column)
            table.pixels.view().set({column, team}, formats::bgr888.pack(colours.colourOf(shades[column])));
        std::string name = sprite.teams()[team].name;
        std::ranges::replace(name, '\n', ' ');
        names += (team > 0 ? "\n" : "") + name;
    }
    table.texts.push_back({std::string(teamNamesKey), names});
    return table;
}

void GameSheet::note(Message message, std::int64_t count)
{
    if (count > 0)
        notes.push_back(std::move(message).arg(count));
}

void GameSheet::noteMerged(const std::function<std::uint32_t(Texel)>& shadeOf)
{
    TexelMap<bool> before;
    std::set<std::pair<int, std::uint32_t>> after;
    texels.forEachRun([&](Texel texel, std::size_t, std::size_t) {
        if (texel.mark.masked() && sprite.colourOf(texel).solid())
            before.obtain({texel.value.opaque(), texel.mark},
                          [&] { return after.emplace(texel.mark.region, shadeOf(texel)).second; });
    });
    if (after.size() < before.size())
        notes.push_back(Message::tr("The team's %1 shades become %2.").arg(before.size()).arg(after.size()));
}

} // namespace tabard
