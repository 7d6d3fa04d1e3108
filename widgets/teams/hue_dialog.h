#pragma once

#include "core/edit/mask_operations.h"
#include "widgets/workspace/edit_dialog.h"

namespace tabard {

class SwatchGrid;

/// Masks a colour with its shadows and highlights, or unmasks them, and lists the shades that it takes.
class HueDialog : public EditDialog {
    Q_OBJECT

public:
    /// For a pixel of the current frame. Does nothing if it is clear.
    static void open(Editor& editor, Point at, bool unmask);

private:
    HueDialog(Editor& editor, Rgba colour, bool unmask);
    void listShades();

    HueRange hue_;
    SwatchGrid* grid_;
    /// Every colour of the art, from dark to light; none if it is painted in too many to list.
    std::vector<Rgba> colours_;
    std::vector<Rgba> listed_;
};

} // namespace tabard
