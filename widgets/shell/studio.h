#pragma once

#include "widgets/files/file_actions.h"

#include <QMainWindow>

namespace tabard {

class Canvas;

/// The canvas with its tabs, tools and docks. Each kind of document has an arrangement of their own.
class Studio : public QMainWindow {
    Q_OBJECT
public:
    Studio(Editor& editor, FileActions& files, Canvas* canvas);

    /// Keeps the arrangements for the next run.
    void rememberDocks();

protected:
    void showEvent(QShowEvent* event) override;

private:
    enum Kind : std::uint8_t { Sprites, Maps, Scenes, Textures };

    void addCentre(FileActions& files, Canvas* canvas);
    void addSpriteDocks(FileActions& files);
    void addMapDocks(Canvas* canvas);
    void addDesignParts(FileActions& files, Canvas* canvas);
    /// From the arrangement for sprites.
    void arrange(Kind kind);
    QDockWidget* addDock(Qt::DockWidgetArea area, const ActionSpec& spec, QWidget* panel);
    QDockWidget* dock(const char* id) const;
    /// Only once it has its real size, or the docks would be squeezed.
    void restoreDocks();
    void followMode();
    void showProject();

    Editor& editor_;
    std::array<QByteArray, 4> usualDocks_;
    std::array<QByteArray, 4> docks_;
    Kind kind_ = Sprites;
    bool restored_ = false;
};

} // namespace tabard
