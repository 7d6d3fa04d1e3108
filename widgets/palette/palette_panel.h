#pragma once

#include "widgets/workspace/editor.h"

#include <QWidget>

class QLabel;

namespace tabard {

class ColourButton;
class ColourPicker;
class SwatchGrid;

/// The sprite's palette, the two colours being painted with, and a picker for one of them.
class PalettePanel : public QWidget {
    Q_OBJECT
public:
    explicit PalettePanel(Editor& editor);

    QSize sizeHint() const override { return {192, 400}; }

private:
    void addActions();
    void adaptColours();
    void showPalette();
    void showColours();
    void choose(int index, bool secondary);
    void editEntry(int index);
    void chooseRange(int first, int last);
    void moveSelection(int to);
    void markUnused();

    Editor& editor_;
    LatestJob usageJob_;
    SwatchGrid* grid_;
    QLabel* note_;
    ColourPicker* picker_;
    ColourButton* primary_;
    ColourButton* secondary_;
    /// The colour that the picker changes.
    Swatch ToolSettings::* picked_ = &ToolSettings::primary;
    /// The sprite whose palette the colours' indices refer to.
    SpritePtr owner_;
};

} // namespace tabard
