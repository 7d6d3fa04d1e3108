#include "core/model/object_geometry.h"

#include <cmath>
#include <numbers>

namespace tabard {
namespace {

Outline cornersOf(Position corner, Position extent)
{
    return {corner, corner + Position{extent.x, 0}, corner + extent, corner + Position{0, extent.y}};
}

Outline placed(const TileMap& map, const MapObject& object, Outline outline, bool projected)
{
    const Position origin = map.geometry.toPixels(object.position);
    for (Position& point : outline)
        point = turnedAbout(projected ? map.geometry.toPixels(object.position + point) : origin + point,
                            origin, object.degrees);
    return outline;
}

Outline tileCorners(const TileMap& map, const MapObject& object)
{
    const Tileset* tileset = map.tilesetOf(object.tile);
    const auto pixels = map.pixelsOf(object.tile);
    const Size own = pixels ? pixels->area.size() : map.geometry.tile;
    const Position extent{object.extent.x != 0 ? object.extent.x : own.width,
                          object.extent.y != 0 ? object.extent.y : own.height};
    constexpr int bottomLeft = 6;
    const int alignment = tileset && tileset->alignment != Tileset::unaligned
                              ? tileset->alignment
                              : bottomLeft + (map.geometry.isometric() ? 1 : 0);
    const int row = alignment / 3;
    const Point offset = tileset ? tileset->offset : Point{};
    return cornersOf({extent.x * (1.0 * offset.x / own.width - alignment % 3 / 2.0),
                      extent.y * (1.0 * offset.y / own.height - row / 2.0)},
                     extent);
}

double distanceToLine(Position p, Position a, Position b)
{
    const Position along = b - a;
    const double length = along.x * along.x + along.y * along.y;
    const double share =
        length > 0 ? std::clamp(((p.x - a.x) * along.x + (p.y - a.y) * along.y) / length, 0.0, 1.0) : 0;
    return std::hypot(p.x - a.x - share * along.x, p.y - a.y - share * along.y);
}

bool touches(const Outline& outline, bool closed, Position p, double reach)
{
    bool inside = false;
    for (std::size_t n = 0; n < outline.size(); ++n) {
        const Position a = outline[n];
        const Position b = outline[n + 1 < outline.size() ? n + 1 : closed ? 0 : n];
        if (distanceToLine(p, a, b) <= reach)
            return true;
        inside =
            inside != ((a.y > p.y) != (b.y > p.y) && p.x < a.x + (p.y - a.y) / (b.y - a.y) * (b.x - a.x));
    }
    return closed && inside;
}

} // namespace

Point rounded(Position position)
{
    const auto nearest = [](double value) {
        return static_cast<int>(std::floor(std::clamp(value, -2e8, 2e8) + 0.5));
    };
    return {nearest(position.x), nearest(position.y)};
}

Position turnedAbout(Position point, Position pivot, double degrees)
{
    if (degrees == 0)
        return point;
    const double angle = degrees * std::numbers::pi / 180;
    const Position from = point - pivot;
    return pivot + Position{from.x * std::cos(angle) - from.y * std::sin(angle),
                            from.x * std::sin(angle) + from.y * std::cos(angle)};
}

Rect boundsOf(const Outline& outline)
{
    Rect area;
    for (const Position point : outline)
        area = area.united(Rect::at(rounded(point - Position{0.5, 0.5}), {1, 1}));
    return area;
}

bool showsPicture(const TileMap& map, const MapObject& object)
{
    return !object.tile.empty() || map.spriteOf(object) || map.textureOf(object);
}

Outline frameOf(const TileMap& map, const MapObject& object)
{
    if (!object.tile.empty())
        return placed(map, object, tileCorners(map, object), false);
    if (const Sprite* sprite = map.spriteOf(object)) {
        const Point pivot =
            sprite->timeline->frames[0].pivot().value_or(Point{sprite->size.width / 2, sprite->size.height});
        return placed(map, object,
                      cornersOf({-1.0 * pivot.x, -1.0 * pivot.y},
                                {1.0 * sprite->size.width, 1.0 * sprite->size.height}),
                      false);
    }
    Position least;
    Position most = object.points.empty() ? object.extent : Position{};
    for (const Position point : object.points) {
        least = {std::min(least.x, point.x), std::min(least.y, point.y)};
        most = {std::max(most.x, point.x), std::max(most.y, point.y)};
    }
    return placed(map, object, cornersOf(least, most - least), object.shape != Shape::Text);
}

Outline outlineOf(const TileMap& map, const MapObject& object)
{
    if (showsPicture(map, object))
        return frameOf(map, object);
    if (object.shape == Shape::Point)
        return {map.geometry.toPixels(object.position)};
    if (object.shape != Shape::Ellipse)
        return object.points.empty() ? frameOf(map, object) : placed(map, object, object.points, true);
    constexpr int corners = 48;
    Outline ring;
    for (int n = 0; n < corners; ++n) {
        const Position unit = turnedAbout({1, 0.5}, {0.5, 0.5}, 360.0 * n / corners);
        ring.push_back({unit.x * object.extent.x, unit.y * object.extent.y});
    }
    return placed(map, object, std::move(ring), true);
}

std::optional<int> objectAt(const TileMap& map, const MapObjects& objects, Position pixel, double reach)
{
    std::optional<int> best;
    std::size_t least = SIZE_MAX;
    for (int n = 0; n < std::ssize(objects); ++n) {
        const Outline outline = outlineOf(map, objects[n]);
        const std::size_t area = boundsOf(outline).size().area();
        if (objects[n].visible && area <= least &&
            touches(outline, objects[n].shape != Shape::Polyline, pixel,
                    showsPicture(map, objects[n]) ? 0 : reach)) {
            best = n;
            least = area;
        }
    }
    return best;
}

} // namespace tabard
