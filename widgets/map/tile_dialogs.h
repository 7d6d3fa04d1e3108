#pragma once

#include "widgets/workspace/editor.h"

#include <QCoreApplication>

namespace tabard {

/// The editors of what a tileset says about one tile. The map shows each change as it is made.
struct TileDialogs {
    static void animate(Editor& editor, Cell tile);
    static void editCollision(Editor& editor, Cell tile);

    Q_DECLARE_TR_FUNCTIONS(tabard::TileDialogs)
};

} // namespace tabard
