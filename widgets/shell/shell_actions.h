#pragma once

#include "widgets/workspace/editor.h"

#include <QCoreApplication>

namespace tabard {

/// The commands that belong to no panel: undo and redo, the theme, and the About box.
struct ShellActions {
    static void addTo(Editor& editor);

private:
    static void addHistory(Editor& editor);

    Q_DECLARE_TR_FUNCTIONS(tabard::ShellActions)
};

} // namespace tabard
