#pragma once

#include "core/io/sheet_export.h"

namespace tabard {

/// Frames packed into pages.
struct Atlas {
    struct Entry {
        /// Its sprite, by number, and its frame there.
        int source = 0;
        int frame = 0;
        int page = 0;
        /// On the page, without padding or extrusion.
        Rect place;
        /// Where that lies in the frame.
        Point offset;
    };

    struct Source {
        std::string name;
        SpritePtr sprite;
        FrameRange frames;
    };

    std::vector<Source> sources;
    /// Sprite by sprite, in the order of the frames.
    std::vector<Entry> entries;
    /// Each is a sprite of one frame, with the first source's palette and teams.
    std::vector<SpritePtr> pages;
};

/// Several sprites give RGBA pages, each drawn in the team of the first that `team` names. With `columns`,
/// the frames lie in a grid instead of being packed.
Result<Atlas> packAtlas(std::vector<Atlas::Source> sources, const AtlasSettings& settings, int columns,
                        TeamChoice team);

/// The JSON or Godot file, for pages with these file names, enlarged `scale` times. Any further
/// files are those of the further pages.
std::vector<std::string> describeAtlas(const Atlas& atlas, AtlasFlavour flavour,
                                       const std::vector<std::string>& images, int scale);

} // namespace tabard
