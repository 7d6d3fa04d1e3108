#pragma once

#include "core/commands/asset_files.h"
#include "core/commands/verbs.h"
#include "core/render/scene_state.h"

namespace tabard {

/// A scene or a texture, with what it names.
struct LoadedDesign {
    DesignPtr design;
    AssetsPtr assets;
    Stamps inputs;
    /// Its problems.
    Notes notes;
};

Result<LoadedDesign> loadDesign(const Path& file);

/// A scene at the request's time, or else in the state `running` if that is not null; or a texture at the
/// request's resolution, or else its first size.
Result<Surface> drawDesign(const Design& design, const AssetsPtr& assets, const RenderRequest& request,
                           const SceneState* running = nullptr);
/// By the output's name. A scene gives a picture or an animation; a texture, a picture for each of its sizes
/// or a sprite.
Result<std::vector<OutputFile>> exportDesign(const Design& design, const AssetsPtr& assets,
                                             const Recipe& recipe);
std::string describe(const Design& design, bool json);

} // namespace tabard
