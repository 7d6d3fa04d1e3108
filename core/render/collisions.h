#pragma once

#include "core/render/scene_state.h"

namespace tabard {

/// Finds which actors touch, and lets them bounce or be hit. Each looks only among its neighbours, and no
/// further than its first contact, so the cost grows with the crowd rather than with its pairs.
void collide(SceneState& state, const Cast& cast);

} // namespace tabard
