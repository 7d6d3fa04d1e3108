#pragma once

#include "core/model/cel.h"
#include "core/model/pixel_set.h"

#include <optional>

namespace tabard {

/// A position on the canvas between pixels: the middle of pixel (0, 0) is (0.5, 0.5).
struct Position {
    double x = 0;
    double y = 0;

    static Position middleOf(Point p) { return {p.x + 0.5, p.y + 0.5}; }
    friend Position operator+(Position a, Position b) { return {a.x + b.x, a.y + b.y}; }
    friend Position operator-(Position a, Position b) { return {a.x - b.x, a.y - b.y}; }
    friend bool operator==(Position, Position) = default;
};

/// Where a picture lies on the canvas: stretched to a size, which is negative if it is flipped, and
/// then turned clockwise about its centre.
struct Pose {
    Position centre;
    double width = 0;
    double height = 0;
    double degrees = 0;

    static Pose of(Rect area)
    {
        return {{area.x + area.width / 2.0, area.y + area.height / 2.0},
                static_cast<double>(area.width),
                static_cast<double>(area.height),
                0};
    }
    friend bool operator==(Pose, Pose) = default;
};

enum class Resampling : std::uint8_t {
    Nearest,
    /// Smooths the picture to eight times its size first, so that turned outlines stay whole. It makes no new
    /// colours.
    RotSprite,
};

/// Texels lifted off a cel or pasted over it. They are already drawn into the cel; this is what it takes
/// to draw them somewhere else instead, with no loss from turning them twice or from what they covered.
struct Floating {
    std::shared_ptr<const TexelImage> texels;
    /// The selection's shape, in the texels' own coordinates.
    PixelSet shape;
    Pose pose;
    CelPlace place;
    CelPtr beneath;
    /// The cel with the texels drawn in. If the sprite has another there, they float no longer.
    CelPtr drawn;
    Resampling method = Resampling::Nearest;
};

/// The pixels that edits are confined to. It is undone and redone with the sprite, but not saved.
struct Selection {
    PixelSet pixels;
    /// One for each cel that was transformed, in the order of their places.
    std::vector<Floating> floating;
};

} // namespace tabard
