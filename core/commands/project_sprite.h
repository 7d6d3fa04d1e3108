#pragma once

#include "core/commands/load.h"
#include "core/model/project.h"

namespace tabard {

/// A sprite as its files and its project make it.
struct ProjectSprite {
    /// What the files give.
    SpritePtr bare;
    /// With the mask, regions and teams that the project keeps for it.
    SpritePtr own;
    /// With the project's teams and palette too. This is the one that is shown and exported.
    SpritePtr sprite;
    bool sharesTeams = false;
    /// It came from a .tabard file.
    bool native = false;
    Notes notes;
    /// Every file that was read, or would have been if it were there, as it was beforehand.
    Stamps inputs;
};

/// `project` may be null. The source's own options for reading win over the project's one by one, and its
/// edits come last.
Result<ProjectSprite> loadIn(const Project* project, const Source& source,
                             const Message::Translate& translate = {});

/// The files that loadIn() reads, as far as that is known without decoding any picture.
std::vector<Path> inputsOf(const Project* project, const Source& source);

/// Gives the sprite the project's palette for 8 bits and, if asked, its teams.
SpritePtr withShared(const SpritePtr& sprite, const Project& project, bool teams);

/// The sprite with the teams of an earlier state of itself.
SpritePtr withTeamsOf(const SpritePtr& sprite, const Sprite& earlier);

/// Records in the asset how `edited` differs from `bare`, which has the sameArt().
void keepTeamSettings(Asset& asset, const Sprite& bare, const Sprite& edited);
/// Gives them to a sprite, whose art may have changed since.
Result<SpritePtr> withTeamSettings(const SpritePtr& bare, const Asset& asset);

} // namespace tabard
