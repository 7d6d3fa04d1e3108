#pragma once

#include "widgets/workspace/editor.h"

#include <QFrame>

namespace tabard {

/// The bar over the canvas: the current tool's options, and the Art, Mask or Both switch.
class ToolOptions : public QFrame {
    Q_OBJECT
public:
    explicit ToolOptions(Editor& editor);
};

} // namespace tabard
