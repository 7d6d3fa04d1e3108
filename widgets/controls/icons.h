#pragma once

#include <QIcon>

namespace tabard {

/// resources/icons/NAME.svg in the colour of the current theme's text, or its accent when checked.
QIcon themedIcon(const char* name);

} // namespace tabard
