#include "core/model/sprite.h"
#include "core/model/layer_tree.h"

namespace tabard {

Sprite Sprite::blank(Size size, ColourMode mode, std::string layerName)
{
    const Rule rule = mode == ColourMode::Indexed ? Rule::Ramp : Rule::Shade;
    return {.size = size,
            .mode = mode,
            .layers = {std::make_shared<const Layer>(Layer::styled({std::move(layerName)}))},
            .teamSetup = std::make_shared<const TeamSetup>(TeamSetup::startingWith(rule))};
}

int Sprite::firstMemberOf(int layer) const
{
    return tabard::firstMemberOf(layers, layer);
}

std::optional<int> Sprite::greysOver(int layer) const
{
    const int above = layer + 1;
    return above < layerCount() && layers[above]->clanGreys() &&
                   layers[above]->depth == layers[layer]->depth && !hidden(above) && !locked(above)
               ? std::optional(above)
               : std::nullopt;
}

const Floating* Sprite::floatingOn(CelPlace place) const
{
    if (!selection)
        return nullptr;
    const auto found = std::ranges::lower_bound(selection->floating, place, {}, &Floating::place);
    return found != selection->floating.end() && found->place == place && found->drawn == cel(place)
               ? &*found
               : nullptr;
}

std::optional<CelPlace> Sprite::greysWith(CelPlace place) const
{
    const auto layer = greysOver(place.layer);
    const CelPlace greys{layer.value_or(0), place.frame};
    return layer && (floatingOn(greys) || !floatingOn(place)) ? std::optional(greys) : std::nullopt;
}

bool Sprite::hidden(int layer) const
{
    return isHidden(layers, layer);
}

bool Sprite::locked(int layer) const
{
    return isLocked(layers, layer);
}

std::vector<bool> Sprite::exportedLayers() const
{
    std::vector<bool> exported(layers.size());
    for (int layer = 0; layer < layerCount(); ++layer)
        exported[layer] = !hidden(layer) && layers[layer]->kind != LayerKind::Reference;
    return exported;
}

bool Sprite::sharesAllWith(const Sprite& other) const
{
    return size == other.size && mode == other.mode && palette == other.palette &&
           transparentIndex == other.transparentIndex && colourKey == other.colourKey &&
           layers == other.layers && timeline == other.timeline && teamSetup == other.teamSetup &&
           cycles == other.cycles && texts == other.texts && sheetColumns == other.sheetColumns;
}

bool Sprite::keepsIndices() const
{
    if (!indexed() || !gamePalette)
        return indexed();
    return std::ranges::all_of(paintableIndices(*palette, transparentIndex), [this](int index) {
        return index < gamePalette->size() && (*palette)[index] == (*gamePalette)[index];
    });
}

Texel Sprite::texelAt(CelPlace place, Point p) const
{
    const CelPtr& found = cel(place);
    return found && bounds().contains(p) ? found->at(p) : Texel{};
}

bool Sprite::softMask() const
{
    const Rule rule = teamSetup->rule;
    return rule == Rule::Shade || rule == Rule::Multiply || rule == Rule::Widelands ||
           (rule == Rule::Ramp && !indexed());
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
    return std::ranges::any_of(layers, [](const auto& layer) {
        return layer->cels.any([](const Cel& cel) {
            return cel.chunks.any([](const Chunk& chunk) { return !chunk.marks().empty(); });
        });
    });
}

std::int64_t Sprite::texelBytes() const
{
    std::size_t count = 0;
    forEachChunk([&](CelPlace, const Chunk&, Rect area) { count += area.size().area(); });
    return static_cast<std::int64_t>(count * sizeof(Texel));
}

std::vector<std::uint8_t> Sprite::unusedIndices() const
{
    std::array<bool, Palette::capacity> used{};
    forEachChunk([&](CelPlace, const Chunk& chunk, Rect) {
        for (const Rgba value : chunk.values())
            if (const Texel texel{value, {}}; !texel.clear())
                used[texel.index()] = true;
    });
    const auto keep = [&](const Swatch& swatch) {
        if (const auto* index = std::get_if<PaletteIndex>(&swatch))
            used[static_cast<std::size_t>(*index)] = true;
    };
    keep(swatchOf({}));
    for (const Region& region : teamSetup->regions)
        std::ranges::for_each(region.ramp, keep);
    for (const Team& team : teams())
        for (const TeamPaint& paint : team.paints)
            std::ranges::for_each(paint.ramp, keep);

    std::vector<std::uint8_t> unused;
    for (int n = 0; n < Palette::capacity; ++n) {
        const int index =
            palette->size() + n < Palette::capacity ? palette->size() + n : Palette::capacity - 1 - n;
        if (!used[index])
            unused.push_back(static_cast<std::uint8_t>(index));
    }
    return unused;
}

std::vector<std::uint8_t> paintableIndices(const Palette& palette, std::optional<std::uint8_t> transparent)
{
    std::vector<std::uint8_t> indices;
    for (int index = 0; index < palette.size(); ++index)
        if (index != transparent)
            indices.push_back(static_cast<std::uint8_t>(index));
    return indices;
}

std::uint8_t clearEntryOf(const Palette& palette, Rgba key)
{
    const auto colours = palette.colours();
    const auto clear = std::ranges::find(colours, 0, &Rgba::a);
    return clear != colours.end() ? static_cast<std::uint8_t>(clear - colours.begin())
                                  : palette.find(key).value_or(0);
}

} // namespace tabard
