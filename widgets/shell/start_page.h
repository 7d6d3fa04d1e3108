#pragma once

#include "widgets/files/file_actions.h"

#include <QWidget>

class QBoxLayout;

namespace tabard {

/// What the window shows when nothing is open: New, Open, the sample and recent files.
class StartPage : public QWidget {
    Q_OBJECT
public:
    StartPage(Editor& editor, FileActions& files);

private:
    void listRecentFiles();

    FileActions& files_;
    QBoxLayout* recent_;
};

} // namespace tabard
