#pragma once

#include "core/io/byte_reader.h"
#include "core/model/timeline.h"
#include "core/surface/palette.h"

#include <map>

// The parts of an Aseprite file that need nothing else from it. The caller checks for an overrun.

namespace tabard::aseprite {

std::string readName(ByteReader& in);

/// Appends them. Their frames may lie past the last.
void readTags(ByteReader& in, std::vector<Tag>& tags);

struct Slice {
    struct Key {
        Rect area;
        std::optional<Point> pivot;
    };
    std::string name;
    /// By the frame from which each holds.
    std::map<std::uint32_t, Key> keys;
};
Slice readSlice(ByteReader& in);
/// A slice of one pixel is a point and a larger one a box. The first with a pivot gives the frame its own.
void addMarkers(Timeline& timeline, const Slice& slice);

/// The other way. A key with no area ends a slice.
std::vector<Slice> slicesOf(const std::vector<Frame>& frames);

/// A chunk changes only some entries. Those past 256 are left out.
void readPalette(ByteReader& in, Palette& palette);
void readOldPalette(ByteReader& in, Palette& palette, bool sixBit);

} // namespace tabard::aseprite
