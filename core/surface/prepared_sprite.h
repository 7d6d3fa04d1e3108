#pragma once

#include "core/surface/blit.h"

#include <vector>

namespace tabard {

namespace kernels {

struct Key;

/// Runs of a sprite's pixels, cut into pieces of 1, 2, 4 and up to 128 pixels. A run's last piece may
/// overlap the one before it. Drawing them takes no test of a pixel, and one loop for each length.
struct Pieces {
    static constexpr int lengths = 8;
    static constexpr int mostBytes = 128;
    struct Place {
        std::uint16_t x = 0;
        std::uint16_t y = 0;
    };

    /// How many there are of 2^n pixels.
    std::array<std::uint32_t, lengths> counts{};
    /// These two are in one order: the longest pieces first.
    std::vector<Place> places;
    std::vector<std::uint8_t> pixels;
};

} // namespace kernels

/// A sprite made ready for one target format, which pays if it is drawn often. Drawing it skips its clear
/// pixels, and does not read the target under its opaque ones. It holds a copy of the art, and up to about as
/// much again.
class PreparedSprite {
public:
    /// Draws as blitKeyed() does.
    static PreparedSprite keyed(const SurfaceView& art, Pixel key, Flip flip = Flip::None);
    /// Draws as blitAlpha() does, on a target of that format. It leaves the unused bits under a clear pixel
    /// alone.
    static PreparedSprite blended(const SurfaceView& art, const PixelFormat& target, Flip flip = Flip::None);

    Size size() const { return size_; }

    /// The rules at the top of blit.h hold. Throws std::invalid_argument for a target of another format.
    void draw(const MutableView& target, Point at) const;

private:
    PreparedSprite(SurfaceView art, const PixelFormat& target, Flip flip, const kernels::Key& clear);

    void drawPlainly(const MutableView& target, Point at) const;
    void drawPieces(const MutableView& target, Point at, Rect shown) const;

    PixelFormat target_;
    Size size_;
    /// The art, from its first row that is not clear to its last.
    Surface memory_;
    SurfaceView art_;
    int top_ = 0;
    std::optional<Pixel> key_;
    /// Pieces are quicker than going over every pixel while vectors have at most this many bytes.
    std::size_t piecesWinUpTo_ = 0;
    /// In the target's format.
    kernels::Pieces opaque_;
    /// In the art's.
    kernels::Pieces translucent_;
};

} // namespace tabard
