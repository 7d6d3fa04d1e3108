#pragma once

#include "core/edit/mask_operations.h"
#include "widgets/workspace/edit_dialog.h"

namespace tabard {

class SwatchGrid;

/// Masks a colour with its shadows and highlights, or unmasks them, and lets single shades be taken or left.
class HueDialog : public EditDialog {
    Q_OBJECT

public:
    /// For a pixel of the current frame. Does nothing if it is clear.
    static void open(Editor& editor, Point at, bool unmask);

private:
    HueDialog(Editor& editor, Rgba colour, bool unmask);
    void addShadeRow(const char* id, const QString& label, const QString& tip, bool taken);
    void listShades();

    HueRange hue_;

    /// Every colour of the art, or none if it is painted in too many to list.
    std::vector<Rgba> colours_;
    struct ShadeRow {
        SwatchGrid* grid = nullptr;
        std::vector<Rgba> shades;
    };
    /// Those that are not taken, and those that are.
    std::array<ShadeRow, 2> rows_;
};

} // namespace tabard
