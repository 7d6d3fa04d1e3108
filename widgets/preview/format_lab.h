#pragma once

#include "widgets/preview/lab_pane.h"
#include "widgets/workspace/editor.h"

#include <QDialog>

namespace tabard {

/// The playing frame in up to four pixel formats side by side, in a window that stays open while one draws.
class FormatLab : public QDialog {
    Q_OBJECT

public:
    explicit FormatLab(Editor& editor);

protected:
    void showEvent(QShowEvent* event) override;

private:
    QLayout* makeViewRow();
    QLayout* makeMistakeRow();
    QWidget* checkFor(bool& flag, const char* id, const QString& text, const QString& tip);
    void link(LabPane* pane);
    void draw();

    Editor& editor_;
    LabScene scene_;
    std::array<LabPane*, 4> panes_{};
};

} // namespace tabard
