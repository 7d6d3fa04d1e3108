#pragma once

#include "widgets/controls/popup.h"
#include "widgets/workspace/editor.h"

#include <QImage>

namespace tabard {

/// Chooses what the teams stand on, and whose eyes see them.
class TeamScenery : public Popup {
    Q_OBJECT

public:
    TeamScenery(Editor& editor, QWidget* parent);

signals:
    /// To be repeated under the art; null for none.
    void groundChanged(const QImage& ground);

private:
    void choosePicture();

    Editor& editor_;
};

} // namespace tabard
