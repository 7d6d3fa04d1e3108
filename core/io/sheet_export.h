#pragma once

#include "core/io/picture.h"
#include "core/render/recolouring.h"

namespace tabard {

enum class ExportKind : std::uint8_t {
    Strip, ///< One picture, as drawn or for one team.
    Teams, ///< One picture for each team, named NAME_team.
    Clan,  ///< The art, and a grey mask named NAME_mask.
};

/// As the command line spells them, in the enum's order.
inline constexpr std::array<std::string_view, 3> exportKindNames{"strip", "teams", "clan"};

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
    /// Frames in a row; 0 for all.
    int columns = 0;
    int scale = 1;
    /// The art is laid over this, and then has no clear pixels.
    std::optional<Rgba> background;

    bool recolours() const { return kind == ExportKind::Teams || (kind == ExportKind::Strip && team); }
};

struct Sheet {
    /// Goes before the extension of the file's name.
    std::string suffix;
    Surface pixels;
    /// The pixel that stands for clear, in a file that has no alpha.
    std::optional<Pixel> key;
};

struct Export {
    std::vector<Sheet> sheets;
    /// What the files lose, and what a game needs to know.
    Notes notes;
};

Result<Export> buildExport(const SpritePtr& sprite, const ExportSettings& settings);

inline constexpr std::string_view maskSuffix = "_mask";

/// `base` with the suffix before its extension.
Path sheetPath(const Path& base, std::string_view suffix);

/// The files of an export, ready for writeFiles().
std::vector<OutputFile> encodeExport(const Export& built, const Path& base, PictureType type);

} // namespace tabard
