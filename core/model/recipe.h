#pragma once

#include "core/model/convention.h"
#include "core/model/display_mode.h"
#include "core/model/export_kind.h"
#include "core/model/team.h"

#include <algorithm>
#include <filesystem>

namespace tabard {

using Path = std::filesystem::path;

/// How pixels lie in a file with no header.
struct RawLayout {
    /// A height of 0 is as many rows as there are.
    Size size{320, 0};
    PixelFormat format = formats::rgb565;
    /// 0 for rows with no padding.
    int pitch = 0;
    /// Bytes before the first pixel.
    int skip = 0;
    bool bigEndian = false;
};

/// How pictures become a sprite. A file that holds a sprite needs none of it.
struct ReadOptions {
    std::optional<int> frames;
    std::optional<Size> cell;
    std::optional<Point> offset;
    std::optional<Point> spacing;
    /// Takes the grid, the key and the convention, where they are not given, from the picture.
    bool guess = false;
    /// Looks for the sprites of an irregular sheet, in place of a grid.
    bool findSprites = false;
    /// The file is a dump of pixels of this size, laid out as `rawLayout` says.
    std::optional<Size> raw;
    RawLayout rawLayout;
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
               teamIndices || palette || findSprites || raw;
    }
};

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

/// The sprite that a verb works on.
struct Source {
    std::vector<Path> files;
    ReadOptions read;
    EditOptions edits;

    template <class Change>
    void changePaths(const Change& change)
    {
        std::ranges::transform(files, files.begin(), change);
        for (std::optional<Path>* path : {&read.mask, &read.palette, &edits.maskFrom})
            if (*path)
                *path = change(**path);
    }
};

/// Choices that a rendered picture and an exported sheet share.
struct DrawOptions {
    std::optional<std::string> team;
    std::optional<std::string> tag;
    std::optional<PixelFormat> format;
    RowLayout rows;
    std::optional<Rgba> background;
    int scale = 1;
    Dithering dithering = Dithering::None;
    /// Of a map.
    bool noObjects = false;
};

/// What --to names: a kind of export, a library's file type, or an atlas.
using Target = std::variant<ExportKind, PictureType, AtlasFlavour>;

/// How to make files from a sprite: what `tabard-cli convert` is told, and what a project lists.
struct Recipe {
    Source source;
    DrawOptions draw;
    Path output;
    Target to = ExportKind::Strip;
    std::optional<int> frame;
    int columns = 0;
    /// For the kinds that takesPalette().
    std::optional<Path> palette;
    std::optional<TeamIndices> teamIndices;
    std::optional<int> clearIndex;
    bool bigEndian = false;
    Split split = Split::None;
    /// What a .h file is for, beside another kind of export.
    std::optional<PictureType> header;
    /// An atlas beside another kind of export.
    std::optional<AtlasFlavour> atlas;
    AtlasSettings packing;

    /// Replaces each path with `change(path)`.
    template <class Change>
    void changePaths(const Change& change)
    {
        source.changePaths(change);
        output = change(output);
        palette = palette ? std::optional(change(*palette)) : palette;
    }
    ExportKind kind() const
    {
        return std::holds_alternative<ExportKind>(to) ? std::get<ExportKind>(to) : ExportKind::Strip;
    }
    std::optional<AtlasFlavour> flavour() const
    {
        return atlas || !std::holds_alternative<AtlasFlavour>(to) ? atlas : std::get<AtlasFlavour>(to);
    }
};

} // namespace tabard
