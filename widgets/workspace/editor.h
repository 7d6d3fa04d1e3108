#pragma once

#include "widgets/workspace/actions.h"
#include "widgets/workspace/editor_state.h"
#include "widgets/workspace/open_project.h"
#include "widgets/workspace/playback.h"

namespace tabard {

/// What every feature of one window is given. It outlives the features.
struct Editor {
    Editor(QWidget* owner, Workspace& documents) : window(owner), workspace(documents) {}

    QWidget* window;
    Workspace& workspace;
    EditorState state;
    OpenProject project{workspace};
    Playback playback{workspace};
    Actions actions{window, workspace};
};

} // namespace tabard
