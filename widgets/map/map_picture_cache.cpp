#include "widgets/map/map_picture_cache.h"
#include <utility>

namespace tabard {

MapDiff MapPictureCache::setMap(const MapPtr& map)
{
    MapDiff changes = map && map_ ? diff(*map_, *map) : MapDiff{};
    map_ = map;
    if (changes.everything)
        squares_.clear();
    const int span = side * painter_.device().step;
    std::erase_if(squares_, [&](const auto& square) {
        const Rect area = Rect{square.first.first * span, square.first.second * span, span, span}.grown(
            painter_.device().step);
        return std::ranges::any_of(changes.areas,
                                   [&](Rect changed) { return !changed.intersected(area).empty(); });
    });
    return changes;
}

void MapPictureCache::setHighlight(std::optional<int> layer)
{
    if (std::exchange(highlight_, layer) != layer)
        squares_.clear();
}

Milliseconds MapPictureCache::forEachSquare(Rect pixels, int step, Milliseconds time,
                                            const std::function<void(Rect, const QImage&)>& visit)
{
    constexpr std::size_t mostKept = 1200;
    if (step != painter_.device().step)
        painter_ = MapPainter({.step = step});
    if (std::exchange(step_, step) != step || squares_.size() > mostKept)
        squares_.clear();
    const int span = side * step;
    Milliseconds next = Milliseconds::max();
    for (int y = floorDivided(pixels.y, span); y * span < pixels.bottom(); ++y) {
        for (int x = floorDivided(pixels.x, span); x * span < pixels.right(); ++x) {
            Square& square = squares_[{x, y}];
            if (time < square.from || time >= square.until) {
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
