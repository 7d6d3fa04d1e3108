#pragma once

#include "core/commands/project_sprite.h"

namespace tabard {

/// Where an open sprite came from, so that it can be read again when that changes.
struct Origin {
    /// Its paths are absolute.
    Source source;
    /// Null if it lies in none.
    ProjectPtr project;
    /// Its inputs include every place where its project's file is or could be.
    ProjectSprite loaded;

    const Path& file() const { return source.files.front(); }
    /// Whether the project can keep its settings and export it.
    bool isAsset() const { return project && source.files.size() == 1; }
    /// Its entry in a later state of the project, made if need be, which then says how it is read.
    Asset& assetIn(Project& later) const;
};
using OriginPtr = std::shared_ptr<const Origin>;

/// A project that cannot be read is left out, with a note, unless `needsProject`.
Result<OriginPtr> loadOrigin(const Source& source, const Message::Translate& translate, bool needsProject);
/// For a sprite that has just been read from those files, or saved in one, by other means.
OriginPtr originOf(const Source& source, const Imported& read, const Message::Translate& translate = {});

/// What the artist should see when the files, which gave `base`, give `theirs`, and `ours` is what has been
/// made of it since. Null if the two sets of changes cannot both be kept.
SpritePtr mergeReload(const SpritePtr& base, const SpritePtr& ours, const ProjectSprite& theirs);
/// For when they cannot: their art, and for another program's file our mask and teams.
SpritePtr withOurTeamSettings(const ProjectSprite& theirs, const SpritePtr& ours);
/// Whether nothing that is saved or shared differs.
bool sameSprite(const Sprite& a, const Sprite& b);

/// A new sprite, with the project's teams and colours.
SpritePtr startedIn(const Project& project, Sprite blank);

/// Adds an export of these sprites, whose files have been written, or replaces the one with that output.
void listExport(Project& project, Recipe recipe, const std::vector<OriginPtr>& sources,
                const std::vector<Path>& written);

/// A sprite that showed the project's teams as `shown` has `edited`. Ramps that did not fit it are kept, and
/// exports follow a team that is renamed.
void changeSharedTeams(Project& project, const std::vector<Team>& shown, std::vector<Team> edited);
/// Exports of one file are made from another from now on.
void replaceSource(Project& project, const Path& old, const Path& now);

} // namespace tabard
