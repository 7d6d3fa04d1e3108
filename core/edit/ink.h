#pragma once

#include "core/edit/coverage.h"
#include "core/model/cel_draft.h"

// What happens to the texels that a tool touches. Inks know nothing of colour modes.

namespace tabard {

/// Replaces the art and keeps the mask, so that shading can be redrawn under it. A clear value erases both.
struct ArtInk {
    Rgba value;

    Texel operator()(Texel old) const { return value.a == 0 ? Texel{} : Texel{value, old.mark}; }
};

/// Replaces the mask. Where there is no art there can be no mask.
struct MaskInk {
    TeamMark mark;
    /// For a layer of clan greys, whose texels are nothing without their mask.
    bool erasesUnmasked = false;

    Texel operator()(Texel old) const
    {
        if (erasesUnmasked && old.mark.masked() && !mark.masked())
            return {};
        return {old.value, old.clear() ? TeamMark{} : mark};
    }
};

using Ink = std::variant<ArtInk, MaskInk>;

inline void applyInk(CelDraft& cel, const Spans& spans, const Ink& ink)
{
    std::visit(
        [&](const auto& change) {
            for (const Span& span : spans)
                cel.update(span.area(), [&](Texel old, Point) { return change(old); });
        },
        ink);
}

} // namespace tabard
