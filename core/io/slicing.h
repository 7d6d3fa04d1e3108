#pragma once

#include "core/model/result.h"
#include "core/surface/surface.h"

namespace tabard {

/// How a sheet is cut into frames, left to right and then down. Only whole cells count.
struct Slicing {
    Size cell;
    Point offset;  ///< Of the first cell.
    Point spacing; ///< Between cells.

    /// Columns and rows.
    Size gridIn(Size sheet) const;
    Rect cellAt(Point columnAndRow) const;
    /// Fails if there is no whole cell, or too many.
    Result<std::vector<Rect>> cellsIn(Size sheet) const;

    /// The same offset and spacing, with the largest cells that give this many columns and rows.
    Slicing dividedInto(Size grid, Size sheet) const;

    friend bool operator==(const Slicing&, const Slicing&) = default;
};

/// The key as the picture's format holds it: at 16 bits, #C86432 is #CE6531.
std::optional<Rgba> keyIn(const SurfaceView& picture, std::optional<Rgba> key);

/// The colour that the picture's border suggests is its background. Nothing if it has real
/// transparency, or no such colour.
std::optional<Rgba> guessKey(const SurfaceView& picture);

/// The finest regular grid whose lines fall between the sprites; one cell if there is none.
Slicing guessSlicing(const SurfaceView& picture, std::optional<Rgba> key);

/// For an animation in cells that fill the sheet exactly and may touch: the finest grid whose cells look
/// like their neighbours; one cell if there is none.
Slicing guessRepeatingGrid(const SurfaceView& picture);

} // namespace tabard
