#pragma once

#include "widgets/files/file_actions.h"
#include "widgets/files/recovery.h"
#include "widgets/files/reloader.h"

#include <QMainWindow>

namespace tabard {

class Studio;

/// Holds the start page, the studio and the menus, and nothing else. The workspace must outlive it.
class MainWindow : public QMainWindow {
    Q_OBJECT
public:
    explicit MainWindow(Workspace& workspace);
    ~MainWindow() override;

    /// At its usual size, or maximised on a screen with no room for that.
    void showFitted();

    Editor& editor() { return editor_; }
    Recovery& recovery() { return recovery_; }
    FileActions& files() { return files_; }

protected:
    void closeEvent(QCloseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    Editor editor_;
    FileActions files_;
    Recovery recovery_;
    Reloader reloader_;
    Studio* studio_ = nullptr;
    bool mayClose_ = false;
};

} // namespace tabard
