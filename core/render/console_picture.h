#pragma once

#include "core/surface/surface.h"

#include <string>
#include <vector>

namespace tabard {

/// What the console shows.
struct ConsolePicture {
    /// Oldest first, in UTF-8.
    std::vector<std::string> lines;
    /// What has been typed before the cursor, and after it.
    std::string before;
    std::string after;
    /// How far it has slid down, from 0 to 1.
    double openness = 0;
};

/// Over the top of the screen, in the built-in font. An indexed screen has a palette.
void drawConsole(const MutableView& screen, const ConsolePicture& console);

} // namespace tabard
