#pragma once

#include "core/model/display_mode.h"
#include "core/surface/colour.h"
#include "core/surface/geometry.h"

#include <array>
#include <functional>
#include <optional>
#include <span>
#include <string_view>

namespace tabard {

/// Bayer's 8x8 threshold at a pixel, between 0 and 1. It is tied to the canvas, so it does not crawl.
constexpr double bayerThreshold(Point p)
{
    int rank = 0;
    for (int bit = 0; bit < 3; ++bit)
        rank = rank << 2 | ((p.x ^ p.y) >> bit & 1) << 1 | (p.y >> bit & 1);
    return (rank + 0.5) / 64;
}

/// Replaces the colours of an area of the canvas with those that a palette or a pixel format has.
struct Ditherer {
    Dithering method = Dithering::None;
    /// For an opaque colour.
    std::function<Rgba(Rgba)> nearest;
    /// If set, it may give a pixel's result outright. Such a pixel takes and passes on no error.
    std::function<std::optional<Rgba>(Point)> settled;

    /// Alpha stays, and clear pixels are left alone.
    void apply(std::span<Rgba> colours, Rect area) const;
};

} // namespace tabard
