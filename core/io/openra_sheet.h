#pragma once

#include "core/io/picture.h"
#include "core/io/slicing.h"

// The texts by which an OpenRA sheet describes its frames.

namespace tabard {

struct OpenRaSheet {
    /// The picture itself, or its irregular frames laid out in a column.
    PicturePtr picture;
    Slicing slicing;
    std::optional<int> frames;
    /// The pixel of a frame that the game puts at the actor's position, if it is not the middle one.
    std::optional<Point> pivot;
};

Result<OpenRaSheet> readOpenRaSheet(const PicturePtr& picture);

/// The pivot that the picture's offset stands for, in frames of this size.
std::optional<Point> openRaPivot(const Picture& picture, Size cell);

/// Whether the text would be wrong for the sprite once it is edited or laid out anew.
bool describesLayout(const PictureText& text);

PictureTexts openRaTexts(const Sprite& sprite, FrameRange frames, int scale);

} // namespace tabard
