#pragma once

#include "core/io/byte_reader.h"
#include "core/model/timeline.h"
#include "core/surface/palette.h"

// The parts of an Aseprite file that need nothing else from it. The caller checks for an overrun.

namespace tabard::aseprite {

std::string readName(ByteReader& in);

/// Appends them. Their frames may lie past the last.
void readTags(ByteReader& in, std::vector<Tag>& tags);

/// A chunk changes only some entries. Those past 256 are left out.
void readPalette(ByteReader& in, Palette& palette);
void readOldPalette(ByteReader& in, Palette& palette, bool sixBit);

} // namespace tabard::aseprite
