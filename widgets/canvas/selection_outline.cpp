#include "widgets/canvas/selection_outline.h"

#include <QPainter>
#include <algorithm>
#include <climits>
#include <cstring>

namespace tabard {
namespace {

/// A line's first pixel lies wherever a row or a column goes into the selection or out of it.
class Tracer {
public:
    Tracer(QRect area, int width)
        : area_(area), width_(width), picture_(area.size(), QImage::Format_ARGB32_Premultiplied),
          above_(area.width()), inside_(area.width())
    {
        picture_.fill(0);
    }

    /// Rectangles come row by row. Those with one top are one row, also where the zoom merges several.
    void add(QRect run)
    {
        if (run.top() != top_) {
            endRow(run.top());
            top_ = run.top();
        }
        end_ = std::max(run.bottom() + 1, end_);
        const int left = std::clamp(run.left() - area_.left(), 0, area_.width());
        const int right = std::clamp(run.right() + 1 - area_.left(), left, area_.width());
        std::fill(inside_.begin() + left, inside_.begin() + right, 1);
    }

    const QImage& finish()
    {
        endRow(area_.bottom() + 1);
        return picture_;
    }

private:
    void endRow(int nextTop)
    {
        if (top_ == none)
            return;
        markChanges(top_);
        for (int x = 1; x < area_.width(); ++x)
            if (inside_[x] != inside_[x - 1])
                mark(x, top_, width_, std::min(end_, nextTop) - top_);
        above_.swap(inside_);
        std::ranges::fill(inside_, 0);
        if (end_ < nextTop) {
            markChanges(end_);
            std::ranges::fill(above_, 0);
        }
    }

    void markChanges(int y)
    {
        for (int x = 0; x < area_.width() && std::memcmp(&inside_[x], &above_[x], area_.width() - x) != 0;) {
            for (; inside_[x] == above_[x]; ++x) {
            }
            const int first = x;
            for (; x < area_.width() && inside_[x] != above_[x]; ++x) {
            }
            mark(first, y, x - first, width_);
        }
    }

    /// `left` counts from the area's edge.
    void mark(int left, int top, int across, int down)
    {
        for (int y = std::max(top, area_.top()); y < std::min(top + down, area_.bottom() + 1); ++y) {
            auto* row = reinterpret_cast<QRgb*>(bits_ + (y - area_.top()) * picture_.bytesPerLine());
            for (int x = left; x < std::min(left + across, area_.width()); ++x)
                row[x] = ((x + area_.left() + y) & 4) == 0 ? 0xFF000000 : 0xFFFFFFFF;
        }
    }

    static constexpr int none = INT_MIN;

    QRect area_;
    int width_;
    QImage picture_;
    uchar* bits_ = picture_.bits();
    std::vector<std::uint8_t> above_;
    std::vector<std::uint8_t> inside_;
    int top_ = none;
    int end_ = none;
};

} // namespace

void paintSelectionOutline(QPainter& painter, QRect dirty, const PixelSet& selected, const Viewport& viewport,
                           Point origin, int width)
{
    // With a margin that is traced and not shown, since a line may start just outside what is dirty.
    const int margin = width + 1;
    const QRect around = viewport.rectOf(selected.bounds().translated(origin)).adjusted(-1, -1, width, width);
    const QRect area = dirty.adjusted(-margin, -margin, 0, 0) & around;
    if (!area.intersects(dirty))
        return;
    const int firstRow = viewport.pixelAt(area.topLeft()).y - origin.y - 1;
    const int lastRow = viewport.pixelAt(area.bottomLeft() + QPoint(0, 1)).y - origin.y + 1;
    const Spans& spans = selected.spans();
    Tracer tracer(area, width);
    for (auto span = std::ranges::lower_bound(spans, firstRow, {}, &Span::y);
         span != spans.end() && span->y <= lastRow; ++span)
        tracer.add(viewport.rectOf(span->area().translated(origin)));
    painter.drawImage((area & dirty).topLeft(), tracer.finish(), (area & dirty).translated(-area.topLeft()));
}

} // namespace tabard
