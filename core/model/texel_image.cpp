#include "core/model/texel_image.h"

#include <algorithm>

namespace tabard {

void TexelImage::paste(const TexelImage& source, Rect area, Point to)
{
    const Rect landed = Rect::at(to, area.size()).intersected(bounds());
    const Point start = area.origin() + landed.origin() - to;
    for (int y = 0; y < landed.height; ++y) {
        const std::size_t from = source.offset({start.x, start.y + y});
        const std::size_t into = offset({landed.x, landed.y + y});
        std::copy_n(&source.values_[from], landed.width, &values_[into]);
        if (!source.marks_.empty())
            std::copy_n(&source.marks_[from], landed.width, &writableMarks()[into]);
        else if (!marks_.empty())
            std::fill_n(&marks_[into], landed.width, TeamMark{});
    }
}

bool TexelImage::blank() const
{
    return std::ranges::all_of(values_, [](Rgba value) { return value == Rgba{}; }) &&
           std::ranges::none_of(marks_, &TeamMark::masked);
}

void TexelImage::dropEmptyMarks()
{
    if (std::ranges::none_of(marks_, &TeamMark::masked))
        marks_ = std::vector<TeamMark>();
}

std::size_t TexelImage::bytes() const
{
    return sizeof(TexelImage) + values_.size() * sizeof(Rgba) + marks_.size() * sizeof(TeamMark);
}

bool operator==(const TexelImage& a, const TexelImage& b)
{
    if (a.size_ != b.size_ || a.values_ != b.values_)
        return false;
    if (a.marks_.size() == b.marks_.size())
        return a.marks_ == b.marks_;
    return std::ranges::none_of(a.marks_.empty() ? b.marks_ : a.marks_, &TeamMark::masked);
}

} // namespace tabard
