#pragma once

#include "core/model/texel_image.h"

namespace tabard {

/// A finished piece of a cel, with a summary of its mask, so that questions about the whole sprite's
/// mask need not look at its pixels.
struct Chunk : TexelImage {
    /// The opaque value and region of some masked texels, and the sum of their coverage.
    struct MaskedColour {
        Rgba value;
        std::uint8_t region = 0;
        int coverage = 0;

        friend bool operator==(MaskedColour, MaskedColour) = default;
    };

    explicit Chunk(TexelImage texels);

    std::vector<MaskedColour> maskedColours;
};

} // namespace tabard
