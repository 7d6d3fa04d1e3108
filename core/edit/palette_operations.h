#pragma once

#include "core/edit/ink.h"
#include "core/model/result.h"
#include "core/surface/pixel_format.h"

namespace tabard {

/// In an indexed sprite this changes every pixel that has the index.
void setPaletteColour(Draft& draft, std::uint8_t index, Rgba colour);

/// A full palette gives up an unused entry that repeats an earlier one, as the padding in many files does.
Result<> addPaletteColour(Draft& draft, Rgba colour);

/// These move entries, and the pixels and ramps of an indexed sprite follow, so that nothing looks different.
void moveEntries(Draft& draft, EntryRange entries, int to);
enum class PaletteOrder : std::uint8_t { Hue, Lightness, Reversed };
void sortEntries(Draft& draft, EntryRange entries, PaletteOrder order);

/// Pixels that used them take the nearest entry that is left.
Result<> removeEntries(Draft& draft, EntryRange entries);
/// Replaces the colours. An indexed sprite keeps its indices, and any entries past the new ones' end.
void loadPalette(Draft& draft, const Palette& palette);

/// Fills in the entries between the two ends.
void blendEntries(Draft& draft, EntryRange entries);
/// Makes each colour one that the format holds exactly.
void snapEntries(Draft& draft, EntryRange entries, const PixelFormat& format);

/// For an indexed sprite. Clear pixels stay clear, and those of this entry become so.
void setTransparentIndex(Draft& draft, std::uint8_t index);

/// Makes the entries cycle, in place of any cycle that they overlap; with no step, only stops those.
void setCycle(Draft& draft, EntryRange entries, std::optional<Milliseconds> step);

/// For each entry, whether some pixel has it.
std::vector<bool> usedEntries(const Sprite& sprite);

/// An empty sprite of one frame, with the starting palette. If it is indexed, entry 0 is transparent.
Result<Sprite> newSprite(Size size, ColourMode mode, std::string layerName);

} // namespace tabard
