#pragma once

#include "widgets/workspace/actions.h"
#include "widgets/workspace/asset_store.h"
#include "widgets/workspace/editor_state.h"
#include "widgets/workspace/open_project.h"
#include "widgets/workspace/playback.h"

namespace tabard {

/// What every feature of one window is given. It outlives the features.
struct Editor {
    Editor(QWidget* owner, Workspace& documents) : window(owner), workspace(documents)
    {
        const auto follow = [this] { actions.setMode(mode()); };
        QObject::connect(&workspace, &Workspace::activeChanged, &actions, follow);
        QObject::connect(&workspace, &Workspace::placeChanged, &actions, follow);
        QObject::connect(&state, &EditorState::mapsChanged, &actions, follow);
    }

    Mode mode() const
    {
        if (workspace.design())
            return workspace.active()->scene() ? Mode::Scene : Mode::Texture;
        const MapPtr map = workspace.map();
        if (!map)
            return workspace.active() ? Mode::Sprite : Mode::Nothing;
        return state.maps().pixels                                          ? Mode::TilePixels
               : map->layers[workspace.layer()]->kind == LayerKind::Objects ? Mode::Objects
                                                                            : Mode::Tiles;
    }

    QWidget* window;
    Workspace& workspace;
    EditorState state;
    OpenProject project{workspace};
    AssetStore assets{workspace, project};
    Playback playback{workspace};
    Actions actions{window, workspace};
};

} // namespace tabard
