#pragma once

#include "core/io/file.h"
#include "core/model/result.h"
#include "core/render/recolouring.h"

namespace tabard {

/// Edits that a command makes after loading, in the order of these members.
struct EditOptions {
    std::optional<Rule> rule;
    std::vector<Rgba> maskColours;
    std::vector<Rgba> maskHues;
    std::optional<int> hueTolerance;
    /// The same unit in other colours.
    std::optional<Path> maskFrom;
    bool softMask = false;
    bool repaint = false;
    std::optional<int> suggestTeams;
    /// Leaves only the teams that `setTeams` then adds.
    bool clearTeams = false;
    std::vector<std::string> removeTeams;
    /// Old name, new name.
    std::vector<std::pair<std::string, std::string>> renameTeams;
    /// Recolours the team of that name, or adds it.
    std::vector<std::pair<std::string, Rgba>> setTeams;
    bool dropTexts = false;
    std::optional<int> duration;
};

Result<SpritePtr> applyEdits(const SpritePtr& sprite, const EditOptions& options);

struct ChosenTeam {
    /// With one more team, if a colour was asked for.
    SpritePtr sprite;
    TeamChoice team;
};

/// `wanted` is a team's name, its number from 0, or any colour; nothing means the art as drawn.
Result<ChosenTeam> chooseTeam(const SpritePtr& sprite, const std::optional<std::string>& wanted);

/// Null if there is no name.
Result<const Tag*> chooseTag(const Sprite& sprite, const std::optional<std::string>& tag);

} // namespace tabard
