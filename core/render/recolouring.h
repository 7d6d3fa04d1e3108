#pragma once

#include "core/model/sprite.h"
#include "core/model/texel_map.h"

namespace tabard {

/// A team by its number, or nothing for the art as drawn.
using TeamChoice = std::optional<int>;

/// Applies a sprite's rule for one team: the one place that says what colour a texel is.
/// docs/teams.md describes the rules.
///
/// The sprite must outlive this. It remembers its answers, so it serves one thread.
class Recolouring {
public:
    Recolouring(const Sprite& sprite, TeamChoice team);

    /// A palette index wherever the result is one.
    Swatch swatchOf(Texel texel);
    Rgba colourOf(Texel texel);

    /// Every texel's colour, row by row. Clear texels keep the colour under their alpha.
    std::vector<Rgba> apply(const TexelImage& image);

private:
    Swatch recolour(Texel texel) const;

    const Sprite* sprite_;
    const Team* team_;
    TexelMap<Swatch> known_;
};

/// The team's ramp for a region, with the steps that it lacks filled in. Under OpenTTD's rule it has eight.
ColourRamp completeRamp(const Sprite& sprite, const Team& team, int region);

} // namespace tabard
