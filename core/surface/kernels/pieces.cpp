// The kernel that moves a prepared sprite's pieces between a row and their places.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/surface/kernels/pieces.cpp"
#include <hwy/foreach_target.h>

#include "core/surface/kernels/pixels-inl.h"

HWY_BEFORE_NAMESPACE();
namespace tabard::kernels::HWY_NAMESPACE {
namespace {

constexpr unsigned widest = lanesOf<hn::ScalableTag<std::uint8_t>>;

template <unsigned Count>
HWY_INLINE void copyBytes(std::uint8_t* to, const std::uint8_t* from)
{
    constexpr unsigned first = std::min(std::bit_floor(Count), widest);
    if constexpr (first <= 16) {
        std::memcpy(to, from, Count);
    } else {
        const hn::CappedTag<std::uint8_t, first> d;
        hn::StoreU(hn::LoadU(d, from), d, to);
        if constexpr (Count > first)
            copyBytes<Count - first>(to + first, from + first);
    }
}

/// A row that cannot be written is scattered; one that can is gathered.
template <int Bytes, bool Clipped, class Byte, int Power = Pieces::lengths - 1>
HWY_INLINE void movePieces(const PieceJob job, const Pieces& pieces, const Pieces::Place* place, Byte* row)
{
    constexpr int length = 1 << Power;
    constexpr bool scatters = std::is_const_v<Byte>;
    if constexpr (length * Bytes <= Pieces::mostBytes) {
        const Point origin = Clipped ? job.shown.origin() : Point{};
        const Pieces::Place* const end = place + pieces.counts[Power];
#pragma GCC unroll 2
        for (; place != end; ++place, row += length * Bytes) {
            const std::ptrdiff_t x = place->x - origin.x;
            const std::ptrdiff_t y = place->y - origin.y;
            if (Clipped && (y < 0 || y >= job.shown.height || x <= -length || x >= job.shown.width))
                continue;
            std::uint8_t* const line = job.target.start + y * job.target.pitch;
            if (Clipped && (x < 0 || x + length > job.shown.width)) {
                const std::ptrdiff_t left = std::max<std::ptrdiff_t>(x, 0);
                const std::size_t count =
                    (std::min<std::ptrdiff_t>(x + length, job.shown.width) - left) * Bytes;
                if constexpr (scatters)
                    std::memcpy(line + left * Bytes, row + (left - x) * Bytes, count);
                else
                    std::memcpy(row + (left - x) * Bytes, line + left * Bytes, count);
            } else if constexpr (scatters) {
                copyBytes<length * Bytes>(line + x * Bytes, row);
            } else {
                copyBytes<length * Bytes>(row, line + x * Bytes);
            }
        }
    }
    if constexpr (Power > 0)
        movePieces<Bytes, Clipped, Byte, Power - 1>(job, pieces, place, row);
}

template <int Bytes, class Byte>
void moveAtDepth(const PieceJob& job, const Pieces& pieces, Byte* row)
{
    if (job.clipped)
        movePieces<Bytes, true>(job, pieces, pieces.places.data(), row);
    else
        movePieces<Bytes, false>(job, pieces, pieces.places.data(), row);
}

void runScatter(const PieceJob& job, const Pieces& pieces, const std::uint8_t* row)
{
    using Byte = const std::uint8_t;
    static constexpr std::array byDepth{moveAtDepth<1, Byte>, moveAtDepth<2, Byte>, moveAtDepth<3, Byte>,
                                        moveAtDepth<4, Byte>};
    byDepth[job.targetBytes - 1](job, pieces, row);
}

/// Nothing is blended at 8 bits.
void runGather(const PieceJob& job, const Pieces& pieces, std::uint8_t* row)
{
    using Byte = std::uint8_t;
    static constexpr std::array byDepth{moveAtDepth<2, Byte>, moveAtDepth<3, Byte>, moveAtDepth<4, Byte>};
    byDepth[job.targetBytes - 2](job, pieces, row);
}

} // namespace
} // namespace tabard::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace tabard::kernels {

void scatter(const PieceJob& job, const Pieces& pieces, const std::uint8_t* row)
{
    TABARD_DISPATCH(runScatter, job, pieces, row);
}

void gather(const PieceJob& job, const Pieces& pieces, std::uint8_t* row)
{
    TABARD_DISPATCH(runGather, job, pieces, row);
}

} // namespace tabard::kernels
#endif
