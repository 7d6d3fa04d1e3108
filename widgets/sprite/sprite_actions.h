#pragma once

#include "widgets/workspace/editor.h"

#include <QCoreApplication>

namespace tabard {

/// The commands that change the canvas, the colour mode, or the art of many cels, with their dialogs.
struct SpriteActions {
    static void addTo(Editor& editor);

private:
    static void resizeCanvas(Editor& editor);
    static void scaleSprite(Editor& editor);
    static void rotate(Editor& editor);
    static void outline(Editor& editor);
    static void replace(Editor& editor);
    static void adjust(Editor& editor);
    static void index(Editor& editor);

    Q_DECLARE_TR_FUNCTIONS(tabard::SpriteActions)
};

} // namespace tabard
