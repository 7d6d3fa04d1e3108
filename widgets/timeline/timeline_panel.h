#pragma once

#include "widgets/workspace/editor.h"

#include <QWidget>

namespace tabard {

class TimelineView;

/// The timeline with its buttons and the duration of the selected frames.
class TimelinePanel : public QWidget {
    Q_OBJECT
public:
    explicit TimelinePanel(Editor& editor);

    TimelineView* view() const { return view_; }

private:
    TimelineView* view_;
};

} // namespace tabard
