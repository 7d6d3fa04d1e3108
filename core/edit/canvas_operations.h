#pragma once

#include "core/edit/resample.h"
#include "core/model/draft.h"
#include "core/model/result.h"

// Changes to the whole canvas: every cel of every layer, and every marker. The selection goes.

namespace tabard {

/// Makes this area, which may reach past the edges, the canvas.
Result<> cropCanvas(Draft& draft, Rect area);
/// Crops to what any frame of any layer has drawn.
Result<> trimCanvas(Draft& draft);
Result<> scaleCanvas(Draft& draft, Size size, Resampling method);
Result<> flipCanvas(Draft& draft, bool across);
/// Clockwise.
Result<> turnCanvas(Draft& draft, int quarterTurns);

/// Exports stop carrying the text chunks of the picture that the sprite came from.
void forgetTexts(Draft& draft);

} // namespace tabard
