#pragma once

#include "core/edit/coverage.h"
#include "widgets/canvas/tile_cache.h"
#include "widgets/controls/viewport.h"

#include <QPalette>

// The canvas's layers of drawing. The painter and all positions are in device pixels.

namespace tabard {

void paintGround(QPainter& painter, const Viewport& viewport, Size canvas, const QPalette& palette);

void paintSprite(QPainter& painter, const Viewport& viewport, QRect dirty, const Sprite& sprite, int frame,
                 MaskView view, TileCache& tiles);

/// The pixels under the pointer, outlined, and filled with what a click would leave if that is a colour.
void paintBrush(QPainter& painter, const Viewport& viewport, const Spans& brush, std::optional<Rgba> colour);

} // namespace tabard
