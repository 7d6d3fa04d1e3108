#pragma once

#include "core/model/diff.h"
#include "core/render/mask_pictures.h"

#include <QImage>

#include <unordered_map>

namespace tabard {

/// The canvas's picture, a chunk at a time, made when first drawn and kept until it is edited.
class TileCache {
public:
    /// What the tiles are pictures of. Changing any of it starts afresh.
    struct Subject {
        int frame = 0;
        MaskView view = MaskView::Art;
        /// Pixels of the sprite to one of the tile, when zoomed out.
        int reduction = 1;

        friend bool operator==(Subject, Subject) = default;
    };

    struct Tile {
        /// Null if there is nothing in it.
        QImage picture;
        /// The runs of masked pixels, in the Both view.
        std::vector<Rect> masked;
    };

    void invalidate(const Sprite& sprite, const SpriteDiff& changes);
    const Tile& tile(const Sprite& sprite, Subject subject, int chunk);

private:
    Subject subject_;
    std::unordered_map<int, Tile> tiles_;
};

} // namespace tabard
