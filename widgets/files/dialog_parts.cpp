#include "widgets/files/dialog_parts.h"

#include "widgets/controls/parts.h"

#include <QDialogButtonBox>

namespace tabard {

DialogFooter::DialogFooter(QDialog* dialog, const QString& verb)
    : problem(noteLabel()), progress(new TaskProgress), confirm(new QPushButton(verb))
{
    problem->setObjectName("dialog.problem");
    problem->setProperty("role", "problem");
    progress->setObjectName("dialog.progress");
    confirm->setObjectName("dialog.confirm");
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    buttons->addButton(confirm, QDialogButtonBox::AcceptRole);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    QBoxLayout* footer = row({problem, progress, buttons});
    footer->setStretchFactor(problem, 1);
    layout = footer;
}

void DialogFooter::watch(LatestJob& job) const
{
    job.watchWith([bar = progress](const TaskPtr& task) { bar->watch(task); });
}

} // namespace tabard
