#pragma once

#include "core/model/draft.h"

namespace tabard {

/// Gives `mark` to every texel of one colour, whatever its alpha, in every frame and unlocked layer. In an
/// indexed sprite a PaletteIndex means that entry alone. Returns how many texels have the colour.
std::int64_t maskColour(Draft& draft, const Swatch& colour, TeamMark mark);

} // namespace tabard
