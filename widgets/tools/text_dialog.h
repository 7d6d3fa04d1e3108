#pragma once

#include "widgets/workspace/editor.h"

#include <QCoreApplication>

namespace tabard {

/// The text tool: it asks for words and a font, and leaves them floating in the main colour, with hard edges.
struct TextDialog {
    static void open(Editor& editor, Point at);

    Q_DECLARE_TR_FUNCTIONS(tabard::TextDialog)
};

} // namespace tabard
