#pragma once

#include "widgets/workspace/editor.h"

#include <QCoreApplication>

namespace tabard {

/// The commands for frames, cels and tags. They act on what is selected in the timeline.
struct FrameActions {
    static void addTo(Editor& editor);
    /// Opens the dialog of a tag by its number, or of a new one.
    static void editTag(Editor& editor, std::optional<int> index);

private:
    static void addMoves(Editor& editor);
    static void editMarkerName(Editor& editor);

    Q_DECLARE_TR_FUNCTIONS(tabard::FrameActions)
};

struct LayerActions {
    static void addTo(Editor& editor);

private:
    static void editProperties(Editor& editor);

    Q_DECLARE_TR_FUNCTIONS(tabard::LayerActions)
};

} // namespace tabard
