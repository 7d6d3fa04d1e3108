#pragma once

#include "core/model/scene.h"
#include "core/model/tile_map.h"

#include <map>
#include <set>

namespace tabard {

/// What the files that a scene or a texture names hold. Paths are absolute.
struct Assets {
    using Asset = std::variant<Error, SpritePtr, MapPtr, TexturePtr>;

    std::map<Path, Asset> files;
    /// The project's. The palette may be null.
    std::shared_ptr<const Palette> palette;
    std::vector<Team> teams;

    /// Null if the file is missing, or holds something else.
    template <class Pointer>
    Pointer get(const Path& file) const
    {
        const auto found = files.find(file);
        const Pointer* held = found == files.end() ? nullptr : std::get_if<Pointer>(&found->second);
        return held ? *held : nullptr;
    }

    /// With those of its pictures that are here.
    TexturePtr complete(const Texture& texture) const;
};

using AssetsPtr = std::shared_ptr<const Assets>;

/// Those that it names itself.
std::set<Path> filesOf(const Design& design);

} // namespace tabard
