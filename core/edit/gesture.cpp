#include "core/edit/gesture.h"

#include "core/edit/mask_operations.h"
#include "core/render/flatten.h"

#include <cmath>

namespace tabard {

Point Pointer::pixel() const
{
    return {static_cast<int>(std::floor(position.x)), static_cast<int>(std::floor(position.y))};
}

Combine GestureStart::combine() const
{
    if (press.secondary || (press.shift && press.alt))
        return Combine::Subtract;
    return !press.shift ? Combine::Replace : press.control ? Combine::Intersect : Combine::Add;
}

Point GestureStart::pressed() const
{
    return settings.symmetry.wrapped(press.pixel(), sprite->size);
}

Tool toolFor(const GestureStart& start)
{
    const Tool tool = start.settings.tool;
    if (traitsOf(tool).effect == Effect::Select)
        return start.combine() == Combine::Replace &&
                       gripAt(*start.sprite, start.place, start.press).kind != Grip::Kind::None
                   ? Tool::Move
                   : tool;
    if (start.press.alt)
        return Tool::Picker;
    return start.press.control && traitsOf(tool).inks() && traitsOf(tool).trace != Trace::TwoPoints
               ? Tool::Move
               : tool;
}

std::unique_ptr<Gesture> beginGesture(const GestureStart& start)
{
    const ToolTraits& traits = traitsOf(toolFor(start));
    return traits.effect == Effect::Move     ? beginTransform(start)
           : traits.trace == Trace::Freehand ? beginStroke(start)
                                             : beginShape(start);
}

void click(Draft& draft, const GestureStart& start)
{
    const Sprite& sprite = *start.sprite;
    const ToolSettings& settings = start.settings;
    const Point at = start.pressed();
    const FloodRule rule{settings.contiguous, editsMask(settings), settings.tolerance};
    if (settings.tool == Tool::Wand) {
        select(draft, PixelSet(floodSpans(sprite, start.place, at, rule)), start.combine());
    } else if (settings.tool == Tool::Fill) {
        // The click is mirrored, not what it floods, which would cover other art.
        ToolSettings unmirrored = settings;
        unmirrored.symmetry = {};
        Ink ink = inkFor(start.sprite, start.place, unmirrored, start.press.secondary);
        const PixelSet seeds = settings.symmetry.copiesOf({{at.y, at.x, at.x + 1}}, sprite.size);
        for (const Span span : seeds.spans())
            for (int x = span.left; x < span.right; ++x)
                ink.apply(draft, floodSpans(sprite, start.place, {x, span.y}, rule, sprite.selected()));
    } else if (const Texel clicked = flatten(sprite, start.place.frame, Rect::at(at, {1, 1}))[0];
               !clicked.clear()) {
        maskColour(draft, sprite.swatchOf(clicked),
                   start.press.secondary ? TeamMark{} : markFor(sprite, settings));
    }
}

} // namespace tabard
