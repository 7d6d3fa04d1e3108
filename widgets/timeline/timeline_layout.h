#pragma once

#include "core/model/sprite.h"

#include <QRect>

namespace tabard {

/// Where the timeline's parts lie in its view. Names stay at the left and tags and numbers at the top,
/// while the cels scroll under them. The top layer is the first row.
struct TimelineLayout {
    static constexpr int nameWidth = 132;
    static constexpr int eyeWidth = 30;
    static constexpr int tagHeight = 18;
    static constexpr int headerHeight = tagHeight + 17;
    static constexpr int cellSide = 53;

    int frames = 0;
    int layers = 0;
    QPoint scroll;

    QSize contentSize() const { return {nameWidth + frames * cellSide, headerHeight + layers * cellSide}; }

    int leftOf(int frame) const { return nameWidth + frame * cellSide - scroll.x(); }
    int topOf(int layer) const { return headerHeight + (layers - 1 - layer) * cellSide - scroll.y(); }

    QRect cel(CelPlace place) const { return {leftOf(place.frame), topOf(place.layer), cellSide, cellSide}; }
    QRect number(int frame) const { return {leftOf(frame), tagHeight, cellSide, headerHeight - tagHeight}; }
    QRect tag(FrameRange range) const
    {
        return {leftOf(range.first), 0, range.count() * cellSide, tagHeight};
    }
    QRect name(int layer) const { return {0, topOf(layer), nameWidth, cellSide}; }

    /// The nearest frame and layer.
    CelPlace placeAt(QPoint position) const
    {
        return {std::clamp(layers - 1 - (position.y() + scroll.y() - headerHeight) / cellSide, 0, layers - 1),
                std::clamp((position.x() + scroll.x() - nameWidth) / cellSide, 0, frames - 1)};
    }
};

} // namespace tabard
