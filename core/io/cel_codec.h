#pragma once

#include "core/io/file.h"
#include "core/model/sprite.h"

namespace tabard {

/// A rectangle of a cel as a .tabard file holds it: base64 PNGs.
struct StoredCel {
    Rect area;
    std::string art;
    std::string mask; ///< Empty if nothing is masked.
};

StoredCel storeCel(const Cel& cel, Rect area);

/// `stored.area` lies inside the sprite's canvas.
Result<CelPtr> restoreCel(const StoredCel& stored, const Sprite& sprite);

/// What a cel with this area counts towards the limit on a file's contents: its chunks, mask included.
std::int64_t restoredBytes(Rect area, Size canvas);

} // namespace tabard
