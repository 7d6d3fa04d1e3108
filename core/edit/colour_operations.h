#pragma once

#include "core/edit/layer_operations.h"

// These change art inside the selection, if there is one, and keep the mask wherever there is still art.

namespace tabard {

void replaceColour(Draft& draft, CelRange range, const Swatch& from, const Swatch& to, int tolerance);

struct ColourShift {
    /// Degrees.
    int hue = 0;
    /// Both from -100 to 100.
    int saturation = 0;
    int brightness = 0;
};

/// In an indexed sprite each pixel takes the nearest entry to its new colour.
void shiftColours(Draft& draft, CelRange range, ColourShift shift);

struct Outline {
    Swatch colour;
    /// On the art's own edge pixels, rather than around them.
    bool inside = false;
    bool corners = false;
};

void outlineCels(Draft& draft, CelRange range, const Outline& outline);

} // namespace tabard
