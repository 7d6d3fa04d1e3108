#include "core/edit/colour_operations.h"

#include "core/edit/coverage.h"
#include "core/edit/ink.h"
#include "core/model/task.h"
#include "core/model/texel_map.h"

#include <cmath>

namespace tabard {
namespace {

/// Gives each selected texel the art `change(texel, place, point)`. Blank areas more than a pixel from
/// any art are visited only if `blankToo`.
template <class Change>
void changeArt(Draft& draft, CelRange range, bool blankToo, const Change& change)
{
    const SpritePtr sprite = draft.snapshot();
    const PixelSet selected = sprite->selectedOrAll();
    const auto places = editableCels(*sprite, range);
    Steps steps(places.size());
    for (const CelPlace place : places) {
        steps.next();
        const Rect used = sprite->cel(place)->usedArea();
        const Rect near =
            blankToo ? sprite->bounds() : Rect{used.x - 1, used.y - 1, used.width + 2, used.height + 2};
        for (const Span span : selected.spans()) {
            draft.cel(place).update(span.area().intersected(near), [&](Texel old, Point p) {
                const Rgba value = change(old, place, p);
                return value == old.value ? old : withArt(old, value);
            });
        }
        draft.snapshot();
    }
}

Rgba shifted(Rgba colour, ColourShift shift)
{
    const double most = std::max({colour.r, colour.g, colour.b});
    const double chroma = most - std::min({colour.r, colour.g, colour.b});
    double sector = 0;
    if (chroma > 0)
        sector = most == colour.r   ? (colour.g - colour.b) / chroma
                 : most == colour.g ? 2 + (colour.b - colour.r) / chroma
                                    : 4 + (colour.r - colour.g) / chroma;
    sector += 12 + shift.hue / 60.0;
    const double saturation = std::min(most > 0 ? chroma / most * (1 + shift.saturation / 100.0) : 0, 1.0);
    const double light = shift.brightness / 100.0;
    const auto channel = [&](int offset) {
        const double k = std::fmod(offset + sector, 6);
        const double level = most * (1 - saturation * std::clamp(std::min(k, 4 - k), 0.0, 1.0));
        return static_cast<std::uint8_t>(std::lround(level + light * (light > 0 ? 255 - level : level)));
    };
    return {channel(5), channel(3), channel(1), colour.a};
}

} // namespace

void replaceColour(Draft& draft, CelRange range, const Swatch& from, const Swatch& to, int tolerance)
{
    const SpritePtr sprite = draft.snapshot();
    const Texel wanted = sprite->texelOf(from);
    const Rgba value = sprite->texelOf(to).value;
    changeArt(draft, range, alike(*sprite, {}, wanted, tolerance), [&](Texel old, CelPlace, Point) {
        return alike(*sprite, old, wanted, tolerance) ? value : old.value;
    });
}

void shiftColours(Draft& draft, CelRange range, ColourShift shift)
{
    const SpritePtr sprite = draft.snapshot();
    TexelMap<Rgba> known;
    changeArt(draft, range, false, [&](Texel old, CelPlace, Point) {
        return old.clear() ? old.value : known.obtain({old.value, {}}, [&] {
            const Rgba colour = shifted(sprite->colourOf(old), shift);
            return colour == sprite->colourOf(old) ? old.value : sprite->texelOf(colour).value;
        });
    });
}

void outlineCels(Draft& draft, CelRange range, const Outline& outline)
{
    constexpr std::array<Point, 8> neighbours{
        {{1, 0}, {-1, 0}, {0, 1}, {0, -1}, {1, 1}, {1, -1}, {-1, 1}, {-1, -1}}};
    const SpritePtr sprite = draft.snapshot();
    const Rgba value = sprite->texelOf(outline.colour).value;
    changeArt(draft, range, false, [&](Texel old, CelPlace place, Point p) {
        const auto across = [&](Point step) {
            return sprite->texelAt(place, p + step).clear() == outline.inside;
        };
        const bool edge = old.clear() != outline.inside &&
                          std::ranges::any_of(std::span(neighbours).first(outline.corners ? 8 : 4), across);
        return edge ? value : old.value;
    });
}

} // namespace tabard
