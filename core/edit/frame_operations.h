#pragma once

#include "core/model/draft.h"
#include "core/model/result.h"

namespace tabard {

enum class NewFrame : std::uint8_t { Copy, Empty };

/// Adds a frame after `frame`, with its duration and in its tags.
Result<> insertFrame(Draft& draft, int frame, NewFrame content);

/// A tag goes with its last frame. The only frame cannot be removed.
Result<> removeFrame(Draft& draft, int frame);

Result<> setDuration(Draft& draft, FrameRange frames, Milliseconds duration);

void setLayerVisible(Draft& draft, int layer, bool visible);

} // namespace tabard
