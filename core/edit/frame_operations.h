#pragma once

#include "core/model/draft.h"
#include "core/model/result.h"

// A frame takes its cels, links, duration and markers wherever it goes.

namespace tabard {

enum class NewFrame : std::uint8_t { Copy, Linked, Empty };

/// Adds as many frames after these, with their durations and in their tags.
Result<> insertFrames(Draft& draft, FrameRange frames, NewFrame content);

/// A tag goes with its last frame. One frame must be left.
Result<> removeFrames(Draft& draft, FrameRange frames);

/// Moves the frames so that the first becomes number `to`. A tag that holds them all and gets no others
/// moves with them; otherwise they leave their tags, and join those that they land inside.
void moveFrames(Draft& draft, FrameRange frames, int to);

/// Tags stay where they are.
void reverseFrames(Draft& draft, FrameRange frames);

Result<> setDuration(Draft& draft, FrameRange frames, Duration duration);

/// Gives each frame the nearest duration that is a whole number of these units.
void setDurationUnit(Draft& draft, FrameRange frames, int rate);

/// Replaces tag number `index`, or adds one.
Result<> setTag(Draft& draft, std::optional<int> index, const Tag& tag);
void removeTag(Draft& draft, int index);

/// Replaces the marker of the same kind and name in each frame, or adds it.
void setMarker(Draft& draft, FrameRange frames, const Marker& marker);
/// Removes the smallest marker that is at that pixel of the first frame, from all of them.
void removeMarkerAt(Draft& draft, FrameRange frames, Point at);

/// Renames the markers of that kind and name in every frame.
Result<> renameMarker(Draft& draft, const Marker& old, const std::string& name);

} // namespace tabard
