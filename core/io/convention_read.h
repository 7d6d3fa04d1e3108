#pragma once

#include "core/io/sheet_import.h"

// The steps of importSheet() that depend on the convention. Each works on the whole sheet.

namespace tabard {

/// A sheet on its way to becoming a sprite.
struct SheetArt {
    /// All but the cels.
    Sprite sprite;
    /// One for each of its layers.
    std::vector<TexelImage> layers;
    Notes notes;
};

/// An indexed picture's palette as the game would see it, with an alpha of 0 where it draws nothing.
Result<Palette> paletteInGame(const Picture& picture, const ImportSettings& settings);

/// Masks the art, and gives the sprite its rule and teams.
Result<> readConvention(SheetArt& sheet, const SheetFiles& files, const ImportSettings& settings);

} // namespace tabard
