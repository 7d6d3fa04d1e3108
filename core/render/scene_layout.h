#pragma once

#include "core/render/scene_state.h"

namespace tabard {

/// A part of the screen, and the world's pixel in its top left corner.
struct Window {
    /// Of its viewport; empty for the whole screen.
    std::string name;
    Rect area;
    Position corner;

    bool shows(const SceneItem& item) const
    {
        return item.visible && (!item.inWorld() || name.empty() || item.view.empty() || item.view == name);
    }
    /// What to add to the item's coordinates for those of the screen.
    Point shiftOf(const SceneItem& item) const;
};

/// The viewports, or else the whole screen. For the `stage`, that shows the world from its corner.
std::vector<Window> windowsOf(const Scene& scene, const SceneState& state, Size screen, bool stage);
/// Where the items that are fixed to the screen go. On the `stage`, that is where the camera starts.
Window screenOf(const Scene& scene, const SceneState& state, Size screen, bool stage);
/// Of the stage: the screen if there are viewports, or else the world too.
Size stageOf(const Scene& scene);

/// Where an item lies on the stage, as the scene starts.
struct ItemPlace {
    /// Empty if it is nowhere in particular.
    Rect bounds;
    /// What to add to its coordinates for those of the stage.
    Point shift;
    /// Of each actor of a crowd.
    std::vector<Rect> members;
};

std::vector<ItemPlace> placesOf(const Cast& cast, const SceneState& start);
/// A scene that shows the texture, which the assets have under that path, at each of its sizes.
Scene showcaseOf(const Texture& texture, const Path& file);

} // namespace tabard
