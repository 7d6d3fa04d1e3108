#pragma once

#include "core/io/sheet_import.h"

// The steps of importSheet() that belong to one convention. Each works on the whole sheet.

namespace tabard {

/// The layer of masked greys that a clan mask stands for. Where the art is translucent, its alpha
/// moves to that layer.
Result<TexelImage> readClanMask(TexelImage& art, const NamedPicture& mask, std::optional<Rgba> key,
                                Notes& notes);

/// Masks the texels of an indexed sheet that are in the range, and gives the teams that the palette holds.
Result<TeamSetup> readPaletteRamps(TexelImage& art, const Sprite& sprite, IndexRange range,
                                   const Message::Translate& translate);

} // namespace tabard
