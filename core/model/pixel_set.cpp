#include "core/model/pixel_set.h"

namespace tabard {

PixelSet::PixelSet(Spans spans)
{
    std::ranges::sort(spans);
    for (const Span span : spans) {
        if (!spans_.empty() && spans_.back().y == span.y && spans_.back().right >= span.left)
            spans_.back().right = std::max(spans_.back().right, span.right);
        else if (span.left < span.right)
            spans_.push_back(span);
    }
}

PixelSet::PixelSet(Rect area)
{
    for (int y = area.y; y < area.bottom() && !area.empty(); ++y)
        spans_.push_back({y, area.x, area.right()});
}

Rect PixelSet::bounds() const
{
    Rect all;
    for (const Span span : spans_)
        all = all.united(span.area());
    return all;
}

std::span<const Span> PixelSet::row(int y) const
{
    const auto found = std::ranges::equal_range(spans_, y, {}, &Span::y);
    return {found.begin(), found.end()};
}

bool PixelSet::contains(Point p) const
{
    const std::span<const Span> spans = row(p.y);
    const auto span = std::ranges::upper_bound(spans, p.x, {}, &Span::right);
    return span != spans.end() && span->left <= p.x;
}

PixelSet PixelSet::united(const PixelSet& other) const
{
    Spans both = spans_;
    both.insert(both.end(), other.spans_.begin(), other.spans_.end());
    return PixelSet(std::move(both));
}

PixelSet PixelSet::subtracted(const PixelSet& other) const
{
    PixelSet result;
    for (Span span : spans_) {
        const std::span<const Span> holes = other.row(span.y);
        for (auto hole = std::ranges::upper_bound(holes, span.left, {}, &Span::right);
             hole != holes.end() && hole->left < span.right; ++hole) {
            if (hole->left > span.left)
                result.spans_.push_back({span.y, span.left, hole->left});
            span.left = hole->right;
        }
        if (span.left < span.right)
            result.spans_.push_back(span);
    }
    return result;
}

PixelSet PixelSet::intersected(const PixelSet& other) const
{
    return subtracted(subtracted(other));
}

} // namespace tabard
