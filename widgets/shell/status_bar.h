#pragma once

#include "widgets/workspace/editor.h"

#include <QStatusBar>

namespace tabard {

class Canvas;

/// The pixel under the pointer, the workspace's announcements, work in progress, and the zoom.
class StatusBar : public QStatusBar {
    Q_OBJECT
public:
    StatusBar(Editor& editor, const Canvas& canvas);

private:
    void addWaits();
    QString describePixel() const;
    QString describeCell(const TileMap& map) const;

    Editor& editor_;
    const Canvas& canvas_;
};

} // namespace tabard
