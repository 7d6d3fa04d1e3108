#pragma once

#include "core/model/sprite.h"
#include "widgets/workspace/paint_budget.h"

#include <QImage>
#include <map>

namespace tabard {

/// Makes small pictures of cels, and keeps them. It keeps the last one's samples too, so during a stroke it
/// reads only the chunks that changed.
class Thumbnailer {
public:
    /// Small art is enlarged by a whole number. Large art is sampled at twice the size and smoothed down. If
    /// the budget has run out, it is the cel in an older palette or size, or null.
    QImage thumbnail(const Sprite& sprite, const CelPtr& cel, int side, PaintBudget& budget);

private:
    struct Kept {

        /// Null unless the sprite is indexed.
        std::shared_ptr<const Palette> palette;
        int side = 0;
        QImage picture;
    };

    QImage make(const Sprite& sprite, const Cel& cel, int side);

    std::map<std::weak_ptr<const Cel>, Kept, std::owner_less<>> kept_;
    Cel sampled_;
    int step_ = 0;
    std::vector<Texel> samples_;
};

} // namespace tabard
