#pragma once

#include "core/edit/coverage.h"
#include "core/model/draft.h"

#include <functional>

// What happens to the texels that a tool touches.

namespace tabard {

/// New art keeps the mask, so that shading can be redrawn under it. A clear value erases both.
constexpr Texel withArt(Texel old, Rgba value)
{
    return value.a == 0 ? Texel{} : Texel{value, old.mark};
}

/// Where there is no art there can be no mask. A layer of clan greys is nothing without its mask.
constexpr Texel withMark(Texel old, TeamMark mark, bool clanGreys)
{
    if (clanGreys && old.mark.masked() && !mark.masked())
        return {};
    return {old.value, old.clear() ? TeamMark{} : mark};
}

enum class InkMode : std::uint8_t {
    Normal,
    /// Lays the colour over the art by its alpha and the ink's opacity.
    Blend,
    /// Paints only where there is art, and keeps its alpha.
    LockAlpha,
    /// Moves each pixel one entry along a run of the palette.
    Shade,
};

/// Palette entries `first` to `last`, both included.
struct EntryRange {
    int first = 0;
    int last = 0;

    int count() const { return last - first + 1; }
    bool contains(int index) const { return index >= first && index <= last; }
    friend bool operator==(EntryRange, EntryRange) = default;
};

/// Paints one cel of a draft. It always reads the sprite as the gesture found it, so going over a pixel
/// twice does no more than going over it once.
class Ink {
public:
    struct Symmetry {
        bool across = false;
        bool down = false;
        /// What leaves one edge of the canvas comes in at the other.
        bool wraps = false;

        /// How far the axes are from the middle of the canvas, in half pixels.
        Point offset;

        /// Where a part of a span lands, and which of its pixels is at the left there.
        struct Copy {
            Span landed;
            int firstX = 0;
            /// 1, or -1 if it is flipped.
            int step = 1;
        };
        void forEachCopy(Span span, Size canvas, const std::function<void(const Copy&)>& visit) const;

        /// Where the axes cross, which is always on the canvas.
        Position axes(Size canvas) const;
        Point wrapped(Point p, Size canvas) const;
        /// The spans and their mirror images, wrapped or cut to the canvas.
        PixelSet copiesOf(const Spans& spans, Size canvas) const;
        friend bool operator==(Symmetry, Symmetry) = default;
    };

    struct Recipe {
        /// Either changes the mask, or else the art with the members after it.
        std::optional<TeamMark> mark;
        Swatch colour;
        InkMode mode = InkMode::Normal;
        std::uint8_t opacity = 255;
        /// For shading: the run, if not the whole palette, and which way along it.
        std::optional<EntryRange> ramp;
        int step = 1;
    };

    Ink(SpritePtr start, CelPlace place, const Recipe& recipe, Symmetry symmetry);

    /// Everything here is mirrored, wrapped and confined to the selection.
    void apply(Draft& draft, const Spans& spans);
    /// Paints a picture in place of the ink's colour. `shape` is its texels that are not clear.
    void stamp(Draft& draft, Point corner, const TexelImage& picture, const PixelSet& shape);
    void restore(Draft& draft, Point at);

private:
    PixelSet reached(const Spans& spans) const;
    Texel painted(Texel old, Rgba value);
    Rgba shaded(Texel old) const;

    SpritePtr start_;
    CelPlace place_;
    Recipe recipe_;
    Symmetry symmetry_;
    Rgba value_;
    PaletteMatcher matcher_;
};

} // namespace tabard
