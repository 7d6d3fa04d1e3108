#include "core/model/map_geometry.h"

#include <cmath>

namespace tabard {
namespace {

int floored(double value)
{
    return static_cast<int>(std::floor(std::clamp(value, -1e9, 1e9)));
}

/// A staggered map seen so that it is rows that shift.
struct Rows {
    explicit Rows(const MapGeometry& map)
        : swapped(map.shiftsColumns), width(std::max((swapped ? map.tile.height : map.tile.width) & ~1, 2)),
          height(std::max((swapped ? map.tile.width : map.tile.height) & ~1, 2)),
          side(map.hexagonal() ? std::clamp(map.hexSide, 0, height) : 0), slope((height - side) / 2),
          step(slope + side)
    {
    }

    template <class Pair>
    Pair turned(Pair p) const
    {
        return swapped ? Pair{p.y, p.x} : p;
    }
    Rect turned(Rect r) const { return swapped ? Rect{r.y, r.x, r.height, r.width} : r; }

    bool swapped;
    int width;
    int height;
    int side;
    int slope;
    int step;
};

} // namespace

Rect MapGeometry::boxOf(Point cell) const
{
    if (isometric())
        return Rect::at({floorDivided((cell.x - cell.y + size.height - 1) * tile.width, 2),
                         floorDivided((cell.x + cell.y) * tile.height, 2)},
                        tile);
    if (!staggered())
        return Rect::at({cell.x * tile.width, cell.y * tile.height}, tile);
    const Rows rows(*this);
    const Point at = rows.turned(cell);
    return rows.turned(Rect{at.x * rows.width + (shifted(cell) ? rows.width / 2 : 0), at.y * rows.step,
                            rows.width, rows.height});
}

Rect MapGeometry::pixelsOf(Rect cells) const
{
    Rect area;
    // Staggered neighbours stick out differently.
    for (const int y : {cells.y, cells.y + 1, cells.bottom() - 2, cells.bottom() - 1})
        for (const int x : {cells.x, cells.x + 1, cells.right() - 2, cells.right() - 1})
            if (cells.contains({x, y}))
                area = area.united(boxOf({x, y}));
    return area;
}

Point MapGeometry::cellAt(Position pixel) const
{
    if (isometric()) {
        const Position place = fromPixels(pixel);
        return {floored(place.x / tile.height), floored(place.y / tile.height)};
    }
    if (!staggered())
        return {floored(pixel.x / tile.width), floored(pixel.y / tile.height)};
    const Rows rows(*this);
    const Position at = rows.turned(pixel);
    const auto nearestIn = [&](int row) {
        const double x = at.x / rows.width - (shifted({row, row}) ? 0.5 : 0);
        const double aside = std::abs(x - std::floor(x) - 0.5) * 2;
        return std::pair(std::abs(at.y - 1.0 * row * rows.step - rows.height / 2.0) + aside * rows.slope,
                         Point{floored(x), row});
    };
    const auto lower = nearestIn(floored(at.y / rows.step));
    const auto upper = nearestIn(lower.second.y - 1);
    return rows.turned(upper.first < lower.first ? upper.second : lower.second);
}

std::vector<Position> MapGeometry::outlineOf(Point cell) const
{
    const Rect box = boxOf(cell);
    const double w = box.width;
    const double h = box.height;
    std::vector<Position> corners{{0, 0}, {w, 0}, {w, h}, {0, h}};
    const double slope = staggered() ? Rows(*this).slope : 0;
    if (hexagonal() && shiftsColumns)
        corners = {{slope, 0}, {w - slope, 0}, {w, h / 2}, {w - slope, h}, {slope, h}, {0, h / 2}};
    else if (hexagonal())
        corners = {{w / 2, 0}, {w, slope}, {w, h - slope}, {w / 2, h}, {0, h - slope}, {0, slope}};
    else if (!square())
        corners = {{w / 2, 0}, {w, h / 2}, {w / 2, h}, {0, h / 2}};
    for (Position& corner : corners)
        corner = corner + Position{1.0 * box.x, 1.0 * box.y};
    return corners;
}

Rect MapGeometry::cellsAround(Rect pixels) const
{
    Rect cells;
    for (const int y : {pixels.y, pixels.bottom() - 1})
        for (const int x : {pixels.x, pixels.right() - 1})
            cells = cells.united(Rect::at(cellAt(Position::middleOf({x, y})), {1, 1}));
    return square() ? cells : cells.grown(2);
}

std::vector<Point> MapGeometry::drawingOrder(Rect pixels, Rect within) const
{
    const Rect cells = cellsAround(pixels).intersected(within);
    std::vector<Point> found;
    const auto add = [&](Point cell) {
        if (square() || !boxOf(cell).intersected(pixels).empty())
            found.push_back(cell);
    };
    if (isometric()) {
        for (int sum = cells.x + cells.y; sum < cells.right() + cells.bottom(); ++sum)
            for (int x = std::max(cells.x, sum - cells.bottom() + 1); x < cells.right() && sum - x >= cells.y;
                 ++x)
                add({x, sum - x});
        return found;
    }
    const bool left = square() && (order == RenderOrder::LeftDown || order == RenderOrder::LeftUp);
    const bool up = square() && (order == RenderOrder::RightUp || order == RenderOrder::LeftUp);
    const int passes = staggered() && shiftsColumns ? 2 : 1;
    forEachPoint({cells.width, cells.height * passes}, [&](Point p, std::size_t) {
        const Point cell{left ? cells.right() - 1 - p.x : cells.x + p.x,
                         up ? cells.bottom() - 1 - p.y : cells.y + p.y / passes};
        if (passes == 1 || shifted(cell) == (p.y % 2 == 1))
            add(cell);
    });
    return found;
}

Point MapGeometry::toLattice(Point cell) const
{
    if (!staggered())
        return cell;
    // In halves of a cell, of which the sum is always even.
    const int even = shiftsEven ? 1 : 0;
    const int half = shifted(cell) ? 1 : 0;
    const Point at =
        shiftsColumns ? Point{cell.x, 2 * cell.y + half - even} : Point{2 * cell.x + half - even, cell.y};
    return {(at.y + at.x) / 2, (at.y - at.x) / 2};
}

Point MapGeometry::fromLattice(Point place) const
{
    if (!staggered())
        return place;
    const int even = shiftsEven ? 1 : 0;
    const Point at{place.x - place.y, place.x + place.y};
    return shiftsColumns ? Point{at.x, floorDivided(at.y + even, 2)}
                         : Point{floorDivided(at.x + even, 2), at.y};
}

std::vector<Point> MapGeometry::sideSteps() const
{
    std::vector<Point> steps{{1, 0}, {-1, 0}, {0, 1}, {0, -1}};
    if (hexagonal())
        steps.insert(steps.end(), {{1, shiftsColumns ? 1 : -1}, {-1, shiftsColumns ? -1 : 1}});
    return steps;
}

Position MapGeometry::toPixels(Position place) const
{
    if (!isometric())
        return place;
    return {((place.x - place.y) / tile.height + size.height) * tile.width / 2, (place.x + place.y) / 2};
}

Position MapGeometry::fromPixels(Position pixel) const
{
    if (!isometric())
        return pixel;
    const double apart = (pixel.x / tile.width - size.height / 2.0) * tile.height;
    return {pixel.y + apart, pixel.y - apart};
}

} // namespace tabard
