#pragma once

#include <QDialog>
#include <QLabel>
#include <QPushButton>

namespace tabard {

inline constexpr int dialogMargin = 14;

/// The last row of a dialog: why it cannot go on, if so, then Cancel and the button that does the job.
struct DialogFooter {
    /// Cancel closes the dialog; the other button does nothing until it is connected.
    DialogFooter(QDialog* dialog, const QString& verb);

    QLabel* problem;
    QPushButton* confirm;
    QLayout* layout;
};

} // namespace tabard
