#include "core/edit/coverage.h"

#include <bit>
#include <cstdlib>

namespace tabard {
namespace {

/// One bit a pixel: whether the flood may still take it. A chunk's row is one word, and chunks are
/// examined only when the flood reaches them, so a small fill on a large canvas stays cheap.
class OpenPixels {
public:
    OpenPixels(const Sprite& sprite, CelPlace place, Point seed, FloodRule rule, const PixelSet* within)
        : sprite_(sprite), within_(within), grid_{sprite.size}, cel_(sprite.cel(place).get()),
          seed_(sprite.texelAt(place, seed)), rule_(rule),
          chunks_(grid_.indexAt({sprite.size.width - 1, sprite.size.height - 1}) + 1)
    {
    }

    /// The first open pixel in row `y` from `x` on, or `end` if there is none before that.
    int nextOpen(int x, int y, int end)
    {
        for (; x < end; x += side - x % side)
            if (const Word rest = word(x, y) >> x % side; rest != 0)
                return std::min(x + std::countr_zero(rest), end);
        return end;
    }

    /// Closes and returns the whole run around an open pixel.
    Span take(Point open)
    {
        Span run{open.y, open.x, open.x};
        for (bool more = true; more && run.right < grid_.canvas.width;) {
            Word& bits = word(run.right, run.y);
            const int bit = run.right % side;
            const int length = std::countr_one(bits >> bit);
            bits &= ~(ones(length) << bit);
            run.right += length;
            more = bit + length == side;
        }
        for (bool more = true; more && run.left > 0;) {
            Word& bits = word(run.left - 1, run.y);
            const int above = side - 1 - (run.left - 1) % side;
            const int length = std::countl_one(bits << above);
            bits &= ~(~ones(side - length) >> above);
            run.left -= length;
            more = above + length == side;
        }
        return run;
    }

private:
    using Word = std::uint64_t;
    static constexpr int side = ChunkGrid::side;
    static_assert(side == 64);

    static Word ones(int count) { return count == side ? ~Word{0} : (Word{1} << count) - 1; }

    bool matches(Texel texel) const
    {
        return alike(sprite_, texel, seed_, rule_.tolerance) &&
               (!rule_.stopsAtMask || texel.mark == seed_.mark);
    }

    Word& word(int x, int y)
    {
        const int index = grid_.indexAt({x, y});
        std::vector<Word>& rows = chunks_[index];
        if (rows.empty()) {
            const Size size = grid_.area(index).size();
            const TexelImage* chunk = cel_ ? cel_->chunks[index].get() : nullptr;
            rows.assign(size.height, !chunk && matches({}) ? ones(size.width) : 0);
            if (chunk)
                forEachPoint(size,
                             [&](Point p, std::size_t i) { rows[p.y] |= Word{matches((*chunk)[i])} << p.x; });
            if (within_)
                forEachPoint(size, [&](Point p, std::size_t) {
                    rows[p.y] &= ~(Word{!within_->contains(p + grid_.area(index).origin())} << p.x);
                });
        }
        return rows[y % side];
    }

    const Sprite& sprite_;
    const PixelSet* within_;
    ChunkGrid grid_;
    const Cel* cel_;
    Texel seed_;
    FloodRule rule_;
    std::vector<std::vector<Word>> chunks_;
};

} // namespace

bool alike(const Sprite& sprite, Texel a, Texel b, int tolerance)
{
    if (tolerance == 0 || sameArt(a, b))
        return sameArt(a, b);
    const Rgba x = a.clear() ? Rgba{} : sprite.colourOf(a);
    const Rgba y = b.clear() ? Rgba{} : sprite.colourOf(b);
    return std::max(channelGap(x, y), std::abs(x.a - y.a)) <= tolerance;
}

Spans floodSpans(const Sprite& sprite, CelPlace place, Point seed, FloodRule rule, const PixelSet* within)
{
    if (!sprite.bounds().contains(seed) || (within && !within->contains(seed)))
        return {};
    OpenPixels open(sprite, place, seed, rule, within);
    Spans spans;
    const auto takeRunsTouching = [&](Span row) {
        if (row.y < 0 || row.y >= sprite.size.height)
            return;
        for (int x = open.nextOpen(row.left, row.y, row.right); x < row.right;
             x = open.nextOpen(x, row.y, row.right)) {
            spans.push_back(open.take({x, row.y}));
            x = spans.back().right;
        }
    };

    if (!rule.contiguous) {
        for (int y = 0; y < sprite.size.height; ++y)
            takeRunsTouching({y, 0, sprite.size.width});
        return spans;
    }
    spans.push_back(open.take(seed));
    // NOLINTNEXTLINE(modernize-loop-convert): the list grows as it is walked
    for (std::size_t i = 0; i < spans.size(); ++i) {
        const Span span = spans[i];
        takeRunsTouching({span.y - 1, span.left, span.right});
        takeRunsTouching({span.y + 1, span.left, span.right});
    }
    return spans;
}

} // namespace tabard
