#pragma once

#include "core/model/pixel_set.h"
#include "widgets/controls/viewport.h"

class QPainter;

namespace tabard {

/// In black and white stripes, `width` device pixels thick. The selection's pixel (0, 0) is the picture's
/// `origin`.
void paintSelectionOutline(QPainter& painter, QRect dirty, const PixelSet& selected, const Viewport& viewport,
                           Point origin, int width);

} // namespace tabard
