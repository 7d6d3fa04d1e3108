#pragma once

#include "core/surface/geometry.h"

#include <span>
#include <vector>

namespace tabard {

/// Pixels `left` up to, but not including, `right` in row `y`. It may lie off the canvas.
struct Span {
    int y = 0;
    int left = 0;
    int right = 0;

    Rect area() const { return {left, y, right - left, 1}; }
    friend auto operator<=>(Span, Span) = default;
};

using Spans = std::vector<Span>;

/// Any shape, as spans that are in order and do not touch. Its cost follows its outline, not its area.
class PixelSet {
public:
    PixelSet() = default;
    /// In any order; they may overlap.
    explicit PixelSet(Spans spans);
    explicit PixelSet(Rect area);

    const Spans& spans() const { return spans_; }
    bool empty() const { return spans_.empty(); }
    Rect bounds() const;
    std::span<const Span> row(int y) const;
    bool contains(Point p) const;

    PixelSet united(const PixelSet& other) const;
    PixelSet intersected(const PixelSet& other) const;
    PixelSet subtracted(const PixelSet& other) const;

    friend bool operator==(const PixelSet&, const PixelSet&) = default;

private:
    Spans spans_;
};

/// The pixels of `area` for which `inside(point)` holds.
template <class Inside>
PixelSet pixelsWhere(Rect area, const Inside& inside)
{
    Spans spans;
    for (int y = area.y; y < area.bottom(); ++y) {
        for (int x = area.x; x < area.right(); ++x) {
            if (!inside(Point{x, y}))
                continue;
            if (!spans.empty() && spans.back().y == y && spans.back().right == x)
                ++spans.back().right;
            else
                spans.push_back({y, x, x + 1});
        }
    }
    return PixelSet(std::move(spans));
}

} // namespace tabard
