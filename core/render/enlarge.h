#pragma once

#include "core/surface/blit.h"

namespace tabard {

/// The picture zoomed by a whole number and given this row layout; itself if that changes nothing.
inline Surface enlarged(Surface picture, int factor, RowLayout rows)
{
    const Size size{picture.size().width * factor, picture.size().height * factor};
    if (factor == 1 && picture.pitch() == rows.pitch(size.width, picture.format()))
        return picture;
    Surface result(size, picture.format(), rows);
    if (picture.palette())
        result.setPalette(*picture.palette());
    zoom(result.view(), picture.view(), factor);
    return result;
}

} // namespace tabard
