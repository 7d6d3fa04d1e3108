#pragma once

#include "core/io/sheet_export.h"

namespace tabard {

// Files for small screens. `name` is any text; an identifier is made of it.

/// Adafruit GFX or TFT_eSPI: a 565 array for each frame, with a table of them and of their times.
std::string arduinoHeader(const Sheet& sheet, PictureType library, std::string_view name);

/// LVGL 9, in the nearest of its formats to `format`, with rows as `rows` says.
Result<Bytes> lvglImage(const Sheet& sheet, PictureType type, const PixelFormat& format, RowLayout rows,
                        std::string_view name);

/// Tiles of 4 bits if 16 entries are enough, or else of 8, frame after frame, and their palette. The sheet is
/// indexed with 0 clear, and a frame is whole tiles. `more` goes at the end.
std::string gbaHeader(const Sheet& sheet, std::string_view name, std::string_view more = {});

} // namespace tabard
