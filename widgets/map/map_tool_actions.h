#pragma once

#include "widgets/workspace/editor.h"

#include <QCoreApplication>

namespace tabard {

/// The map's tools, with Tiled's keys, and the bar of their options.
struct MapToolActions {
    static void addTo(Editor& editor);
    static QWidget* makeOptions(Editor& editor);

    Q_DECLARE_TR_FUNCTIONS(tabard::MapToolActions)

private:
    static void addTurns(Editor& editor);
    static QString hintFor(MapTool tool);
};

} // namespace tabard
