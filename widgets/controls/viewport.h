#pragma once

#include "core/surface/geometry.h"

#include <QPointF>
#include <QRect>

namespace tabard {

/// Where a picture lies in a view. Positions in the view are device pixels, and a zoom from 1 up is a
/// whole number of them, so that every pixel of the picture has the same size at any display scaling.
class Viewport {
public:
    /// What fitting does with a picture that is larger than the view.
    enum class Shrinking : std::uint8_t {
        ByHalves,
        Exactly,
        /// Only its height has to fit; a long strip shows its start.
        ToHeight,
    };

    explicit Viewport(Shrinking shrinking = Shrinking::ByHalves) : shrinking_(shrinking) {}

    double zoom() const { return zoom_; }
    /// Whether it still follows the view's size, as it does until the user zooms or pans.
    bool fitted() const { return fitted_; }

    /// Call when either size changes. `margin` is the room kept around a fitted picture.
    void setSizes(Size picture, QSize view, int margin);
    void fit();
    /// Fitting shows just this part of the picture; all of it if that is empty.
    void setSubject(Rect part) { subject_ = part; }
    /// What lies under `anchor` stays there.
    void zoomTo(double zoom, QPointF anchor);
    void zoomBySteps(int steps, QPointF anchor);
    void pan(QPoint by);

    QPointF centre() const { return {view_.width() / 2.0, view_.height() / 2.0}; }
    /// These may lie outside the picture.
    QPointF positionAt(QPointF position) const { return (position - origin_) / zoom_; }
    Point pixelAt(QPointF position) const;
    QRect rectOf(Rect pixels) const;
    /// The pixels of the picture that an area of the view shows.
    Rect pixelsIn(QRect area) const;

private:
    Shrinking shrinking_;
    Size picture_;
    Rect subject_;
    QSize view_;
    int margin_ = 0;
    double zoom_ = 1;
    QPoint origin_;
    bool fitted_ = true;
};

/// Turns a wheel's movement into whole notches, keeping the remainder that a touchpad leaves.
class WheelSteps {
public:
    int take(int angleDelta)
    {
        constexpr int notch = 120;
        rest_ += angleDelta;
        const int steps = rest_ / notch;
        rest_ %= notch;
        return steps;
    }

private:
    int rest_ = 0;
};

} // namespace tabard
