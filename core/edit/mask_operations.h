#pragma once

#include "core/edit/layer_operations.h"
#include "core/model/draft.h"

namespace tabard {

/// Gives `mark` to every texel of one colour, whatever its alpha, in every frame and unlocked layer. In an
/// indexed sprite a PaletteIndex means that entry alone. Returns how many texels have the colour.
std::int64_t maskColour(Draft& draft, const Swatch& colour, TeamMark mark);

// The rest change the cels of a range, inside the selection if there is one.

/// A colour with its shadows and highlights.
struct HueRange {
    Rgba colour;
    /// How far the hue may be from the colour's, in degrees. Shadows may be further towards violet, and
    /// highlights towards yellow, as artists paint them.
    int tolerance = 18;
    /// How much less or more saturated a shade may be, from 0 (not at all) to 100 (any).
    int saturation = 55;
    /// How much darker or lighter, in hundredths of the way from black to white.
    int lightness = 32;
    /// Coverage fades over the outer half of each range, for painted and anti-aliased art.
    bool soft = false;
    /// Opaque colours that are taken, or left out, whatever the rest says.
    std::vector<Rgba> added;
    std::vector<Rgba> except;

    /// How much of the mask the colour takes, from 0 to 1.
    double likeness(Rgba other) const;
};

/// Returns how many texels are in the range.
std::int64_t maskHue(Draft& draft, CelRange range, const HueRange& hue, TeamMark mark);

struct Differences {
    /// How far a channel may differ without counting.
    int tolerance = 8;
    /// Coverage follows how much a pixel differs.
    bool soft = false;
};

/// Masks what has another colour in `other`, which is the same unit in another team's colours.
Result<> maskDifferences(Draft& draft, const Sprite& other, Differences how, TeamMark mark);

/// Gives each frame after the range's first the mask of that one and of the one before it, in place of its
/// own.
void carryMask(Draft& draft, CelRange range);

enum class MaskChange : std::uint8_t { Fill, Clear, Invert, Grow, Shrink };
/// All but Fill and Clear leave other regions than the mark's alone. The edge of the art does not shrink it.
void changeMask(Draft& draft, CelRange range, MaskChange change, TeamMark mark);

} // namespace tabard
