#include "core/edit/tool.h"

#include "core/edit/mask_operations.h"
#include "core/model/diff.h"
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

/// Whether the edit changed a masked texel or the mask itself.
bool touchesMask(const Sprite& before, const Sprite& after)
{
    return std::ranges::any_of(diff(before, after).cels, [&](const SpriteDiff::CelChange& change) {
        const auto read = [&](const Sprite& sprite) {
            const CelPtr& cel = sprite.cel(change.place);
            return cel ? cel->read(change.area) : TexelImage(change.area.size());
        };
        const TexelImage was = read(before);
        const TexelImage is = read(after);
        for (std::size_t i = 0; i < std::max(was.marks().size(), is.marks().size()); ++i)
            if (was[i] != is[i] && (was[i].mark.masked() || is[i].mark.masked()))
                return true;
        return false;
    });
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

Gesture::Gesture(const SpritePtr& sprite, CelPlace place, const ToolSettings& settings, const Press& press)
    : start_(sprite), draft_(sprite), place_(place), settings_(settings),
      ink_(inkFor(*sprite, settings, press.secondary)), last_(press.lineFrom.value_or(press.at))
{
    switch (reachOf(settings.tool)) {
    case Reach::Nothing:
        break;
    case Reach::Brush:
        moveTo(press.at);
        break;
    case Reach::Flood:
        applyInk(draft_.cel(place),
                 floodSpans(*sprite, place, press.at, {settings.contiguous, editsMask(settings)}), ink_);
        break;
    case Reach::ColourInSprite:
        if (const Texel clicked = shownTexel(*sprite, place.frame, press.at); !clicked.clear())
            maskColour(draft_, sprite->swatchOf(clicked), std::get<MaskInk>(ink_).mark);
        break;
    }
}

void Gesture::moveTo(Point at)
{
    if (reachOf(settings_.tool) == Reach::Brush)
        applyInk(draft_.cel(place_), strokeSpans(std::exchange(last_, at), at, settings_.brushSize), ink_);
}

SpritePtr Gesture::finish()
{
    // Masking a colour has fitted the regions already.
    if (reachOf(settings_.tool) != Reach::ColourInSprite && touchesMask(*start_, draft_.current()))
        fitRegions(draft_);
    return draft_.snapshot();
}

Swatch pickSwatch(const Sprite& sprite, int frame, Point at)
{
    return sprite.swatchOf(shownTexel(sprite, frame, at));
}

} // namespace tabard
