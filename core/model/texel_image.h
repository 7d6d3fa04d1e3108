#pragma once

#include "core/model/texel.h"
#include "core/surface/geometry.h"

#include <span>
#include <vector>

namespace tabard {

/// A rectangle of texels. Values and marks lie in separate planes, so that the values can be handed to
/// the surface core as they are, and unmasked art pays nothing for the mask.
class TexelImage {
public:
    TexelImage() = default;
    /// All blank.
    explicit TexelImage(Size size) : size_(size), values_(size.area()) {}

    Size size() const { return size_; }
    Rect bounds() const { return Rect::of(size_); }

    /// Texels are numbered row by row.
    std::size_t count() const { return values_.size(); }
    std::size_t offset(Point p) const { return static_cast<std::size_t>(p.y) * size_.width + p.x; }
    Texel operator[](std::size_t i) const { return {values_[i], marks_.empty() ? TeamMark{} : marks_[i]}; }
    Texel at(Point p) const { return (*this)[offset(p)]; }

    void set(std::size_t i, Texel texel)
    {
        values_[i] = texel.value;
        if (texel.mark.masked() || !marks_.empty())
            writableMarks()[i] = texel.mark.masked() ? texel.mark : TeamMark{};
    }
    void set(Point p, Texel texel) { set(offset(p), texel); }

    std::span<const Rgba> values() const { return values_; }
    std::span<Rgba> values() { return values_; }
    /// Empty when nothing is masked, but may also be all zero.
    std::span<const TeamMark> marks() const { return marks_; }

    /// Calls `visit(texel, first, length)` for each run of equal texels. Runs go on across rows.
    template <class Visit>
    void forEachRun(const Visit& visit) const
    {
        for (std::size_t first = 0, end = 0; first < count(); first = end) {
            const Texel texel = (*this)[first];
            for (++end; end < count() && (*this)[end] == texel;)
                ++end;
            visit(texel, first, end - first);
        }
    }

    /// Copies `area` of `source`, which must lie inside it, clipping to this image.
    void paste(const TexelImage& source, Rect area, Point to);

    bool blank() const;
    /// Frees the marks if nothing is masked.
    void dropEmptyMarks();
    std::size_t bytes() const;

    friend bool operator==(const TexelImage& a, const TexelImage& b);

private:
    std::span<TeamMark> writableMarks()
    {
        marks_.resize(values_.size());
        return marks_;
    }

    Size size_;
    std::vector<Rgba> values_;
    std::vector<TeamMark> marks_;
};

} // namespace tabard
