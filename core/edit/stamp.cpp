#include "core/edit/stamp.h"

namespace tabard {
namespace {

Cell turnedOnHexagons(Cell cell, Turn turn)
{
    // Mirroring both ways is half a turn, so two bits reach every sixth.
    int sixths = (cell.has(Cell::diagonal) ? 1 : 0) + (cell.has(Cell::third) ? 2 : 0);
    std::uint32_t mirrors = cell.flags() & (Cell::across | Cell::down);
    mirrors ^= turn == Turn::Across ? Cell::across : turn == Turn::Down ? Cell::down : 0;
    sixths = wrappedIn(turn == Turn::Right ? sixths + 1 : turn == Turn::Left ? sixths - 1 : -sixths, 6);
    mirrors ^= sixths >= 3 ? Cell::across | Cell::down : 0;
    return {cell.plain().bits | mirrors | std::array{0U, Cell::diagonal, Cell::third}[sixths % 3]};
}

Point turnedPlace(Point p, Turn turn, const MapGeometry& geometry)
{
    if (turn == Turn::Across)
        return geometry.staggered() ? Point{p.y, p.x} : Point{-p.x, p.y};
    if (turn == Turn::Down)
        return geometry.staggered() ? Point{-p.y, -p.x} : Point{p.x, -p.y};
    for (int steps = turn == Turn::Right ? 1 : geometry.hexagonal() ? 5 : 3; steps > 0; --steps)
        p = !geometry.hexagonal()    ? Point{-p.y, p.x}
            : geometry.shiftsColumns ? Point{p.x - p.y, p.x}
                                     : Point{-p.y, p.x + p.y};
    return p;
}

} // namespace

TileStamp TileStamp::of(const MapGeometry& geometry, const PixelSet& area,
                        const std::function<Cell(Point)>& cellAt)
{
    const Rect bounds = area.bounds();
    const Point middle = geometry.toLattice({bounds.x + bounds.width / 2, bounds.y + bounds.height / 2});
    TileStamp stamp;
    for (const Span span : area.spans())
        for (int x = span.left; x < span.right; ++x)
            if (const Cell cell = cellAt({x, span.y}); !cell.empty())
                stamp.parts.push_back({geometry.toLattice({x, span.y}) - middle, cell});
    return stamp;
}

Cell turned(Cell cell, Turn turn, bool hexagonal)
{
    if (hexagonal)
        return turnedOnHexagons(cell, turn);
    if (turn == Turn::Across || turn == Turn::Down)
        return {cell.bits ^ (turn == Turn::Across ? Cell::across : Cell::down)};
    const bool right = turn == Turn::Right;
    return {cell.plain().bits | (cell.has(Cell::diagonal) ? 0 : Cell::diagonal) |
            (cell.has(Cell::down) != right ? Cell::across : 0) |
            (cell.has(Cell::across) == right ? Cell::down : 0)};
}

TileStamp turned(TileStamp stamp, Turn turn, const MapGeometry& geometry)
{
    for (TileStamp::Part& part : stamp.parts)
        part = {turnedPlace(part.place, turn, geometry), turned(part.cell, turn, geometry.hexagonal())};
    return stamp;
}

} // namespace tabard
