#include "widgets/map/map_picture_cache.h"
#include <utility>

namespace tabard {

MapDiff MapPictureCache::setMap(const MapPtr& map)
{
    MapDiff changes = map && map_ ? diff(*map_, *map) : MapDiff{};
    map_ = map;
    if (changes.tiles || !map)
        squares_.clear();
    const int step = painter_.device().step;
    for (auto& [place, square] : squares_) {
        const Rect area =
            Rect{place.first * side * step, place.second * side * step, side * step, side * step}.grown(step);
        if (changes.everything || std::ranges::any_of(changes.areas, [&](Rect changed) {
                return !changed.intersected(area).empty();
            }))
            square.spoil();
    }
    return changes;
}

void MapPictureCache::setHighlight(std::optional<int> layer)
{
    if (std::exchange(highlight_, layer) != layer)
        for (auto& entry : squares_)
            entry.second.spoil();
}

Milliseconds MapPictureCache::forEachSquare(Rect pixels, int step, Milliseconds time, PaintBudget& budget,
                                            const std::function<void(Rect, const QImage&)>& visit)
{
    constexpr std::size_t mostKept = 1200;
    if (step != painter_.device().step || squares_.size() > mostKept)
        squares_.clear();
    if (step != painter_.device().step)
        painter_ = MapPainter({.step = step});
    const int span = side * step;
    Milliseconds next = Milliseconds::max();
    for (int y = floorDivided(pixels.y, span); y * span < pixels.bottom(); ++y) {
        for (int x = floorDivided(pixels.x, span); x * span < pixels.right(); ++x) {
            Square& square = squares_[{x, y}];
            const bool due = time < square.from || time >= square.until;
            if (due && budget.allows()) {
                QImage picture(side, side, QImage::Format_ARGB32);
                picture.fill(0);
                const Milliseconds lasts = painter_.draw(
                    {picture.bits(), {side, side}, picture.bytesPerLine(), formats::argb8888}, *map_,
                    {.corner = {x * side, y * side}, .time = time, .highlight = highlight_});
                picture.convertTo(QImage::Format_ARGB32_Premultiplied);
                const bool still = lasts == Milliseconds::max();
                square = {picture, still ? Milliseconds::min() : time, still ? lasts : time + lasts};
            }
            next = std::min(next, square.until);
            visit({x * span, y * span, span, span}, square.picture);
        }
    }
    return next;
}

} // namespace tabard
