#pragma once

#include "widgets/workspace/editor.h"

#include <QCoreApplication>

namespace tabard {

/// The commands that rearrange the palette, and load and save it.
struct PaletteActions {
    static void addTo(Editor& editor);

    /// The entry that a colour is, or paints as.
    static std::optional<int> entryOf(const Sprite& sprite, const Swatch& swatch);
    /// The selected run of entries, or else the main colour's.
    static std::optional<EntryRange> selection(const Editor& editor);

private:
    static void addFileActions(Editor& editor);
    static void editCycle(Editor& editor, EntryRange entries);

    Q_DECLARE_TR_FUNCTIONS(tabard::PaletteActions)
};

} // namespace tabard
