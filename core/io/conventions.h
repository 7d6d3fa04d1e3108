#pragma once

#include "core/io/picture.h"
#include "core/io/slicing.h"
#include "core/model/convention.h"

// How games store the team-coloured parts in files. docs/games.md describes each.

namespace tabard {

/// These go before the extension of the art's name.
inline constexpr std::string_view maskSuffix = "_mask";
inline constexpr std::string_view widelandsSuffix = "_pc";
inline constexpr std::string_view tableSuffix = "_teams";

/// `base` with the suffix before its extension.
Path sheetPath(const Path& base, std::string_view suffix);

/// Our own texts in a table of teams, which has a row for each team and a column for each shade.
inline constexpr std::string_view teamNamesKey = "Tabard teams";
inline constexpr std::string_view teamIndicesKey = "Tabard indices";
inline constexpr std::string_view multipliesKey = "Tabard multiplies";
/// In an engine's mask, blue is the region times this.
inline constexpr int regionStride = 64;

/// A picture, and the name that errors give it. The picture may be null.
struct NamedPicture {
    PicturePtr picture;
    std::string file;
};

/// A sheet and what goes with it.
struct SheetFiles {
    NamedPicture art;
    NamedPicture mask;
    NamedPicture table;
};

/// Where a mask or a table is looked for.
std::vector<Path> possibleCompanions(const Path& file);
/// Whether it is named as the mask or table of a picture beside it.
bool isCompanion(const Path& file);

/// Reads the mask and the table that the convention needs: `mask` if it is given, or else those beside
/// `file`.
Result<SheetFiles> withCompanions(const PicturePtr& art, const Path& file, Convention convention,
                                  const std::optional<Path>& mask);

/// The convention that the picture and the files beside it suggest.
Convention recogniseConvention(const Picture& picture, const Path& file);

/// Those that Tabard's own export left in its texts.
std::optional<TeamIndices> notedTeamIndices(const Picture& picture);
/// The entries that the convention's team has in these files, where the artist does not say.
TeamIndices usualTeamIndices(const SheetFiles& files, Convention convention);

Result<> checkInPalette(const TeamIndices& indices, const Palette& palette);
/// Fails if the game cannot have its team there.
Result<> checkRegions(const TeamIndices& indices, Convention convention);
/// OpenTTD's, for at most two regions.
TeamIndices companyTeamIndices(std::size_t regions);

/// The guess that suits the way in which that game's sheets are laid out.
Slicing guessSlicing(const SurfaceView& picture, std::optional<Rgba> key, Convention convention);

/// Whether OpenTTD's first company colour is in its place.
bool hasCompanyRamp(const Palette& palette);

/// The entries that the sprite's own ramps are made of; none unless it is indexed and they all are entries.
TeamIndices indicesOfRamps(const Sprite& sprite);

} // namespace tabard
