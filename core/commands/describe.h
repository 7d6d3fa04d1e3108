#pragma once

#include "core/model/sprite.h"

namespace tabard {

/// What `info` prints. Both end in a line break.
std::string describe(const Sprite& sprite);
std::string describeAsJson(const Sprite& sprite);

} // namespace tabard
