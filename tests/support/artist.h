#pragma once

#include "tests/support/scratch.h"
#include "tests/support/sprites.h"
#include "tests/support/suite.h"
#include "widgets/shell/main_window.h"

#include <QApplication>

namespace tabard::test {

/// The real window, driven by mouse and key events alone, on a clock that moves only when told to.
/// Every step waits for the window's workers before it returns. Controls are named by their ids.
class Artist {
public:
    explicit Artist(const SpritePtr& sprite = nullptr);

    MainWindow& window() { return *window_; }
    Workspace& workspace() { return workspace_; }
    const EditorState& state() { return window_->editor().state; }
    SpritePtr sprite() const { return workspace_.sprite(); }
    std::string letters(int frame = 0) const { return lettersOf(*sprite(), frame); }

    /// The popup or dialog in front, or else the window.
    QWidget* front() const;
    /// Stops the test program if neither the front widget nor the window has such a control.
    template <class Widget = QWidget>
    Widget* find(const QString& id) const
    {
        auto* found = front()->findChild<Widget*>(id);
        found = found ? found : window_->findChild<Widget*>(id);
        if (!found)
            qFatal("There is no control “%s”", qPrintable(id));
        return found;
    }
    QString textOf(const QString& id) const { return find(id)->property("text").toString(); }
    /// The text of the message box in front; empty if there is none.
    QString message() const;

    void keys(const QString& sequence);
    void type(const QString& text);
    void click(const QString& id);
    void clickAt(QWidget* widget, QPoint position, Qt::MouseButton button = Qt::LeftButton);
    void doubleClickAt(QWidget* widget, QPoint position);
    void dragIn(QWidget* widget, QPoint from, QPoint to, Qt::KeyboardModifiers modifiers = {});
    /// Runs a command through the command search.
    void run(const QString& name);
    /// Replaces a field's text, and leaves it with Tab.
    void enter(const QString& id, const QString& text);
    /// Picks from a combo box's list.
    void choose(const QString& id, const QString& item);
    /// Presses a message box's button.
    void answer(const QString& buttonText);
    /// Types a name into the file dialog in front.
    void chooseFile(const Path& file);

    QPoint onCanvas(Point pixel) const;
    void press(Point pixel, Qt::MouseButton button = Qt::LeftButton, Qt::KeyboardModifiers modifiers = {});
    void moveTo(Point pixel);
    void release(Qt::MouseButton button = Qt::LeftButton);
    void dab(Point pixel, Qt::MouseButton button = Qt::LeftButton, Qt::KeyboardModifiers modifiers = {});
    void drag(Point from, Point to);

    void passTime(std::chrono::nanoseconds time) { now_ += time; }
    void settle();

private:
    std::chrono::nanoseconds now_{};
    Workspace workspace_{[this] { return now_; }};
    std::unique_ptr<MainWindow> window_;
    QPoint pointer_;
};

} // namespace tabard::test
