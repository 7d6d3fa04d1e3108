#pragma once

#include "widgets/workspace/editor.h"

#include <QComboBox>

namespace tabard {

/// Chooses the region that masking and the team editor work on. Its last item adds one.
class RegionBox : public QComboBox {
    Q_OBJECT

public:
    RegionBox(Editor& editor, const char* id);

private:
    void refresh();

    Editor& editor_;
    QStringList names_;
};

/// The chosen region of the sprite, which must be open.
inline int currentRegion(const Editor& editor)
{
    return markFor(*editor.workspace.sprite(), editor.state.tools()).region;
}

} // namespace tabard
