#pragma once

#include "core/model/map_diff.h"
#include "core/render/map_painter.h"
#include "widgets/workspace/paint_budget.h"

#include <QImage>

namespace tabard {

/// A map's picture in squares, which are drawn when they come into view and kept until they change.
class MapPictureCache {
public:
    static constexpr int side = 128;

    /// Returns what looks different.
    MapDiff setMap(const MapPtr& map);
    const MapPtr& map() const { return map_; }
    void setHighlight(std::optional<int> layer);

    /// Calls `visit(area, picture)` for the squares in `pixels`, each pixel of which stands for `step` of the
    /// map's. Returns when the first of them changes next.
    Milliseconds forEachSquare(Rect pixels, int step, Milliseconds time, PaintBudget& budget,
                               const std::function<void(Rect, const QImage&)>& visit);

private:
    struct Square {
        QImage picture;
        Milliseconds from{};
        Milliseconds until{};

        /// It shows until it has been drawn again.
        void spoil() { from = until = {}; }
    };

    Square draw(Point place, Milliseconds time);

    MapPtr map_;
    std::optional<int> highlight_;
    MapPainter painter_;
    std::map<std::pair<int, int>, Square> squares_;
};

} // namespace tabard
