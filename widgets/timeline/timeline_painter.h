#pragma once

#include "widgets/timeline/thumbnailer.h"
#include "widgets/timeline/timeline_layout.h"
#include "widgets/workspace/workspace.h"

#include <QPalette>

namespace tabard {

/// Draws the part of the timeline in `dirty`. Its cost follows the area, not the sprite's size.
void paintTimeline(QPainter& painter, QRect dirty, const TimelineLayout& layout, const Workspace& workspace,
                   const QPalette& palette, Thumbnailer& thumbnailer, PaintBudget& budget);

} // namespace tabard
