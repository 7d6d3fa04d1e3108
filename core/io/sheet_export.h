#pragma once

#include "core/io/animation.h"
#include "core/io/conventions.h"
#include "core/io/picture.h"
#include "core/render/dither.h"
#include "core/render/recolouring.h"

namespace tabard {

/// What reads the files back.
Convention conventionOf(ExportKind kind);

struct NamedSprite {
    std::string name;
    SpritePtr sprite;
};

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
    /// Where that was read.
    std::optional<Path> paletteFile;
    std::optional<TeamIndices> teamIndices;
    std::optional<int> clearIndex;
    /// For raw files: each pixel's high byte first.
    bool bigEndian = false;
    std::optional<AtlasSettings> atlas;
    Split split = Split::None;
    /// The files' name, which some of them hold.
    std::string name = "sprite";
    std::string extension = ".png";
    /// For an atlas: what its frames are called, if not by `name`, and further sprites to go in it.
    std::string spriteName;
    std::vector<NamedSprite> others;

    void nameAfter(const Path& file)
    {
        name = pathText(file.stem());
        extension = pathText(file.extension());
    }
    bool recolours() const { return kind == ExportKind::Teams || (kind == ExportKind::Strip && team); }
};

struct Sheet {
    /// Goes before the extension of the file's name.
    std::string suffix;
    Surface pixels;
    /// The pixel that stands for clear, in a file that has no alpha.
    std::optional<Pixel> key;
    PictureTexts texts;
    /// For the types that hold frames.
    Animation animation;
};

struct TextFile {
    /// Its suffix and extension.
    std::string ending;
    std::string text;
};

struct Export {
    std::vector<Sheet> sheets;
    std::vector<TextFile> textFiles;
    /// What the files lose, and what a game needs to know.
    Notes notes;
    /// For an Aseprite file, which holds more than the sheet shows.
    SpritePtr layered;
};

Result<Export> buildExport(const SpritePtr& sprite, const ExportSettings& settings);

/// The sheets imported again, as the game would load them. The kind is a convention.
/// Of Wesnoth's files, that is the first frame's.
Result<SpritePtr> readBack(const Export& built, const Sprite& sprite, const ExportSettings& settings);

/// Tells of files beside the export's that it does not write, but that a game would take for part of it.
void noteStaleFiles(Notes& notes, std::span<const OutputFile> files, const Path& base, ExportKind kind);

/// The files of an export, ready for writeFiles().
Result<std::vector<OutputFile>> encodeExport(const Export& built, const Path& base,
                                             const ExportSettings& settings);

} // namespace tabard
