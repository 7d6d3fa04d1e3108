#include "widgets/shell/shell_actions.h"

#include "widgets/files/prompts.h"
#include "widgets/shell/about_dialog.h"
#include "widgets/shell/command_dialog.h"
#include "widgets/shell/theme.h"
#include "widgets/workspace/bridge.h"

namespace tabard {

void ShellActions::addTo(Editor& editor)
{
    addHistory(editor);
    QAction* light =
        editor.actions.add({"view.lightTheme", tr("&Light Theme"), nullptr, "", {}, ActionScope::Always}, [] {
            saveTheme(savedTheme() == Theme::Dark ? Theme::Light : Theme::Dark);
            applyTheme(savedTheme());
        });
    light->setCheckable(true);
    light->setChecked(savedTheme() == Theme::Light);
    const auto openCommands = [&editor](CommandDialog::Purpose purpose) {
        return
            [&editor, purpose] { Prompts::open(new CommandDialog(editor.actions, purpose, editor.window)); };
    };
    editor.actions.add(
        {"help.find", tr("&Find a Command…"), nullptr, "Ctrl+K; Ctrl+Shift+P", {}, ActionScope::Always},
        openCommands(CommandDialog::Purpose::Run));
    editor.actions.add({"help.keys", tr("&Keys…"), nullptr, "Ctrl+Alt+Shift+K", {}, ActionScope::Always},
                       openCommands(CommandDialog::Purpose::Rebind));
    editor.actions.add({"help.about", tr("&About Tabard"), nullptr, "", {}, ActionScope::Always},
                       [&editor] { Prompts::open(new AboutDialog(editor)); });
}

void ShellActions::addHistory(Editor& editor)
{
    Workspace& workspace = editor.workspace;
    QAction* undo =
        editor.actions.add({"edit.undo", tr("&Undo"), nullptr, "Ctrl+Z"}, [&workspace] { workspace.undo(); });
    QAction* redo = editor.actions.add({"edit.redo", tr("&Redo"), nullptr, "Ctrl+Y; Ctrl+Shift+Z"},
                                       [&workspace] { workspace.redo(); });
    QObject::connect(&workspace, &Workspace::historyChanged, undo, [&workspace, undo, redo] {
        const Document* document = workspace.active().get();
        const Message* done = !document          ? nullptr
                              : workspace.busy() ? &document->pendingEdit->label
                                                 : document->history.undoLabel();
        const Message* undone = document ? document->history.redoLabel() : nullptr;
        undo->setEnabled(done != nullptr);
        undo->setText(done ? tr("&Undo %1").arg(translated(*done)) : tr("&Undo"));
        redo->setEnabled(undone != nullptr);
        redo->setText(undone ? tr("&Redo %1").arg(translated(*undone)) : tr("&Redo"));
    });
}

} // namespace tabard
