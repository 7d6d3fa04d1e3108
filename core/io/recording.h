#pragma once

#include "core/io/file.h"
#include "core/model/export_kind.h"
#include "core/render/scene_player.h"

namespace tabard {

/// A stretch of play.
struct Recording {
    struct Step {
        Ticks until{};
        SceneInput input;
    };

    /// Null for the scene's beginning.
    std::shared_ptr<const SceneState> start;
    /// Never empty.
    std::vector<Step> steps;
};

/// Plays it again into a GIF or an APNG of 30 frames a second. The player has the scene.
Result<Bytes> encodeRecording(ScenePlayer& player, const Recording& recording, const SceneShot& shot,
                              PictureType type, int scale = 1);

} // namespace tabard
