#pragma once

#include "widgets/files/file_actions.h"

#include <QCoreApplication>

class QMenuBar;
class QToolBar;

namespace tabard {

/// The menus and the toolbox, as lists of action ids.
struct Menus {
    static void fill(QMenuBar* bar, const Actions& actions, FileActions& files);
    static QToolBar* makeToolbox(const Actions& actions);

    Q_DECLARE_TR_FUNCTIONS(tabard::Menus)
};

} // namespace tabard
