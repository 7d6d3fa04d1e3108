#pragma once

#include "widgets/workspace/editor.h"

#include <QWidget>

namespace tabard {

class TimelineView;

/// The timeline with its buttons, and the commands for frames and layers.
class TimelinePanel : public QWidget {
    Q_OBJECT
public:
    explicit TimelinePanel(Editor& editor);

    TimelineView* view() const { return view_; }

private:
    void addMoves();
    void addEdits();

    Editor& editor_;
    TimelineView* view_;
};

} // namespace tabard
