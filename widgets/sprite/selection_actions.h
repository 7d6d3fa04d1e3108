#pragma once

#include "widgets/workspace/editor.h"

namespace tabard {

/// The commands that select, and those that act on what is selected: the clipboard, clear, fill and flip.
class SelectionActions : public QObject {
    Q_OBJECT
public:
    explicit SelectionActions(Editor& editor);

private:
    void addSelecting();
    void addEditing();
    /// An edit of the current cel, if its layer may be painted on.
    /// `change(draft, place, tools)` may return a Result.
    template <class Change>
    void editCel(const Message& label, Change change);
    void copy(bool merged);
    void paste();

    Editor& editor_;
    /// Gives what was last copied, with its mask and indices; and the tag that the system's clipboard has for
    /// it.
    std::function<Clip()> copied_;
    QByteArray tag_;
};

} // namespace tabard
