#pragma once

#include "core/model/draft.h"
#include "core/model/result.h"

namespace tabard {

using Operation = std::function<Result<>(Draft&)>;

/// How the window and the command line make every edit. Afterwards the fitted regions follow the art
/// again, and the result is refused if it could not be saved.
Result<SpritePtr> perform(const SpritePtr& sprite, const Operation& operation);

} // namespace tabard
