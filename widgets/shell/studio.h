#pragma once

#include "widgets/files/file_actions.h"

#include <QMainWindow>

namespace tabard {

class Canvas;

/// The canvas with its tabs, tools and docks. Sprites and maps each have an arrangement of their own.
class Studio : public QMainWindow {
    Q_OBJECT
public:
    Studio(Editor& editor, FileActions& files, Canvas* canvas);

    /// Keeps the arrangements for the next run.
    void rememberDocks();

protected:
    void showEvent(QShowEvent* event) override;

private:
    void addCentre(FileActions& files, Canvas* canvas);
    void addSpriteDocks(FileActions& files);
    void addMapDocks(Canvas* canvas);
    QDockWidget* addDock(Qt::DockWidgetArea area, const ActionSpec& spec, QWidget* panel);
    QDockWidget* dock(const char* id) const;
    /// Only once it has its real size, or the docks would be squeezed.
    void restoreDocks();
    void followMode();
    void showProject();

    Editor& editor_;
    /// For sprites, and for maps.
    std::array<QByteArray, 2> usualDocks_;
    std::array<QByteArray, 2> docks_;
    bool forMaps_ = false;
    bool restored_ = false;
};

} // namespace tabard
