#pragma once

#include "widgets/workspace/editor.h"

#include <QCoreApplication>

namespace tabard {

/// The commands that make and change the team mask, and its regions.
struct MaskActions {
    static void addTo(Editor& editor);

private:
    static void addRegionActions(Editor& editor);
    static void editRegion(Editor& editor, bool isNew);
    static void carry(Editor& editor);
    static void compareWith(Editor& editor, const SpritePtr& twin, const Path& file);

    Q_DECLARE_TR_FUNCTIONS(tabard::MaskActions)
};

} // namespace tabard
