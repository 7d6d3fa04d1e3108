#pragma once

#include "core/io/file.h"
#include "core/model/assets.h"
#include "core/model/history.h"
#include "core/model/project.h"

namespace tabard {

// The files that scenes, textures and maps' objects name, each read as its project says.

Result<SpritePtr> loadObjectSprite(const Path& file, Stamps& inputs);
Result<TexturePtr> loadTexture(const Path& file, Stamps& inputs);

struct LoadedAssets {
    AssetsPtr assets = std::make_shared<const Assets>();
    /// For each asset, what it was read from.
    std::map<Path, Stamps> inputs;

    Stamps allInputs() const;
};

/// What has not changed on the disk since `earlier` is not read again. `project` may be null.
LoadedAssets loadAssets(const std::set<Path>& files, const Project* project,
                        const LoadedAssets& earlier = {});

/// The assets as they would be if these open documents were saved.
Assets withEdits(Assets assets, const std::map<Path, Content>& open);
/// Whether any of these files is that one, or shows it.
bool dependsOn(const LoadedAssets& loaded, const std::set<Path>& files, const Path& file);

} // namespace tabard
