#include "widgets/workspace/actions.h"

#include "widgets/controls/icons.h"

#include <QWidget>

namespace tabard {

Actions::Actions(QWidget* window, Workspace& workspace) : window_(window), workspace_(workspace) {}

QAction* Actions::add(const ActionSpec& spec, const std::function<void()>& run)
{
    auto* action = new QAction(this);
    connect(action, &QAction::triggered, &workspace_, &Workspace::aboutToAct);
    connect(action, &QAction::triggered, this, run);
    adopt(spec, action);
    return action;
}

void Actions::adopt(const ActionSpec& spec, QAction* action)
{
    byId_[spec.id] = action;
    action->setObjectName(spec.id);
    action->setText(spec.text);
    if (spec.icon)
        action->setIcon(themedIcon(spec.icon));
    action->setIconVisibleInMenu(false);
    if (*spec.keys != '\0')
        action->setShortcuts(QKeySequence::listFromString(spec.keys));

    const QString key = action->shortcut().toString(QKeySequence::NativeText);
    action->setToolTip(action->iconText() + (key.isEmpty() ? "" : " (" + key + ")") +
                       (spec.hint.isEmpty() ? "" : "\n" + spec.hint));

    if (spec.scope == ActionScope::Canvas)
        action->setShortcutContext(Qt::WidgetWithChildrenShortcut);
    else
        window_->addAction(action);
    if (spec.scope != ActionScope::Always) {
        const auto refresh = [this, action] { action->setEnabled(workspace_.active() != nullptr); };
        connect(&workspace_, &Workspace::activeChanged, action, refresh);
        refresh();
    }
}

void Actions::bindCanvasKeys(QWidget* widget) const
{
    for (const auto& [id, action] : byId_)
        if (action->shortcutContext() == Qt::WidgetWithChildrenShortcut)
            widget->addAction(action);
}

} // namespace tabard
