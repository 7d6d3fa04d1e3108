#pragma once

#include "widgets/controls/task_progress.h"
#include "widgets/workspace/jobs.h"

#include <QDialog>
#include <QLabel>
#include <QPushButton>

namespace tabard {

inline constexpr int dialogMargin = 14;

/// The last row of a dialog: why it cannot go on, if so, then Cancel and the button that does the job.
struct DialogFooter {
    /// Cancel closes the dialog; the other button does nothing until it is connected.
    DialogFooter(QDialog* dialog, const QString& verb);

    /// Shows the progress of that job.
    void watch(LatestJob& job) const;

    QLabel* problem;
    TaskProgress* progress;
    QPushButton* confirm;
    QLayout* layout;
};

} // namespace tabard
