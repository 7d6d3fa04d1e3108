#pragma once

#include "core/io/file.h"
#include "core/model/recipe.h"
#include "core/model/result.h"
#include "core/render/recolouring.h"

namespace tabard {

Result<SpritePtr> applyEdits(const SpritePtr& sprite, const EditOptions& options);

/// By its name, or its number from 0.
Result<int> findTeam(const TeamSetup& setup, const std::string& wanted);

struct ChosenTeam {
    /// With one more team, if a colour was asked for.
    SpritePtr sprite;
    TeamChoice team;
};

/// `wanted` is a team's name, its number from 0, or any colour; nothing means the art as drawn.
Result<ChosenTeam> chooseTeam(const SpritePtr& sprite, const std::optional<std::string>& wanted);

/// Null if there is no name.
Result<const Tag*> chooseTag(const Sprite& sprite, const std::optional<std::string>& tag);

/// The frame with that number, counted from the first of these.
Result<int> frameIn(FrameRange frames, int number);

} // namespace tabard
