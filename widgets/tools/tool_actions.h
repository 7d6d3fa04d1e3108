#pragma once

#include "widgets/workspace/editor.h"

#include <QCoreApplication>

namespace tabard {

/// The commands that choose a tool, what it paints, and how the mask is shown.
struct ToolActions {
    static void addTo(Editor& editor);

    Q_DECLARE_TR_FUNCTIONS(tabard::ToolActions)
};

} // namespace tabard
