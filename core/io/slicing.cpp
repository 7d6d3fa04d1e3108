#include "core/io/slicing.h"

#include "core/model/limits.h"

namespace tabard {

Size Slicing::gridIn(Size sheet) const
{
    if (cell.empty())
        return {};
    return {std::max(sheet.width - offset.x + spacing.x, 0) / (cell.width + spacing.x),
            std::max(sheet.height - offset.y + spacing.y, 0) / (cell.height + spacing.y)};
}

Rect Slicing::cellAt(Point columnAndRow) const
{
    return Rect::at(
        offset + Point{columnAndRow.x * (cell.width + spacing.x), columnAndRow.y * (cell.height + spacing.y)},
        cell);
}

Result<std::vector<Rect>> Slicing::cellsIn(Size sheet) const
{
    const Size grid = gridIn(sheet);
    if (grid.empty())
        return fail(Message::tr("no whole cell of %1x%2 fits the picture, which is %3x%4")
                        .arg(cell.width)
                        .arg(cell.height)
                        .arg(sheet.width)
                        .arg(sheet.height));
    if (const auto fits = limits::checkFrames(static_cast<std::int64_t>(grid.area())); !fits)
        return fail(fits);
    std::vector<Rect> cells;
    forEachPoint(grid, [&](Point place, std::size_t) { cells.push_back(cellAt(place)); });
    return cells;
}

Slicing Slicing::dividedInto(Size grid, Size sheet) const
{
    const Size largest{(sheet.width - offset.x + spacing.x) / grid.width - spacing.x,
                       (sheet.height - offset.y + spacing.y) / grid.height - spacing.y};
    return {{std::max(largest.width, 1), std::max(largest.height, 1)}, offset, spacing};
}

std::optional<Rgba> keyIn(const SurfaceView& picture, std::optional<Rgba> key)
{
    return key && !picture.format.indexed() ? picture.format.unpack(picture.format.pack(*key)).opaque() : key;
}

} // namespace tabard
