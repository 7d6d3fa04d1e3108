#pragma once

#include "core/io/conventions.h"
#include "core/io/picture.h"
#include "core/render/dither.h"
#include "core/render/recolouring.h"

namespace tabard {

enum class ExportKind : std::uint8_t {
    Strip, ///< One picture, as drawn or for one team.
    Teams, ///< One picture for each team, named NAME_team.
    // The rest are conventions.
    Clan,
    Ramp,
    Wesnoth,
    Widelands,
    OpenRa,
    OpenTtd,
    OpenTtd32,
    Stratagus,
    Mask,
};

/// As the command line spells them, in the enum's order.
inline constexpr std::array<std::string_view, 11> exportKindNames{
    "strip",  "teams",   "clan",      "ramp",      "wesnoth", "widelands",
    "openra", "openttd", "openttd32", "stratagus", "mask"};

/// What reads the files back.
Convention conventionOf(ExportKind kind);

/// Whether the game settles the file type and the pixel format.
constexpr bool hasFixedFormat(ExportKind kind)
{
    return kind > ExportKind::Clan;
}

/// Whether the artist may choose the palette and its team entries.
constexpr bool takesPalette(ExportKind kind)
{
    return kind == ExportKind::Ramp || kind == ExportKind::OpenRa || kind == ExportKind::Stratagus;
}

struct ExportSettings {
    ExportKind kind = ExportKind::Strip;
    PictureType type = PictureType::Png;
    /// Without one: argb8888, but index8 for a PNG of an indexed sprite where that loses nothing.
    std::optional<PixelFormat> format;
    /// For raw files.
    RowLayout rows;
    /// For a single strip.
    TeamChoice team;
    /// Without one, every frame.
    std::optional<FrameRange> frames;
    /// Frames in a row. 0 is all, or for a game as many as its sheet came with.
    int columns = 0;
    int scale = 1;
    /// The art is laid over this, and then has no clear pixels.
    std::optional<Rgba> background;
    Dithering dithering = Dithering::None;
    /// Without them: the sprite's own if it has any, or else the game's usual ones.
    std::optional<Palette> palette;
    std::optional<TeamIndices> teamIndices;
    std::optional<int> clearIndex;

    bool recolours() const { return kind == ExportKind::Teams || (kind == ExportKind::Strip && team); }
};

struct Sheet {
    /// Goes before the extension of the file's name.
    std::string suffix;
    Surface pixels;
    /// The pixel that stands for clear, in a file that has no alpha.
    std::optional<Pixel> key;
    PictureTexts texts;
};

struct TextFile {
    /// In place of the pictures' own.
    std::string extension;
    std::string text;
};

struct Export {
    std::vector<Sheet> sheets;
    std::vector<TextFile> textFiles;
    /// What the files lose, and what a game needs to know.
    Notes notes;
};

Result<Export> buildExport(const SpritePtr& sprite, const ExportSettings& settings);

/// The sheets imported again, as the game would load them. The kind is a convention.
/// Of Wesnoth's files, that is the first frame's.
Result<SpritePtr> readBack(const Export& built, const Sprite& sprite, const ExportSettings& settings);

/// Tells of files beside the export's that it does not write, but that a game would take for part of it.
void noteStaleFiles(Notes& notes, std::span<const OutputFile> files, const Path& base, ExportKind kind);

/// The files of an export, ready for writeFiles().
std::vector<OutputFile> encodeExport(const Export& built, const Path& base, PictureType type);

} // namespace tabard
