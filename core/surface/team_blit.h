#pragma once

#include "core/surface/blit.h"

// Blits that recolour for a team as they draw, in one pass, so that one copy of the art serves every
// team. The rules at the top of blit.h hold here too.

namespace tabard {

/// Art in the target's format, with a mask of the same size. A masked pixel is always drawn; another
/// is drawn unless it is the key.
struct TeamArt {
    SurfaceView art;
    SurfaceView mask;
    std::optional<Pixel> key;
};

/// The mask is in the target's format, which is not indexed. Where it is not black, the pixel becomes
/// `mask AND clan`.
void blitClan(const MutableView& target, const TeamArt& source, Point at, Pixel clan, Flip flip = Flip::None);

/// What each shade of the team-coloured parts is for one team, as pixels in the target's format.
class ShadeTable {
public:
    static constexpr int maxShades = 255;

    ShadeTable() = default;
    /// `pixels[k]` is drawn for shade k + 1. Up to 8 shades are fastest, or 15 below 24 bits. Throws past
    /// 255.
    explicit ShadeTable(std::span<const Pixel> pixels);

    int shades() const { return shades_; }
    /// As they were given, and then zeros up to 256.
    const Pixel* pixels() const { return pixels_.data(); }
    /// Byte 0 or 1 of every shade; entry 0 and those past the last shade are zero.
    const std::uint8_t* plane(int byte) const { return planes_[byte].data(); }

private:
    std::array<Pixel, 256> pixels_{};
    std::array<std::array<std::uint8_t, 256>, 2> planes_{};
    int shades_ = 0;
};

/// The mask has one byte a pixel: 0 for plain art, otherwise a shade that the table has. This serves any
/// rule.
void blitShades(const MutableView& target, const TeamArt& source, Point at, const ShadeTable& team,
                Flip flip = Flip::None);

/// Moves `count` palette indices, starting at `first`, so that they start at `to`.
struct RampShift {
    std::uint8_t first = 0;
    std::uint8_t count = 16;
    std::uint8_t to = 0;
};

/// For indexed art on an indexed target, with no mask. The key is compared before the shift.
void blitRamp(const MutableView& target, const SurfaceView& source, Point at, std::optional<Pixel> key,
              RampShift shift, Flip flip = Flip::None);

} // namespace tabard
