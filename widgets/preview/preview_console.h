#pragma once

#include "core/commands/console.h"
#include "core/render/console_picture.h"
#include "widgets/files/file_actions.h"
#include "widgets/preview/scene_controls.h"

#include <QLineEdit>
#include <deque>

namespace tabard {

/// The console that slides over the preview: its line, its history, and running its commands on a worker.
/// They act on the document that the preview shows.
class PreviewConsole : public QObject {
    Q_OBJECT
public:
    PreviewConsole(Editor& editor, FileActions& files, SceneControls& scenes);

    bool isOpen() const { return open_; }
    void setOpen(bool open);
    /// With no openness while it is away.
    ConsolePicture picture() const;
    /// While it is open, it takes every key that is not a command of the window.
    static bool takes(const QKeyEvent& event);
    void type(const QKeyEvent& event);

signals:
    void changed();
    /// It has brought another document to the front, which took the keyboard.
    void keyboardWanted();

private:
    DocumentPtr document() const;
    Session session() const;
    void say(const QString& text);
    void complete();
    void recall(int by);
    void enter();
    void runNext();
    void apply(const DocumentPtr& document, const Session& before, const Session& after, const Reply& reply);

    Editor& editor_;
    FileActions& files_;
    SceneControls& scenes_;
    /// It is never shown, but knows how a line is edited.
    QLineEdit line_;
    std::vector<std::string> said_;
    QStringList history_;
    qsizetype recalled_ = 0;
    /// The first is running.
    std::deque<QString> queue_;
    bool open_ = false;
    /// In eighths.
    int openness_ = 0;
    QTimer slide_;
};

} // namespace tabard
