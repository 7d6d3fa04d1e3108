#include "core/edit/coverage.h"

#include <climits>
#include <cmath>

namespace tabard {

// Bresenham's line.
std::vector<Point> linePoints(Point from, Point to)
{
    const Point length{std::abs(to.x - from.x), std::abs(to.y - from.y)};
    const Point step{from.x < to.x ? 1 : -1, from.y < to.y ? 1 : -1};
    std::vector<Point> points{from};
    for (int error = length.x - length.y; from != to; points.push_back(from)) {
        const int doubled = 2 * error;
        if (doubled > -length.y) {
            error -= length.y;
            from.x += step.x;
        }
        if (doubled < length.x) {
            error += length.x;
            from.y += step.y;
        }
    }
    return points;
}

PixelSet ellipseIn(Rect area)
{
    // In half pixels from the middle. The radii are trimmed, so that 3x3 is a cross rather than a square.
    const auto radius = [](int length) { return length <= 2 ? length : length - 0.4; };
    Spans spans;
    for (int row = 0; row < area.height; ++row) {
        const double y = (2 * row + 1 - area.height) / radius(area.height);
        const double reach = radius(area.width) * std::sqrt(1 - y * y);
        const int inset =
            std::clamp(static_cast<int>(std::ceil((area.width - 1 - reach) / 2)), 0, (area.width - 1) / 2);
        const bool middle = std::abs(2 * row + 1 - area.height) <= 1;
        spans.push_back({area.y + row, area.x + (middle ? 0 : inset), area.right() - (middle ? 0 : inset)});
    }
    return PixelSet(std::move(spans));
}

Spans brushSpans(Point centre, Brush brush)
{
    const Rect area = Rect::at(centre - Point{brush.size / 2, brush.size / 2}, {brush.size, brush.size});
    return (brush.shape == BrushShape::Round ? ellipseIn(area) : PixelSet(area)).spans();
}

Spans strokeSpans(Point from, Point to, Brush brush)
{
    const Spans dab = brushSpans({}, brush);
    const int top = std::min(from.y, to.y) + dab.front().y;
    Spans spans(std::abs(to.y - from.y) + brush.size, {0, INT_MAX, INT_MIN});
    for (const Point at : linePoints(from, to)) {
        for (const Span& row : dab) {
            Span& span = spans[at.y + row.y - top];
            span = {at.y + row.y, std::min(span.left, at.x + row.left),
                    std::max(span.right, at.x + row.right)};
        }
    }
    return spans;
}

PixelSet polygonThrough(const std::vector<Point>& corners)
{
    Spans spans;
    std::vector<std::pair<int, double>> crossings;
    for (std::size_t i = 0; i < corners.size(); ++i) {
        const Point a = corners[i];
        const Point b = corners[(i + 1) % corners.size()];
        std::ranges::copy(strokeSpans(a, b, {}), std::back_inserter(spans));
        for (int y = std::min(a.y, b.y); y < std::max(a.y, b.y); ++y)
            crossings.emplace_back(y, a.x + static_cast<double>(b.x - a.x) * (y - a.y) / (b.y - a.y));
    }
    // Every row is crossed an even number of times, and is inside between each pair.
    std::ranges::sort(crossings);
    for (std::size_t i = 0; i + 1 < crossings.size(); i += 2)
        spans.push_back({crossings[i].first, static_cast<int>(std::ceil(crossings[i].second)),
                         static_cast<int>(std::floor(crossings[i + 1].second)) + 1});
    return PixelSet(std::move(spans));
}

Spans outlineOf(const PixelSet& shape, Brush brush)
{
    const auto shifted = [&](int down, int inset) {
        Spans spans = shape.spans();
        for (Span& span : spans)
            span = {span.y + down, span.left + inset, span.right - inset};
        return PixelSet(std::move(spans));
    };
    const PixelSet edge =
        shape.subtracted(shifted(0, 1).intersected(shifted(1, 0)).intersected(shifted(-1, 0)));
    const Spans dab = brushSpans({}, brush);
    Spans spans;
    for (const Span run : edge.spans())
        for (const Span row : dab)
            spans.push_back({run.y + row.y, run.left + row.left, run.right - 1 + row.right});
    return spans;
}

} // namespace tabard
