#include "core/edit/tool.h"

#include "core/edit/mask_operations.h"
#include "core/render/flatten.h"

#include <utility>

namespace tabard {
namespace {

struct ToolRow {
    Reach reach;
    bool erases;
    bool alwaysMask;
    Message (*label)();
};

/// In the order of Tool.
const std::array<ToolRow, 5> toolRows{{
    {Reach::Brush, false, false, [] { return Message::tr("Pencil"); }},
    {Reach::Brush, true, false, [] { return Message::tr("Eraser"); }},
    {Reach::Flood, false, false, [] { return Message::tr("Fill"); }},
    {Reach::Nothing, false, false, [] { return Message::tr("Picker"); }},
    {Reach::ColourInSprite, false, true, [] { return Message::tr("Mask a Colour"); }},
}};

const ToolRow& rowOf(Tool tool)
{
    return toolRows[static_cast<std::size_t>(tool)];
}

Ink inkFor(const Sprite& sprite, const ToolSettings& settings, bool secondary)
{
    const bool erases = rowOf(settings.tool).erases;
    if (editsMask(settings))
        return MaskInk{erases || secondary ? TeamMark{} : TeamMark::full(0)};
    return ArtInk{erases ? Rgba{} : sprite.texelOf(secondary ? settings.secondary : settings.primary).value};
}

Texel shownTexel(const Sprite& sprite, int frame, Point at)
{
    return flatten(sprite, frame, Rect::at(at, {1, 1}))[0];
}

/// Unmasking also clears an imported grey mask, which would otherwise go on covering the art.
void paint(Draft& draft, CelPlace place, const Spans& spans, const Ink& ink)
{
    const SpritePtr sprite = draft.snapshot();
    const auto* mask = std::get_if<MaskInk>(&ink);
    for (int layer = 0; layer < sprite->layerCount(); ++layer) {
        if (mask && !mask->mark.masked() && sprite->layers[layer]->clanGreys() &&
            sprite->layers[layer]->visible)
            applyInk(draft.cel({layer, place.frame}), spans, MaskInk{{}, true});
        else if (layer == place.layer)
            applyInk(draft.cel(place), spans, ink);
    }
}

} // namespace

Reach reachOf(Tool tool)
{
    return rowOf(tool).reach;
}

Message labelOf(Tool tool)
{
    return rowOf(tool).label();
}

bool editsMask(const ToolSettings& settings)
{
    return rowOf(settings.tool).alwaysMask || settings.target == PaintTarget::Mask;
}

void click(Draft& draft, CelPlace place, const ToolSettings& settings, const Press& press)
{
    const SpritePtr sprite = draft.snapshot();
    const Ink ink = inkFor(*sprite, settings, press.secondary);
    if (reachOf(settings.tool) == Reach::Flood)
        paint(draft, place, floodSpans(*sprite, place, press.at, {settings.contiguous, editsMask(settings)}),
              ink);
    else if (const Texel clicked = shownTexel(*sprite, place.frame, press.at); !clicked.clear())
        maskColour(draft, sprite->swatchOf(clicked), std::get<MaskInk>(ink).mark);
}

Stroke::Stroke(const SpritePtr& sprite, CelPlace place, const ToolSettings& settings, const Press& press)
    : draft_(sprite), place_(place), settings_(settings), ink_(inkFor(*sprite, settings, press.secondary)),
      last_(press.lineFrom.value_or(press.at))
{
    moveTo(press.at);
}

void Stroke::moveTo(Point at)
{
    paint(draft_, place_, strokeSpans(std::exchange(last_, at), at, settings_.brushSize), ink_);
}

Swatch pickSwatch(const Sprite& sprite, int frame, Point at)
{
    return sprite.swatchOf(shownTexel(sprite, frame, at));
}

} // namespace tabard
