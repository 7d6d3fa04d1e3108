#include "core/edit/frame_operations.h"
#include "core/edit/gesture.h"
#include "core/render/dither.h"

#include <cmath>

namespace tabard {
namespace {

/// The nearest of the slopes that look clean in pixel art: level, 1:2, 1:1, 2:1 and upright.
Point snappedLine(Point offset)
{
    const Point length{std::abs(offset.x), std::abs(offset.y)};
    const int major = std::max(length.x, length.y);
    const double slope = major > 0 ? static_cast<double>(std::min(length.x, length.y)) / major : 0;
    const int minor = slope < 0.25 ? 0 : slope < 0.75 ? major / 2 : major;
    const Point snapped = length.x >= length.y ? Point{major, minor} : Point{minor, major};
    return {offset.x < 0 ? -snapped.x : snapped.x, offset.y < 0 ? -snapped.y : snapped.y};
}

/// Every tool whose figure is drawn afresh as the pointer moves, whether it paints, selects or marks.
class Shape : public Gesture {
public:
    explicit Shape(const GestureStart& start)
        : start_(start), traits_(traitsOf(start.settings.tool)), pointer_(start.press),
          corners_{start.press.pixel()}
    {
        if (traits_.figure == Figure::Gradient) {
            ground_ = whenNeeded([start] {
                const Sprite& sprite = *start.sprite;
                const FloodRule rule{start.settings.contiguous, editsMask(start.settings),
                                     start.settings.tolerance};
                return sprite.selected() ? sprite.selectedOrAll()
                                         : PixelSet(floodSpans(sprite, start.place, start.pressed(), rule));
            });
            // Mirrored, its ground would cover other art.
            start_.settings.symmetry = {};
        }
    }

    void moveTo(const Pointer& pointer) override
    {
        pointer_ = pointer;
        moved_ = moved_ || pointer.pixel() != corners_.front();
        if (traits_.trace == Trace::Loop && pointer.pixel() != corners_.back())
            corners_.push_back(pointer.pixel());
    }

    /// A polygon ends with a second click on its first or last corner.
    bool release() override
    {
        const Point at = pointer_.pixel();
        if (traits_.trace != Trace::Corners ||
            (corners_.size() > 1 && (at == corners_.front() || at == corners_.back())))
            return true;
        if (at != corners_.back())
            corners_.push_back(at);
        return false;
    }

    std::shared_ptr<Gesture> detached() const override { return std::make_shared<Shape>(*this); }

    SpritePtr result() override
    {
        Draft draft(start_.sprite);
        if (traits_.effect == Effect::Mark)
            mark(draft);
        else if (traits_.effect == Effect::Select)
            select(draft, moved_ || start_.combine() != Combine::Replace ? filled() : PixelSet(),
                   start_.combine());
        else if (traits_.figure == Figure::Gradient)
            paintGradient(draft);
        else
            ink(start_.press.secondary).apply(draft, covered());
        return draft.snapshot();
    }

private:
    Ink ink(bool secondary) const { return inkFor(start_.sprite, start_.place, start_.settings, secondary); }

    /// A key that was down at the press of a selection tool chose how to combine, and does not shape.
    bool shapes(bool Pointer::* key) const
    {
        return pointer_.*key && (traits_.effect != Effect::Select || !(start_.press.*key));
    }

    Point lineEnd() const
    {
        const Point offset = pointer_.pixel() - corners_.front();
        return corners_.front() + (shapes(&Pointer::shift) ? snappedLine(offset) : offset);
    }

    /// Shift makes it square, and Ctrl draws it from its centre.
    Rect box() const
    {
        Point offset = pointer_.pixel() - corners_.front();
        if (const int side = std::max(std::abs(offset.x), std::abs(offset.y)); shapes(&Pointer::shift))
            offset = {offset.x < 0 ? -side : side, offset.y < 0 ? -side : side};
        const Point from = corners_.front() - (shapes(&Pointer::control) ? offset : Point{});
        return Rect::at(from, {1, 1}).united(Rect::at(corners_.front() + offset, {1, 1}));
    }

    std::vector<Point> path() const
    {
        std::vector<Point> points = corners_;
        points.push_back(pointer_.pixel());
        return points;
    }

    PixelSet filled() const
    {
        return traits_.figure == Figure::Polygon   ? polygonThrough(path())
               : traits_.figure == Figure::Ellipse ? ellipseIn(box())
                                                   : PixelSet(box());
    }

    Spans covered() const
    {
        const Brush brush{start_.settings.brushSize, start_.settings.brushShape};
        if (traits_.figure == Figure::Line)
            return strokeSpans(corners_.front(), lineEnd(), brush);
        const PixelSet shape = filled();
        Spans spans;
        if (traits_.figure == Figure::Polygon) {
            const std::vector<Point> points = path();
            for (std::size_t i = 0; i < points.size(); ++i)
                std::ranges::copy(strokeSpans(points[i], points[(i + 1) % points.size()], brush),
                                  std::back_inserter(spans));
        } else {
            spans = outlineOf(shape, brush);
        }
        if (start_.settings.filled || traits_.trace == Trace::Loop)
            std::ranges::copy(shape.spans(), std::back_inserter(spans));
        return spans;
    }

    /// From the button's colour to the other, with no colour in between. A clear one leaves the art as it is.
    void paintGradient(Draft& draft) const
    {
        const PixelSet& ground = ground_.get();
        const Point line = lineEnd() - corners_.front();
        const double length = std::max(std::hypot(line.x, line.y), 1.0);
        const PixelSet far = pixelsWhere(ground.bounds(), [&](Point p) {
            const Point offset = p - corners_.front();
            const double along = start_.settings.radial
                                     ? std::hypot(offset.x, offset.y)
                                     : (1.0 * offset.x * line.x + 1.0 * offset.y * line.y) / length;
            return along / length > bayerThreshold(p);
        });
        for (const bool secondary : {false, true}) {
            const bool skipped =
                !editsMask(start_.settings) &&
                start_.sprite->texelOf(secondary ? start_.settings.secondary : start_.settings.primary)
                    .clear();
            if (!skipped)
                ink(secondary).apply(draft, (secondary == start_.press.secondary ? ground.subtracted(far)
                                                                                 : ground.intersected(far))
                                                .spans());
        }
    }

    void mark(Draft& draft) const
    {
        const Marker::Kind kind = start_.settings.markerKind;
        const Rect area = (kind == Marker::Kind::Box ? box() : Rect::at(pointer_.pixel(), {1, 1}))
                              .intersected(start_.sprite->bounds());
        const std::string& typed = start_.settings.markerName;
        const std::string name = !typed.empty() ? typed : kind == Marker::Kind::Box ? "box" : "point";
        if (start_.press.secondary)
            removeMarkerAt(draft, start_.range.frames, pointer_.pixel());
        else if (!area.empty())
            setMarker(draft, start_.range.frames, {kind, kind == Marker::Kind::Pivot ? "" : name, area});
    }

    GestureStart start_;
    const ToolTraits& traits_;
    Pointer pointer_;
    std::vector<Point> corners_;
    std::shared_future<PixelSet> ground_;
    bool moved_ = false;
};

} // namespace

std::unique_ptr<Gesture> beginShape(const GestureStart& start)
{
    return std::make_unique<Shape>(start);
}

} // namespace tabard
