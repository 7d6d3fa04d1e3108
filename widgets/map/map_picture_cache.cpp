#include "widgets/map/map_picture_cache.h"
#include <utility>

namespace tabard {

namespace {

/// The map's pixels that a square shows.
Rect areaOf(Point place, int step)
{
    const int span = MapPictureCache::side * step;
    return {place.x * span, place.y * span, span, span};
}

} // namespace

MapDiff MapPictureCache::setMap(const MapPtr& map)
{
    MapDiff changes = map && map_ ? diff(*map_, *map) : MapDiff{};
    map_ = map;
    if (changes.tiles || !map)
        squares_.clear();
    const int step = painter_.device().step;
    for (auto& [place, square] : squares_) {
        const Rect area = areaOf({place.first, place.second}, step).grown(step);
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

MapPictureCache::Square MapPictureCache::draw(Point place, Milliseconds time)
{
    QImage picture(side, side, QImage::Format_ARGB32);
    picture.fill(0);
    const Milliseconds lasts =
        painter_.draw({picture.bits(), {side, side}, picture.bytesPerLine(), formats::argb8888}, *map_,
                      {.corner = {place.x * side, place.y * side}, .time = time, .highlight = highlight_});
    picture.convertTo(QImage::Format_ARGB32_Premultiplied);
    const bool still = lasts == Milliseconds::max();
    return {picture, still ? Milliseconds::min() : time, still ? lasts : time + lasts};
}

Milliseconds MapPictureCache::forEachSquare(Rect pixels, int step, Milliseconds time, PaintBudget& budget,
                                            const std::function<void(Rect, const QImage&)>& visit)
{
    constexpr std::size_t mostKept = 1200;
    if (step != painter_.device().step) {
        painter_ = MapPainter({.step = step});
        squares_.clear();
    }
    const int span = side * step;
    if (squares_.size() > mostKept)
        std::erase_if(squares_, [&](const auto& entry) {
            return areaOf({entry.first.first, entry.first.second}, step).intersected(pixels).empty();
        });
    std::vector<std::pair<Point, Square*>> shown;
    for (int y = floorDivided(pixels.y, span); y * span < pixels.bottom(); ++y)
        for (int x = floorDivided(pixels.x, span); x * span < pixels.right(); ++x)
            shown.emplace_back(Point{x, y}, &squares_[{x, y}]);
    // Those that have been out of date longest come first, so that animation starves none.
    std::ranges::sort(shown, {}, [](const auto& each) { return each.second->until; });
    for (const auto& [place, square] : shown)
        if ((time < square->from || time >= square->until) && budget.allows())
            *square = draw(place, time);
    std::ranges::sort(shown, {}, [](const auto& each) { return std::pair(each.first.y, each.first.x); });
    Milliseconds next = Milliseconds::max();
    for (const auto& [place, square] : shown) {
        next = std::min(next, square->until);
        visit(areaOf(place, step), square->picture);
    }
    return next;
}

} // namespace tabard
