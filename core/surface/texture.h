#pragma once

#include "core/surface/surface.h"

namespace tabard {

/// How to make a texture of any size. Its parts are laid over each other in the order of the members.
struct TextureRecipe {
    enum class Form : std::uint8_t { Rectangle, Rounded, Circle };
    enum class Gradient : std::uint8_t { Down, Across, Outwards };

    /// From the middle to a place at this distance from it; none if that is (0, 0).
    Point line;
    Rgba lineColour = Rgba::hex(0xED7803);
    int lineWidth = 2;

    /// How far the glow reaches from the shape.
    int glow = 0;
    Rgba glowColour{141, 202, 255, 160};

    Form form = Form::Rectangle;
    int radius = 6;
    Gradient gradient = Gradient::Down;
    Rgba from{141, 202, 255, 255};
    Rgba to{108, 164, 225, 255};
    /// Of the panel and the stencil: the corners of this size are kept, and the rest is repeated. With 0, a
    /// panel is repeated whole and a stencil is scaled.
    int border = 0;

    /// Slanting stripes of this width; none for 0.
    int stripes = 0;
    Rgba stripeColour = Rgba::grey(255);
    /// Of the stripes and the pattern.
    double patternAlpha = 0.6;

    /// The alphas of the rings at 0, 1 and 2 pixels from the shape's edge.
    std::array<int, 3> rings{150, 30, 10};
    Rgba ringColour = Rgba::grey(0);

    /// Centres the texture in a clear picture whose sides are powers of two.
    bool powerOfTwo = false;

    friend bool operator==(const TextureRecipe&, const TextureRecipe&) = default;
};

/// Each may be empty.
struct TexturePictures {
    SurfaceView panel;
    SurfaceView pattern;
    /// It lies in the middle, times the team's colour.
    SurfaceView emblem;
    /// The shape keeps only what is solid and light in it.
    SurfaceView stencil;
};

struct GeneratedTexture {
    /// In abgr8888.
    Surface colours;
    /// A byte a pixel: how much of it is the emblem.
    Surface mask;
    /// The size that was asked for, which holds the shape with its rings and glow.
    Rect body;
};

/// Of the picture, counted from the body's top left corner.
Rect textureBounds(const TextureRecipe& recipe, Size size);
GeneratedTexture generateTexture(const TextureRecipe& recipe, Size size, const TexturePictures& pictures = {},
                                 Rgba team = Rgba::grey(255));

} // namespace tabard
