#pragma once

#include "core/model/draft.h"
#include "core/model/result.h"

// A layer is given by its number from the bottom. A group takes its members wherever it goes.

namespace tabard {

/// A block of the timeline.
struct CelRange {
    FrameRange layers;
    FrameRange frames;

    static CelRange between(CelPlace a, CelPlace b)
    {
        return {FrameRange::between(a.layer, b.layer), FrameRange::between(a.frame, b.frame)};
    }
    static CelRange all(const Sprite& sprite)
    {
        return {{0, sprite.layerCount() - 1}, sprite.timeline->allFrames()};
    }
    bool contains(CelPlace place) const
    {
        return layers.contains(place.layer) && frames.contains(place.frame);
    }
    friend bool operator==(CelRange, CelRange) = default;
};

/// The cels of the block and of its groups that may be changed: not blank, not locked, and one of each linked
/// set.
std::vector<CelPlace> editableCels(const Sprite& sprite, CelRange range);

/// Fails, saying why, if the layer is a group, locked or hidden.
Result<> checkPaintable(const Sprite& sprite, int layer);

/// Adds a layer just above this one, and returns its number. A group takes this one in. Nothing comes between
/// a layer and its imported grey mask, and the two are copied together.
Result<int> addLayer(Draft& draft, int layer, const std::string& name, LayerKind kind);
Result<int> duplicateLayer(Draft& draft, int layer);
Result<> removeLayer(Draft& draft, int layer);

/// Moves a layer one place up or down the timeline, which may be into or out of a group. Returns its new
/// number.
int moveLayer(Draft& draft, int layer, bool up);
/// Moves it step by step until it has that number, or as near as it can.
Result<> moveLayerTo(Draft& draft, int layer, int to);

/// The layer keeps its depth, and a group stays one.
void setLayerStyle(Draft& draft, int layer, LayerStyle style);

/// Merges a group into one layer, or a layer into the one below.
Result<> mergeLayer(Draft& draft, int layer);

/// The number of the frame's link, which is made if it has none.
int linkOf(Layer& layer, int frame);
/// In each layer, gives every frame of the block the first cel that is not blank.
void linkCels(Draft& draft, CelRange range);
void unlinkCels(Draft& draft, CelRange range);
void clearCels(Draft& draft, CelRange range);

/// Moves or copies the block by so many layers and frames, replacing what is there.
Result<> moveCels(Draft& draft, CelRange range, CelPlace by, bool copy);

} // namespace tabard
