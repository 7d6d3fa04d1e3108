#pragma once

#include "core/model/layer.h"

namespace tabard {

/// A layer's texel over those beneath it, with Aseprite's arithmetic, so that its files look the same
/// here. The mask is mixed in the same shares as the colours of a normal layer.
Texel blend(Texel below, Texel above, BlendMode mode = BlendMode::Normal, std::uint8_t opacity = 255);

} // namespace tabard
