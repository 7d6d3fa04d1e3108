#pragma once

#include "widgets/workspace/editor.h"

#include <QWidget>

class QCheckBox;
class QLineEdit;
class QSlider;

namespace tabard {

class ColourButton;
class SwatchGrid;

/// The selected team's name and colour, and what the sprite's rule lets the artist adjust.
class TeamEditor : public QWidget {
    Q_OBJECT
public:
    explicit TeamEditor(Editor& editor);

    void editName();
    void editColour();

private:
    void refresh();
    void rename();
    void editStep(int step);
    /// Opens a picker whose colours show live, and make one undo step when it closes.
    void pickLive(QWidget* parent, QRect anchor, Rgba start, const Message& label,
                  const std::function<void(Draft&, Rgba)>& change);
    void commitMidtone(std::optional<std::uint8_t> midtone);

    Editor& editor_;
    Workspace& workspace_;
    /// The one that is shown.
    int region_ = 0;
    ColourButton* colour_;
    QLineEdit* name_;
    SwatchGrid* ramp_;
    QWidget* shading_;
    QSlider* brightness_;
    QCheckBox* fitted_;
};

} // namespace tabard
