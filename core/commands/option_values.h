#pragma once

#include "core/io/sheet_import.h"

// The compound values of command-line options. Each parser gives nothing for text that is not one.

namespace tabard {

/// WxH, or one number for a square.
std::optional<Size> parseSize(std::string_view text);
/// X,Y, or one number for both.
std::optional<Point> parsePoint(std::string_view text);
/// OLD=NEW.
std::optional<std::pair<std::string, std::string>> parseRenaming(std::string_view text);
/// NAME=COLOUR.
std::optional<std::pair<std::string, Rgba>> parseTeamColour(std::string_view text);

} // namespace tabard
