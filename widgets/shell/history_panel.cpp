#include "widgets/shell/history_panel.h"

#include "widgets/workspace/bridge.h"

namespace tabard {

HistoryPanel::HistoryPanel(Workspace& workspace) : workspace_(workspace)
{
    setObjectName("history.list");
    setAccessibleName(tr("Undo history"));
    setProperty("role", "list");
    setFrameShape(NoFrame);
    setFocusPolicy(Qt::TabFocus);
    setUniformItemSizes(true);
    connect(&workspace, &Workspace::historyChanged, this, &HistoryPanel::refresh);
    connect(this, &QListWidget::currentRowChanged, &workspace, &Workspace::goToState);
}

void HistoryPanel::showEvent(QShowEvent* event)
{
    QListWidget::showEvent(event);
    refresh();
}

void HistoryPanel::refresh()
{
    if (!isVisible() || !workspace_.active())
        return;
    const History& history = workspace_.active()->history;
    const QSignalBlocker quiet(this);
    while (count() > history.count())
        delete item(count() - 1);
    for (int state = 0; state < history.count(); ++state) {
        if (state == count())
            addItem(QString());
        item(state)->setText(translated(history.label(state)));
        item(state)->setForeground(window()->palette().brush(
            state > history.position() ? QPalette::Disabled : QPalette::Active, QPalette::Text));
    }
    setCurrentRow(history.position());
}

} // namespace tabard
