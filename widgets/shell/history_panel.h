#pragma once

#include "widgets/workspace/workspace.h"

#include <QListWidget>

namespace tabard {

/// The undo steps, oldest first. Choosing one goes to it.
class HistoryPanel : public QListWidget {
    Q_OBJECT
public:
    explicit HistoryPanel(Workspace& workspace);

    QSize sizeHint() const override { return {192, 120}; }

protected:
    void showEvent(QShowEvent* event) override;

private:
    void refresh();

    Workspace& workspace_;
};

} // namespace tabard
