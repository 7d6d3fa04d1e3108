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
    /// They take the zoom's place, whose figure would read as their progress.
    void addWaits(QWidget* zoom);
    QString describePixel() const;
    QString describeCell(const TileMap& map) const;

    Editor& editor_;
    const Canvas& canvas_;
};

} // namespace tabard
