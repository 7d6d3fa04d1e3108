#include "widgets/files/dialog_parts.h"

#include "widgets/controls/parts.h"

#include <QDialogButtonBox>

namespace tabard {

DialogFooter::DialogFooter(QDialog* dialog, const QString& verb)
    : problem(noteLabel()), confirm(new QPushButton(verb))
{
    problem->setObjectName("dialog.problem");
    problem->setProperty("role", "problem");
    confirm->setObjectName("dialog.confirm");
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    buttons->addButton(confirm, QDialogButtonBox::AcceptRole);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    QBoxLayout* footer = row({problem, buttons});
    footer->setStretchFactor(problem, 1);
    layout = footer;
}

} // namespace tabard
