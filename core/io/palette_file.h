#pragma once

#include "core/io/file.h"
#include "core/surface/palette.h"

namespace tabard {

/// Known by its content: a GIMP, JASC, RIFF, raw VGA, Adobe or hex palette, an indexed picture, or a sprite.
Result<Palette> readPalette(const Path& path);

/// Whether it ends in .gpl, .pal, .act or .hex, in any case.
bool isPaletteName(const Path& path);

std::string gimpPaletteText(const Palette& palette);

/// In the format that the extension names, without alpha. A .pal file is JASC's.
Result<Bytes> encodePalette(const Path& path, const Palette& palette);
Result<> writePalette(const Path& path, const Palette& palette);

} // namespace tabard
