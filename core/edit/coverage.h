#pragma once

#include "core/model/sprite.h"

// Which pixels a tool touches, as spans. What happens to them is up to the ink.

namespace tabard {

enum class BrushShape : std::uint8_t { Round, Square };

struct Brush {
    /// An even size leans up and to the left of the pointer.
    int size = 1;
    BrushShape shape = BrushShape::Round;

    friend bool operator==(Brush, Brush) = default;
};

/// A straight line with no gaps, both ends included.
std::vector<Point> linePoints(Point from, Point to);

Spans brushSpans(Point centre, Brush brush);
/// The brush dragged in a straight line; one span a row.
Spans strokeSpans(Point from, Point to, Brush brush);

/// The ellipse that touches every side of the area.
PixelSet ellipseIn(Rect area);
/// The closed outline through the corners, and what it encloses.
PixelSet polygonThrough(const std::vector<Point>& corners);
/// The edge of a shape, traced with the brush.
Spans outlineOf(const PixelSet& shape, Brush brush);

struct FloodRule {
    bool contiguous = true;
    /// Whether a change in the mask stops the flood, as a change of colour always does.
    bool stopsAtMask = false;
    /// How far any channel may be from the seed's.
    int tolerance = 0;
};

/// The texels of a cel that are like the one at `seed`, joined to it side by side if contiguous.
Spans floodSpans(const Sprite& sprite, CelPlace place, Point seed, FloodRule rule,
                 const PixelSet* within = nullptr);

/// Whether the two texels' art is within the tolerance. With none, an index is like itself alone.
bool alike(const Sprite& sprite, Texel a, Texel b, int tolerance);

} // namespace tabard
