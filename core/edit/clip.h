#pragma once

#include "core/model/sprite.h"

namespace tabard {

/// Texels taken out of a sprite, for the clipboard or a brush, with what their values mean.
struct Clip {
    TexelImage texels;
    /// Where they were.
    Point origin;
    /// Null if the values are colours.
    std::shared_ptr<const Palette> palette;

    /// The texels as this sprite would store them. Indices stay as they are where its palette has the
    /// same colour there, and so does the mask.
    TexelImage texelsFor(const Sprite& sprite) const;
    std::vector<Rgba> colours() const;
};

/// `whole` covers the shape's bounds. What is outside the shape comes out blank.
TexelImage selectedPart(const TexelImage& whole, const PixelSet& shape);

/// The selection, or else the whole canvas: of one cel or what floats on it, or of the flattened frame.
Clip copyOf(const Sprite& sprite, CelPlace place, bool merged);

} // namespace tabard
