#pragma once

#include "core/model/cel.h"
#include "core/model/recipe.h"
#include "core/surface/palette.h"

#include <map>

namespace tabard {

/// A team mask apart from the art, in a form that still fits after the art has been drawn on.
struct LooseMask {
    struct Colour {
        Rgba colour;
        /// In an indexed sprite.
        std::optional<std::uint8_t> index;
        /// Of every texel of this colour. Without one they stay as they are.
        std::optional<TeamMark> mark;
    };
    /// Texels along a row that differ from the rest of their colour.
    struct Run {
        Point start;
        int length = 1;
        /// Its number among the colours. A texel that has another by now is left alone.
        int colour = 0;
        TeamMark mark;
    };
    /// A hash of every sixteenth row, for each row to start from; 0 if nothing is drawn in them.
    using Fingerprint = std::array<std::uint16_t, 16>;
    struct Exceptions {
        CelPlace place;
        /// Finds the cel again when frames or layers have moved, and after some of it has been redrawn.
        Fingerprint art{};
        std::vector<Run> runs;
    };

    std::vector<Colour> colours;
    std::vector<Exceptions> cels;
};

/// What a project knows about a file that the file cannot hold itself.
struct Asset {
    /// It names no files.
    Source source;
    /// Without them, those that the file gives.
    std::optional<std::vector<Region>> regions;
    std::optional<std::vector<Team>> teams;
    LooseMask mask;
    /// It does not take the project's.
    bool ownTeams = false;
};

/// A folder of sprites for one game. Its paths are relative to the folder.
struct Project {
    /// Absolute, with no links in it.
    Path folder;
    /// If there are any, its sprites show and export these in place of their own.
    std::vector<Team> teams;
    /// The game's, or null.
    std::shared_ptr<const Palette> palette;
    std::optional<DisplayMode> display;
    std::map<Path, Asset> assets;
    std::vector<Recipe> exports;

    Path absolute(const Path& file) const { return (folder / file).lexically_normal(); }
    Path relative(const Path& file) const;

    /// Null if the file has none.
    const Asset* assetFor(const Path& file) const;
};

using ProjectPtr = std::shared_ptr<const Project>;

/// Absolute, with every link followed as far as the path exists.
Path realPath(const Path& path);
/// Both are real paths.
bool isWithin(const Path& path, const Path& folder);

/// The path from `folder` to the file, which is right even if the folder is a link.
Path relativeTo(const Path& folder, const Path& file);
/// The other way.
Path resolvedFrom(const Path& folder, const Path& relative);

} // namespace tabard
