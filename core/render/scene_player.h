#pragma once

#include "core/render/scene_display.h"

namespace tabard {

/// Runs a scene and draws it. It serves one thread at a time.
class ScenePlayer {
public:
    /// Another scene starts from its beginning; with other art alone it goes on, unless a crowd has other
    /// teams.
    void load(const Scene& scene, const AssetsPtr& assets);
    /// The rest need a scene.
    void restart();
    /// From a state of the same scene.
    void resume(const SceneState& state) { state_ = std::make_unique<SceneState>(state); }
    /// With the same input for each tick. It never goes back.
    void runTo(Ticks tick, const SceneInput& input = {});
    Result<> draw(const SceneShot& shot) { return display_.draw(cast_, *state_, shot); }

    const Cast& cast() const { return *cast_; }
    const SceneState& state() const { return *state_; }
    SceneDisplay& display() { return display_; }

private:
    std::shared_ptr<const Cast> cast_;
    std::unique_ptr<SceneState> state_;
    SceneDisplay display_;
};

} // namespace tabard
