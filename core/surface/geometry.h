#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>

namespace tabard {

/// A pixel's position; y grows downwards.
struct Point {
    int x = 0;
    int y = 0;

    friend constexpr bool operator==(Point, Point) = default;
    friend constexpr Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
    friend constexpr Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }
};

struct Size {
    int width = 0;
    int height = 0;

    constexpr bool empty() const { return width <= 0 || height <= 0; }
    constexpr std::size_t area() const { return empty() ? 0 : static_cast<std::size_t>(width) * height; }
    friend constexpr bool operator==(Size, Size) = default;
};

/// The pixels from (x, y) up to, but not including, (right, bottom).
struct Rect {
    int x = 0;
    int y = 0;
    int width = 0;
    int height = 0;

    static constexpr Rect of(Size size) { return {0, 0, size.width, size.height}; }
    static constexpr Rect at(Point origin, Size size)
    {
        return {origin.x, origin.y, size.width, size.height};
    }

    constexpr int right() const { return x + width; }
    constexpr int bottom() const { return y + height; }
    constexpr Point origin() const { return {x, y}; }
    constexpr Size size() const { return {width, height}; }
    constexpr bool empty() const { return size().empty(); }
    constexpr bool contains(Point p) const { return p.x >= x && p.y >= y && p.x < right() && p.y < bottom(); }
    constexpr Rect translated(Point by) const { return {x + by.x, y + by.y, width, height}; }

    constexpr Rect grown(int by) const { return {x - by, y - by, width + 2 * by, height + 2 * by}; }

    /// Safe for any coordinates, also where right() would overflow.
    constexpr Rect intersected(Rect other) const
    {
        const int left = std::max(x, other.x);
        const int top = std::max(y, other.y);
        const auto across = std::min(std::int64_t{x} + width, std::int64_t{other.x} + other.width) - left;
        const auto down = std::min(std::int64_t{y} + height, std::int64_t{other.y} + other.height) - top;
        if (across <= 0 || down <= 0)
            return {};
        return {left, top, static_cast<int>(across), static_cast<int>(down)};
    }

    constexpr Rect united(Rect other) const
    {
        if (empty() || other.empty())
            return empty() ? other : *this;
        const int left = std::min(x, other.x);
        const int top = std::min(y, other.y);
        return {left, top, std::max(right(), other.right()) - left, std::max(bottom(), other.bottom()) - top};
    }

    friend constexpr bool operator==(Rect, Rect) = default;
};

/// How many parts of length `part` it takes to cover `length`.
constexpr int partsCovering(int length, int part)
{
    return (length + part - 1) / part;
}

/// Rounds down, below zero too.
constexpr int floorDivided(int value, int by)
{
    return value / by - (value % by < 0 ? 1 : 0);
}

/// From 0 up to, but not including, `length`.
constexpr int wrappedIn(int value, int length)
{
    return value - floorDivided(value, length) * length;
}

/// Which ways a picture goes on without end.
struct Repeat {
    bool across = false;
    bool down = false;
    friend constexpr bool operator==(Repeat, Repeat) = default;
};

/// Calls `visit(corner)` for each copy of a picture at `place` that shows on a screen of that size.
template <class Visit>
void forEachRepeat(Size screen, Rect place, Repeat repeat, const Visit& visit)
{
    if (place.empty())
        return;
    const Point first{repeat.across ? -wrappedIn(-place.x, place.width) : place.x,
                      repeat.down ? -wrappedIn(-place.y, place.height) : place.y};
    for (int y = first.y; y < (repeat.down ? screen.height : first.y + 1); y += place.height)
        for (int x = first.x; x < (repeat.across ? screen.width : first.x + 1); x += place.width)
            if (!Rect::at({x, y}, place.size()).intersected(Rect::of(screen)).empty())
                visit(Point{x, y});
}

/// Calls `visit(point, number)` for each pixel, row by row.
template <class Visit>
void forEachPoint(Size size, const Visit& visit)
{
    std::size_t number = 0;
    for (int y = 0; y < size.height; ++y)
        for (int x = 0; x < size.width; ++x)
            visit(Point{x, y}, number++);
}

} // namespace tabard
