#pragma once

#include "core/render/display_palette.h"
#include "core/render/dither.h"
#include "core/surface/surface.h"

namespace tabard {

/// Turns a sprite's texels into the pixels of one format. The preview and the exporters both get their
/// pixels from here, which is why they agree. It serves one thread; in a format that is not
/// indexed, one for each team.
class DeviceColours {
public:
    DeviceColours(SpritePtr sprite, const PixelFormat& format, Dithering dithering = Dithering::None);

    const Sprite& sprite() const { return *sprite_; }
    const PixelFormat& format() const { return format_; }
    /// None, if the format has nothing to gain from it.
    Dithering dithering() const { return dithering_; }
    /// Null unless the format is indexed.
    const DisplayPalette* palette() const { return palette_.get(); }

    Recolouring& recolouring(TeamChoice team) { return recolourings_[team ? *team + 1 : 0]; }

    /// For a texel that is not clear.
    Pixel pixelOf(Texel texel, TeamChoice team);

    /// A whole frame's colours for the team, dithered unless the format is indexed.
    std::vector<Rgba> coloursOf(const TexelImage& image, TeamChoice team);

    /// Writes every texel into `target`, which has the image's size. Nothing is blended, and what a
    /// clear texel leaves in a format without alpha means nothing.
    void encode(const MutableView& target, const TexelImage& image, TeamChoice team);

private:
    SpritePtr sprite_;
    PixelFormat format_;
    Dithering dithering_;
    std::unique_ptr<DisplayPalette> palette_;
    std::vector<Recolouring> recolourings_;
};

} // namespace tabard
