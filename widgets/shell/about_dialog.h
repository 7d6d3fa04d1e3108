#pragma once

#include "core/render/scene_player.h"
#include "widgets/workspace/editor.h"

#include <QDialog>

namespace tabard {

/// The turning logo over the versions, in a window that has their shape and no frame.
class AboutDialog : public QDialog {
    Q_OBJECT
public:
    explicit AboutDialog(Editor& editor);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    void showFrame();
    QPoint corner() const { return {(width() - picture_.width()) / 2, 0}; }

    const Workspace& workspace_;
    std::chrono::nanoseconds start_;
    ScenePlayer player_;
    QImage picture_;
    QWidget* plate_;
};

} // namespace tabard
