#pragma once

#include "core/edit/clip.h"
#include "core/edit/layer_operations.h"
#include "core/edit/resample.h"

namespace tabard {

enum class Combine : std::uint8_t { Replace, Add, Subtract, Intersect };

PixelSet combined(const PixelSet& old, const PixelSet& added, Combine how);

/// Whatever floated stays where it is. An empty result is no selection.
void select(Draft& draft, const PixelSet& pixels, Combine how = Combine::Replace);
void invertSelection(Draft& draft);
/// The texels of a cel for which `test` holds.
void selectWhere(Draft& draft, CelPlace place, const std::function<bool(Texel)>& test);

/// The frame in which the selection is drawn, with its handles; nothing if there is none.
std::optional<Pose> selectionPose(const Sprite& sprite, CelPlace place);

/// For each cel that has art, and the greys over it: what floats there; or else the selection, or all of the
/// cel, lifted off it. A copy leaves the original behind.
std::vector<Floating> liftCels(const Sprite& sprite, CelRange range, bool copy = false);
/// Draws each in its pose, and selects the first one's shape. They go on floating.
void drop(Draft& draft, std::vector<Floating> floatings, Resampling method);

/// It floats where it was copied from, or in the middle if that is off the canvas.
void paste(Draft& draft, CelPlace place, const Clip& clip);

/// A change of pose, made in the order of these members.
struct Transform {
    bool flipAcross = false;
    bool flipDown = false;
    double scale = 1;
    double degrees = 0;
    Point shift;
    /// Without one, the middle of the selection, or else of the canvas.
    std::optional<Position> pivot;
    Resampling method = Resampling::Nearest;
};

/// Transforms the selection, or everything, in each cel.
void transformCels(Draft& draft, CelRange range, const Transform& transform);

} // namespace tabard
