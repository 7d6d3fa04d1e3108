#pragma once

#include "core/model/field.h"
#include "core/model/scene.h"

namespace tabard {

// The one list of each part's values. To add a value, give it a member and a line here.

/// A scene's own, without its items; or a texture's.
Fields fieldsOf(Design& design);
Fields fieldsOf(SceneItem& item);

} // namespace tabard
