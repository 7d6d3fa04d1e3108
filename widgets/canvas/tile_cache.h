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
    };

    void invalidate(const Sprite& sprite, const SpriteDiff& changes);
    /// Starts a repaint, and frees tiles that the last one did not need if there are many.
    void begin(Look look);
    /// If the budget has run out, it is what that chunk last showed.
    const Tile& tile(const Sprite& sprite, int frame, int chunk, Skin skin, PaintBudget& budget);

private:
    struct Kept {
        Tile tile;
        std::uint64_t repaint = 0;
    };

    Look look_;
    Size canvas_;
    std::uint64_t repaint_ = 0;
    std::map<std::tuple<int, int, Skin>, Kept> tiles_;
    std::map<int, Tile> lastShown_;
};

} // namespace tabard
