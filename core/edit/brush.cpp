#include "core/edit/coverage.h"

#include <climits>
#include <cstdlib>

namespace tabard {

Spans brushSpans(Point centre, int size)
{
    // In half pixels from the brush's middle. The radius is trimmed so that size 3 is a cross.
    const int reach = size <= 2 ? size * size : size * size - size + 1;
    const Point corner = centre - Point{size / 2, size / 2};
    Spans spans;
    for (int row = 0; row < size; ++row) {
        const int dy = 2 * row + 1 - size;
        int inset = 0;
        for (int dx = 1 - size; dx < 0 && dx * dx + dy * dy > reach; dx += 2)
            ++inset;
        spans.push_back({corner.y + row, corner.x + inset, corner.x + size - inset});
    }
    return spans;
}

Spans strokeSpans(Point from, Point to, int size)
{
    const Spans brush = brushSpans({}, size);
    const int top = std::min(from.y, to.y) + brush.front().y;
    Spans spans(std::abs(to.y - from.y) + size, {0, INT_MAX, INT_MIN});

    // Bresenham's line.
    const Point length{std::abs(to.x - from.x), std::abs(to.y - from.y)};
    const Point step{from.x < to.x ? 1 : -1, from.y < to.y ? 1 : -1};
    Point at = from;
    for (int error = length.x - length.y;;) {
        for (const Span& row : brush) {
            Span& span = spans[at.y + row.y - top];
            span = {at.y + row.y, std::min(span.left, at.x + row.left),
                    std::max(span.right, at.x + row.right)};
        }
        if (at == to)
            return spans;
        const int doubled = 2 * error;
        if (doubled > -length.y) {
            error -= length.y;
            at.x += step.x;
        }
        if (doubled < length.x) {
            error += length.x;
            at.y += step.y;
        }
    }
}

} // namespace tabard
