#include "core/edit/tool.h"

#include "core/render/flatten.h"

namespace tabard {
namespace {

/// In the order of Tool.
const std::array<ToolTraits, 22> tools{{
    {Trace::Freehand, Effect::Paint, Figure::Brush, [] { return Message::tr("Pencil"); }},
    {Trace::Freehand, Effect::Erase, Figure::Brush, [] { return Message::tr("Eraser"); }},
    {Trace::Freehand, Effect::Paint, Figure::Spray, [] { return Message::tr("Spray"); }},
    {Trace::Click, Effect::Paint, Figure::Flood, [] { return Message::tr("Fill"); }},
    {Trace::TwoPoints, Effect::Paint, Figure::Gradient, [] { return Message::tr("Gradient"); }},
    {Trace::None, Effect::None, Figure::Brush, [] { return Message::tr("Picker"); }},
    {Trace::TwoPoints, Effect::Paint, Figure::Line, [] { return Message::tr("Line"); }},
    {Trace::TwoPoints, Effect::Paint, Figure::Rectangle, [] { return Message::tr("Rectangle"); }},
    {Trace::TwoPoints, Effect::Paint, Figure::Ellipse, [] { return Message::tr("Ellipse"); }},
    {Trace::Loop, Effect::Paint, Figure::Polygon, [] { return Message::tr("Contour"); }},
    {Trace::Corners, Effect::Paint, Figure::Polygon, [] { return Message::tr("Polygon"); }},
    {Trace::None, Effect::None, Figure::Brush, [] { return Message::tr("Text"); }},
    {Trace::TwoPoints, Effect::Select, Figure::Rectangle, [] { return Message::tr("Select"); }},
    {Trace::TwoPoints, Effect::Select, Figure::Ellipse, [] { return Message::tr("Select"); }},
    {Trace::Loop, Effect::Select, Figure::Polygon, [] { return Message::tr("Select"); }},
    {Trace::Click, Effect::Select, Figure::Flood, [] { return Message::tr("Select"); }},
    {Trace::TwoPoints, Effect::Move, Figure::Brush, [] { return Message::tr("Transform"); }},
    {Trace::Click, Effect::MaskColour, Figure::Brush, [] { return Message::tr("Mask a Colour"); }},
    {Trace::None, Effect::MaskColour, Figure::Brush, [] { return Message::tr("Mask a Hue"); }},
    {Trace::TwoPoints, Effect::Mark, Figure::Rectangle, [] { return Message::tr("Marker"); }},
    {Trace::None, Effect::None, Figure::Brush, nullptr},
    {Trace::None, Effect::None, Figure::Brush, nullptr},
}};

void coverSelection(Draft& draft, CelPlace place, ToolSettings settings, Tool tool)
{
    settings.tool = tool;
    settings.symmetry = {};
    const SpritePtr sprite = draft.snapshot();
    inkFor(sprite, place, settings, false).apply(draft, sprite->selectedOrAll().spans());
}

} // namespace

const ToolTraits& traitsOf(Tool tool)
{
    return tools[static_cast<std::size_t>(tool)];
}

TeamMark markFor(const Sprite& sprite, const ToolSettings& settings)
{
    const int region = settings.region < std::ssize(sprite.teamSetup->regions) ? settings.region : 0;
    return {static_cast<std::uint8_t>((settings.coveragePercent * 255 + 50) / 100),
            static_cast<std::uint8_t>(region)};
}

bool editsMask(const ToolSettings& settings)
{
    return traitsOf(settings.tool).effect == Effect::MaskColour || settings.target == PaintTarget::Mask;
}

Ink inkFor(const SpritePtr& sprite, CelPlace place, const ToolSettings& settings, bool secondary)
{
    const bool erases = traitsOf(settings.tool).effect == Effect::Erase;
    Ink::Recipe recipe;
    if (editsMask(settings))
        recipe.mark = erases || secondary ? TeamMark{} : markFor(*sprite, settings);
    else if (!erases)
        recipe = {{},
                  secondary ? settings.secondary : settings.primary,
                  settings.ink,
                  static_cast<std::uint8_t>(settings.opacity),
                  settings.entries,
                  secondary ? -1 : 1};
    return {sprite, place, recipe, settings.symmetry};
}

void fillSelection(Draft& draft, CelPlace place, const ToolSettings& settings)
{
    coverSelection(draft, place, settings, Tool::Pencil);
}

void eraseSelection(Draft& draft, CelPlace place, const ToolSettings& settings)
{
    const SpritePtr sprite = draft.snapshot();
    if (!sprite->selected() || editsMask(settings)) {
        coverSelection(draft, place, settings, Tool::Eraser);
        return;
    }
    for (const Floating& lifted : liftCels(*sprite, CelRange::between(place, place)))
        draft.layer(lifted.place.layer).setCel(place.frame, lifted.beneath);
}

Swatch pickSwatch(const Sprite& sprite, int frame, Point at)
{
    return sprite.swatchOf(flatten(sprite, frame, Rect::at(at, {1, 1}), {.references = true})[0]);
}

} // namespace tabard
