#pragma once

#include "core/model/selection.h"

#include <array>
#include <string_view>

namespace tabard {

enum class Orientation : std::uint8_t { Orthogonal, Isometric, Staggered, Hexagonal, Oblique };
inline constexpr std::array<std::string_view, 5> orientationNames{"orthogonal", "isometric", "staggered",
                                                                  "hexagonal", "oblique"};

enum class RenderOrder : std::uint8_t { RightDown, RightUp, LeftDown, LeftUp };
inline constexpr std::array<std::string_view, 4> renderOrderNames{"right-down", "right-up", "left-down",
                                                                  "left-up"};

/// Where a map's cells lie in its pixels. An oblique map is laid out as an orthogonal one.
struct MapGeometry {
    Orientation orientation = Orientation::Orthogonal;
    /// In cells.
    Size size{1, 1};
    Size tile{16, 16};
    RenderOrder order = RenderOrder::RightDown;
    /// Every other column is shifted down, rather than every other row across; the even ones, rather than the
    /// odd.
    bool shiftsColumns = false;
    bool shiftsEven = false;
    int hexSide = 0;

    bool isometric() const { return orientation == Orientation::Isometric; }
    bool hexagonal() const { return orientation == Orientation::Hexagonal; }
    bool staggered() const { return orientation == Orientation::Staggered || hexagonal(); }
    bool square() const { return !isometric() && !staggered(); }
    bool shifted(Point cell) const { return (((shiftsColumns ? cell.x : cell.y) & 1) != 0) != shiftsEven; }

    /// The rectangle around a cell. A tile stands in its bottom left corner.
    Rect boxOf(Point cell) const;
    Rect pixelsOf(Rect cells) const;
    Point cellAt(Position pixel) const;
    /// Clockwise.
    std::vector<Position> outlineOf(Point cell) const;
    /// At least those whose boxes touch the area.
    Rect cellsAround(Rect pixels) const;
    /// The same cells, in the order in which they are drawn; of those only the ones `within`.
    std::vector<Point> drawingOrder(Rect pixels, Rect within) const;

    /// A staggered map's cells as an isometric one's, where a step is the same everywhere. Others stay as
    /// they are.
    Point toLattice(Point cell) const;
    Point fromLattice(Point place) const;
    /// The steps on the lattice to the cells that share a side with one.
    std::vector<Point> sideSteps() const;

    /// Between objects' coordinates and pixels.
    Position toPixels(Position place) const;
    Position fromPixels(Position pixel) const;

    friend bool operator==(const MapGeometry&, const MapGeometry&) = default;
};

} // namespace tabard
