#pragma once

#include "widgets/workspace/editor.h"

#include <QCoreApplication>

namespace tabard {

/// The commands that choose a tool, what it paints, and what the canvas shows.
struct ToolActions {
    static void addTo(Editor& editor);

private:
    static void addSwitches(Editor& editor);
    static void editAids(Editor& editor);

    Q_DECLARE_TR_FUNCTIONS(tabard::ToolActions)
};

} // namespace tabard
