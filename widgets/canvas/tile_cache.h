#pragma once

#include "core/model/diff.h"
#include "core/render/mask_pictures.h"
#include "widgets/workspace/paint_budget.h"

#include <QImage>

#include <map>

namespace tabard {

/// The canvas's picture, a chunk at a time, made when first drawn and kept until it is edited.
class TileCache {
public:
    /// How the tiles are drawn. Changing any of it starts afresh.
    struct Look {
        MaskView view = MaskView::Art;
        /// Pixels of the sprite to one of the tile, when zoomed out.
        int reduction = 1;

        friend bool operator==(Look, Look) = default;
    };

    /// An onion skin is tinted by whether it comes before or after.
    enum class Skin : std::uint8_t { Itself, Before, After };

    struct Tile {
        /// Null if there is nothing in it.
        QImage picture;
        /// The runs of masked pixels, in the Both view.
        std::vector<Rect> masked;
        bool stale = true;
    };

    void invalidate(const Sprite& sprite, const SpriteDiff& changes);
    const Tile& tile(const Sprite& sprite, Look look, int frame, int chunk, Skin skin, PaintBudget& budget);

private:
    Look look_;
    std::map<std::tuple<int, int, Skin>, Tile> tiles_;
};

} // namespace tabard
