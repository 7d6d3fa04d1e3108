#pragma once

#include "core/model/selection.h"

namespace tabard {

/// `offset` turned clockwise; exactly, for multiples of 90 degrees.
Position turned(Position offset, double degrees);

/// Where a point of a picture of this size lands on the canvas, and the reverse.
Position onCanvas(const Pose& pose, Size picture, Position point);
Position inPicture(const Pose& pose, Size picture, Position point);

/// The pose of a part of the picture.
Pose poseOfPart(const Pose& pose, Size picture, Rect part);

/// The pixels that the pose may touch.
Rect boundsOf(const Pose& pose);

/// An area of the canvas with the picture in that pose; blank around it. Texels are moved whole.
TexelImage resample(const TexelImage& picture, const Pose& pose, Rect area, Resampling method);

/// A shape in the picture's coordinates, as it lies within an area of the canvas.
PixelSet resample(const PixelSet& shape, Size picture, const Pose& pose, Rect area);

} // namespace tabard
