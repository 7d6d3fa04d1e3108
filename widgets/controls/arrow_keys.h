#pragma once

#include "core/surface/geometry.h"

#include <QKeyEvent>

namespace tabard {

/// One step the way that the key points; none if it is not an arrow.
inline Point arrowOf(const QKeyEvent& event)
{
    const auto held = [&](Qt::Key key) { return event.key() == key ? 1 : 0; };
    return {held(Qt::Key_Right) - held(Qt::Key_Left), held(Qt::Key_Down) - held(Qt::Key_Up)};
}

} // namespace tabard
