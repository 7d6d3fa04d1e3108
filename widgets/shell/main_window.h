#pragma once

#include "widgets/files/file_actions.h"
#include "widgets/files/recovery.h"
#include "widgets/files/reloader.h"

#include <QMainWindow>

class QDockWidget;

namespace tabard {

class Canvas;

/// Holds the docks and the tabs, and nothing else. The workspace must outlive it.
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
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    QMainWindow* makeStudio(Canvas* canvas);
    /// Only once the studio has its real size, or the docks would be squeezed.
    void restoreDocks();
    QDockWidget* addDock(QMainWindow* studio, Qt::DockWidgetArea area, const ActionSpec& spec,
                         QWidget* panel);

    Editor editor_;
    FileActions files_;
    Recovery recovery_;
    Reloader reloader_;
    QMainWindow* studio_ = nullptr;
    QByteArray usualDocks_;
    bool studioShown_ = false;
    bool mayClose_ = false;
};

} // namespace tabard
