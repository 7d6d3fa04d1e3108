#pragma once

#include "core/io/file.h"
#include "core/io/sheet_import.h"

namespace tabard {

/// How pictures become a sprite. A file that holds a sprite needs none of it.
struct ReadOptions {
    std::optional<int> frames;
    std::optional<Size> cell;
    std::optional<Point> offset;
    std::optional<Point> spacing;
    /// Takes the grid, the key and the convention, where they are not given, from the picture.
    bool guess = false;
    std::optional<Rgba> key;
    bool skipEmpty = false;
    bool tagRows = false;
    std::optional<Convention> from;
    std::optional<Path> mask;
    std::optional<TeamIndices> teamIndices;
    std::optional<Path> palette;
    /// Takes the convention, where it is not given, from the files. `guess` does so too.
    bool recognise = false;

    bool any() const
    {
        return frames || cell || offset || spacing || guess || key || skipEmpty || tagRows || from || mask ||
               teamIndices || palette;
    }
};

/// The same unit in other colours, cut into frames as the sprite is.
Result<SpritePtr> loadTwin(const Path& file, const Sprite& sprite);

/// One .tabard, Aseprite or animated GIF file, one sheet, or several pictures of one size that become frames.
Result<Imported> loadSprite(std::span<const Path> files, const ReadOptions& options);

} // namespace tabard
