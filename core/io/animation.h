#pragma once

#include "core/io/file.h"
#include "core/model/timeline.h"
#include "core/surface/surface.h"

namespace tabard {

/// Frames of one size, one above another in a picture, and how they play.
struct Animation {
    struct Step {
        int frame = 0;
        Duration duration;
    };

    int frames = 1;
    std::vector<Step> steps;

    SurfaceView frameOf(const SurfaceView& column, int frame) const
    {
        const int height = column.size.height / frames;
        return column.part({0, frame * height, column.size.width, height});
    }
};

/// The picture is indexed. Each delay is a whole number of 10 ms, chosen so that the error does not add up; a
/// frame that would be under 20 ms, which browsers stretch, is left out.
Bytes encodeGif(const SurfaceView& column, std::optional<Pixel> clear, const Animation& animation);
/// How many steps that leaves out.
int stepsTooShortForGif(const Animation& animation);

Bytes encodeApng(const SurfaceView& column, const Animation& animation);

} // namespace tabard
