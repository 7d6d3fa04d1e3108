#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace tabard {

enum class PictureType : std::uint8_t {
    Png,
    Bmp,
    Tga,
    Pcx,
    Dds,
    Raw,
    // The rest hold frames, or are made for one library, and only an export writes them.
    Gif,
    Apng,
    Aseprite,
    Adafruit,
    TftEspi,
    Lvgl,
    LvglSource,
    Gba,
};

/// In the enum's order.
inline constexpr std::array<std::string_view, 14> pictureExtensions{
    ".png",  ".bmp",      ".tga", ".pcx", ".dds", ".raw", ".gif",
    ".apng", ".aseprite", ".h",   ".h",   ".bin", ".c",   ".h"};

constexpr bool isStill(PictureType type)
{
    return type <= PictureType::Raw;
}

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

/// Whether the game settles the file type and the pixel format.
constexpr bool hasFixedFormat(ExportKind kind)
{
    return kind > ExportKind::Clan;
}

/// Whether its frames may lie in an atlas.
constexpr bool fitsAtlas(ExportKind kind)
{
    return kind <= ExportKind::Ramp || kind == ExportKind::Mask;
}

/// Whether the file tells its frames apart, so that there is no sheet to lay out.
constexpr bool holdsFrames(PictureType type)
{
    return !isStill(type) && type != PictureType::Lvgl && type != PictureType::LvglSource;
}

/// Whether the file type settles the pixel format.
constexpr bool settlesFormat(PictureType type)
{
    return type == PictureType::Gif || type == PictureType::Aseprite || type == PictureType::Gba;
}

/// Whether the artist may choose the palette and its team entries.
constexpr bool takesPalette(ExportKind kind)
{
    return kind == ExportKind::Ramp || kind == ExportKind::OpenRa || kind == ExportKind::Stratagus;
}

enum class AtlasFlavour : std::uint8_t { Hash, Array, Phaser, Pixi, Godot };
inline constexpr std::array<std::string_view, 5> atlasFlavourNames{"hash", "array", "phaser", "pixi",
                                                                   "godot"};

struct AtlasSettings {
    static constexpr int widestGap = 64;

    AtlasFlavour flavour = AtlasFlavour::Hash;
    bool trims = true;
    bool mergesDuplicates = true;
    bool dropsEmpty = false;
    bool powerOfTwo = false;
    /// Between frames.
    int padding = 1;
    /// How far each frame's edge is repeated outwards.
    int extrusion = 0;
    /// What does not fit goes on further pages.
    int pageSide = 4096;
};

/// An export can be made once for each tag or layer, with its name added to the files'.
enum class Split : std::uint8_t { None, Tags, Layers };
inline constexpr std::array<std::string_view, 3> splitNames{"none", "tags", "layers"};

} // namespace tabard
