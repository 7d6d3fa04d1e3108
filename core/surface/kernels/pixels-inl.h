// Loading and storing vectors of pixels, and the loop over a rectangle that every kernel shares.
// Highway compiles this once for each instruction set, hence the toggling guard.
#if defined(TABARD_KERNELS_PIXELS_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef TABARD_KERNELS_PIXELS_INL_H
#undef TABARD_KERNELS_PIXELS_INL_H
#else
#define TABARD_KERNELS_PIXELS_INL_H
#endif

#include "core/surface/kernels/dispatch.h"
#include "core/surface/kernels/kernels.h"

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace tabard::kernels::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

/// The narrowest lane that holds a pixel.
template <int Bytes>
using LaneFor = hwy::UnsignedFromSize<Bytes == 3 ? 4 : Bytes>;

template <class D>
inline constexpr int lanesOf = static_cast<int>(hn::MaxLanes(D()));

template <class D>
HWY_INLINE hn::Vec<D> broadcast(D d, Pixel value)
{
    return hn::Set(d, static_cast<hn::TFromD<D>>(value));
}

/// Rearranges the bytes of each 16-byte block; an index of 0x80 gives zero.
template <class D>
HWY_INLINE hn::Vec<D> shuffleBytes(D d, hn::Vec<D> v, const std::uint8_t* indices)
{
    const hn::Repartition<std::uint8_t, D> bytes;
    return hn::BitCast(d, hn::TableLookupBytesOr0(hn::BitCast(bytes, v), hn::LoadDup128(bytes, indices)));
}

// Three-byte pixels fill three quarters of a vector, which are moved as a half and a quarter so that
// no byte past them is touched. Operations that the scalar target lacks are called unqualified.
template <class D>
HWY_INLINE hn::Vec<D> loadTriples(D d, const std::uint8_t* from)
{
    alignas(64) static constexpr std::int32_t blocks[16] = {0, 1, 2, 2, 3, 4,  5,  5,
                                                            6, 7, 8, 8, 9, 10, 11, 11};
    alignas(16) static constexpr std::uint8_t spread[16] = {0, 1, 2, 0x80, 3, 4,  5,  0x80,
                                                            6, 7, 8, 0x80, 9, 10, 11, 0x80};
    const hn::Half<D> half;
    const auto* words = reinterpret_cast<const std::uint32_t*>(from);
    if constexpr (lanesOf<D> == 8) {
        // Two halves that overlap need no move across blocks.
        alignas(32) static constexpr std::uint8_t spreadBoth[32] = {
            0, 1, 2, 0x80, 3, 4, 5, 0x80, 6,  7,  8,  0x80, 9,  10, 11, 0x80,
            4, 5, 6, 0x80, 7, 8, 9, 0x80, 10, 11, 12, 0x80, 13, 14, 15, 0x80};
        const hn::Repartition<std::uint8_t, D> bytes;
        const auto both = hn::BitCast(bytes, Combine(d, hn::LoadU(half, words + 2), hn::LoadU(half, words)));
        return hn::BitCast(d, hn::TableLookupBytesOr0(both, hn::Load(bytes, spreadBoth)));
    } else {
        const auto upper = ZeroExtendVector(half, hn::LoadU(hn::Half<hn::Half<D>>(), words + lanesOf<D> / 2));
        auto v = Combine(d, upper, hn::LoadU(half, words));
        if constexpr (lanesOf<D> > 4)
            v = hn::TableLookupLanes(v, hn::SetTableIndices(d, blocks));
        return shuffleBytes(d, v, spread);
    }
}

template <class D>
HWY_INLINE void storeTriples(D d, hn::Vec<D> v, std::uint8_t* to)
{
    alignas(64) static constexpr std::int32_t blocks[16] = {0, 1, 2, 4, 5, 6, 8, 9, 10, 12, 13, 14};
    alignas(32) static constexpr std::int32_t twoBlocks[8] = {0, 1, 2, 4, 5, 6};
    alignas(16) static constexpr std::uint8_t gather[16] = {0, 1, 2, 4, 5, 6, 8, 9, 10, 12, 13, 14};
    const hn::Half<D> half;
    const hn::Half<hn::Half<D>> quarter;
    v = shuffleBytes(d, v, gather);
    if constexpr (lanesOf<D> > 4)
        v = hn::TableLookupLanes(v, hn::SetTableIndices(d, lanesOf<D> == 8 ? twoBlocks : blocks));
    auto* words = reinterpret_cast<std::uint32_t*>(to);
    hn::StoreU(hn::LowerHalf(half, v), half, words);
    hn::StoreU(hn::LowerHalf(quarter, UpperHalf(half, v)), quarter, words + lanesOf<D> / 2);
}

/// One pixel a lane, zero-extended, starting at pixel `x` of the row.
template <int Bytes, class D>
HWY_INLINE hn::Vec<D> loadPixels(D d, const std::uint8_t* row, int x)
{
    const std::uint8_t* from = row + std::ptrdiff_t{x} * Bytes;
    if constexpr (lanesOf<D> == 1) {
        hn::TFromD<D> pixel = 0;
        std::memcpy(&pixel, from, Bytes);
        return hn::Set(d, pixel);
    } else if constexpr (Bytes == 3) {
        return loadTriples(d, from);
    } else {
        const auto v =
            hn::LoadU(hn::Rebind<LaneFor<Bytes>, D>(), reinterpret_cast<const LaneFor<Bytes>*>(from));
        if constexpr (Bytes == sizeof(hn::TFromD<D>))
            return v;
        else
            return hn::PromoteTo(d, v);
    }
}

template <int Bytes, class D>
HWY_INLINE void storePixels(D d, hn::Vec<D> v, std::uint8_t* row, int x)
{
    std::uint8_t* to = row + std::ptrdiff_t{x} * Bytes;
    if constexpr (lanesOf<D> == 1) {
        const auto pixel = hn::GetLane(v);
        std::memcpy(to, &pixel, Bytes);
    } else if constexpr (Bytes == 3) {
        storeTriples(d, v, to);
    } else if constexpr (Bytes == sizeof(hn::TFromD<D>)) {
        hn::StoreU(v, d, reinterpret_cast<LaneFor<Bytes>*>(to));
    } else {
        const hn::Rebind<LaneFor<Bytes>, D> narrow;
        hn::StoreU(hn::TruncateTo(narrow, v), narrow, reinterpret_cast<LaneFor<Bytes>*>(to));
    }
}

/// Pixels of three or four bytes in lanes of two, so that they line up with 16-bit pixels.
template <class D>
struct Halves {
    hn::Vec<D> low;
    hn::Vec<D> high;
};

template <int Bytes, class D>
HWY_INLINE Halves<D> loadHalves(D d, const std::uint8_t* row, int x)
{
    if constexpr (lanesOf<D> == 1) {
        const Pixel pixel = hn::GetLane(loadPixels<Bytes>(hn::CappedTag<Pixel, 1>(), row, x));
        return {broadcast(d, pixel), broadcast(d, pixel >> 16)};
    } else {
        alignas(16) static constexpr std::uint8_t lowsFirst[16] = {0, 1, 4, 5, 8,  9,  12, 13,
                                                                   2, 3, 6, 7, 10, 11, 14, 15};
        const hn::Repartition<Pixel, D> whole;
        const hn::Repartition<std::uint64_t, D> fours;
        const auto first =
            hn::BitCast(fours, shuffleBytes(whole, loadPixels<Bytes>(whole, row, x), lowsFirst));
        const auto second = hn::BitCast(
            fours, shuffleBytes(whole, loadPixels<Bytes>(whole, row, x + lanesOf<D> / 2), lowsFirst));
        return {hn::BitCast(d, ConcatEven(fours, second, first)),
                hn::BitCast(d, ConcatOdd(fours, second, first))};
    }
}

template <int Bytes, class D>
HWY_INLINE void storeHalves(D d, Halves<D> pixels, std::uint8_t* row, int x)
{
    if constexpr (lanesOf<D> == 1) {
        const hn::CappedTag<Pixel, 1> one;
        storePixels<Bytes>(one, hn::Set(one, hn::GetLane(pixels.low) | Pixel{hn::GetLane(pixels.high)} << 16),
                           row, x);
    } else if constexpr (Bytes == 4) {
        hn::StoreInterleaved2(pixels.low, pixels.high, d,
                              reinterpret_cast<std::uint16_t*>(row) + 2 * std::ptrdiff_t{x});
    } else {
        const hn::Repartition<Pixel, D> whole;
        HWY_ALIGN std::uint8_t joined[4 * lanesOf<D>];
        storeHalves<4>(d, pixels, joined, 0);
        storePixels<Bytes>(whole, loadPixels<4>(whole, joined, 0), row, x);
        storePixels<Bytes>(whole, loadPixels<4>(whole, joined, lanesOf<D> / 2), row, x + lanesOf<D> / 2);
    }
}

template <class D>
HWY_INLINE hn::Vec<D> reversed(D d, hn::Vec<D> v)
{
    alignas(16) static constexpr std::uint8_t backwards[2][16] = {
        {15, 14, 13, 12, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1, 0},
        {14, 15, 12, 13, 10, 11, 8, 9, 6, 7, 4, 5, 2, 3, 0, 1}};
    constexpr std::size_t laneBytes = sizeof(hn::TFromD<D>);
    if constexpr (lanesOf<D> == 1)
        return v;
    else if constexpr (laneBytes == 4)
        return hn::Reverse(d, v);
    else if constexpr (lanesOf<D> * laneBytes == 16)
        return shuffleBytes(d, v, backwards[laneBytes - 1]);
    else
        return ReverseBlocks(d, shuffleBytes(d, v, backwards[laneBytes - 1]));
}

/// Pixels to be stored in the lanes that `drawn` selects.
template <class D>
struct Selected {
    hn::Vec<D> pixels;
    hn::Mask<D> drawn;
};

/// A kernel's window on one vector's worth of a job.
template <class Tag, int Bytes, bool Mirrored>
struct Cursor {
    using D = Tag;
    static constexpr int targetBytes = Bytes;
    // Below AVX-512, a masked store of small lanes is a scalar loop.
    static constexpr bool storesMasked =
        HWY_ARCH_X86 && HWY_TARGET <= HWY_AVX3 && Bytes == sizeof(hn::TFromD<D>) && lanesOf<D> > 1;

    std::uint8_t* targetRow;
    const std::uint8_t* sourceRow;
    const std::uint8_t* maskRow;
    int lastX;
    int x;

    template <int PixelBytes>
    HWY_INLINE hn::Vec<D> read(const std::uint8_t* row) const
    {
        if constexpr (Mirrored)
            return reversed(D(), loadPixels<PixelBytes>(D(), row, lastX - x));
        else
            return loadPixels<PixelBytes>(D(), row, x);
    }
    template <int PixelBytes = Bytes>
    HWY_INLINE hn::Vec<D> source() const
    {
        return read<PixelBytes>(sourceRow);
    }
    template <int PixelBytes = Bytes>
    HWY_INLINE hn::Vec<D> mask() const
    {
        return read<PixelBytes>(maskRow);
    }
    template <int PixelBytes>
    HWY_INLINE Halves<D> sourceHalves() const
    {
        const Halves<D> read = loadHalves<PixelBytes>(D(), sourceRow, Mirrored ? lastX - x : x);
        if constexpr (Mirrored)
            return {reversed(D(), read.low), reversed(D(), read.high)};
        else
            return read;
    }
    HWY_INLINE hn::Vec<D> target() const { return loadPixels<Bytes>(D(), targetRow, x); }

    /// A kernel's result where some pixels are left out.
    HWY_INLINE auto unless(hn::Mask<D> skipped, hn::Vec<D> pixels) const
    {
        if constexpr (storesMasked)
            return Selected<D>{pixels, hn::Not(skipped)};
        else
            return hn::IfThenElse(skipped, target(), pixels);
    }

    HWY_INLINE void store(hn::Vec<D> pixels) const { storePixels<Bytes>(D(), pixels, targetRow, x); }
    HWY_INLINE void store(Halves<D> pixels) const { storeHalves<Bytes>(D(), pixels, targetRow, x); }
    HWY_INLINE void store(Selected<D> some) const
    {
        hn::BlendedStore(some.pixels, some.drawn, D(), reinterpret_cast<hn::TFromD<D>*>(targetRow) + x);
    }
};

/// Runs `Kernel<C>`, a function from a cursor to pixels, over rows at least one vector wide.
///
/// A row's last vector overlaps the one before it. It is worked out first and stored last, so that it
/// sees the target as it was, and no kernel needs code for a remainder. Each other vector is stored only once
/// the next has been read, since a load waits for an unaligned store beside it.
template <template <class> class Kernel, class C, class Settings>
HWY_INLINE void runRows(const Job& given, const Settings& settings)
{
    const Job job = given; // A copy that stores through byte pointers cannot alias.
    const Kernel<C> kernel(settings);
    constexpr int lanes = lanesOf<typename C::D>;
    const int lastX = job.size.width - lanes;
    C last{job.target.start, job.source.start, job.mask.start, lastX, lastX};
    for (int rowsLeft = job.size.height;;) {
        const auto ending = kernel(last);
        if (lastX > 0) {
            C behind = last;
            behind.x = 0;
            auto waiting = kernel(behind);
            for (C cursor = behind; (cursor.x += lanes) < lastX; behind.x = cursor.x) {
                const auto next = kernel(cursor);
                behind.store(waiting);
                waiting = next;
            }
            behind.store(waiting);
        }
        last.store(ending);
        if (--rowsLeft == 0)
            return;
        last.targetRow += job.target.pitch;
        last.sourceRow += job.source.pitch;
        last.maskRow += job.mask.pitch;
    }
}

/// Picks the widest vector that fits a row: whole, halved down to 16 bytes, or a single lane.
template <template <class> class Kernel, int Bytes, bool Mirrored, class D, class Settings>
HWY_INLINE void runFitted(const Job& job, const Settings& settings)
{
    using Lane = hn::TFromD<D>;
    if constexpr (lanesOf<D> > 1) {
        if (job.size.width < lanesOf<D>) {
            constexpr int fewer = lanesOf<D> * sizeof(Lane) > 16 ? lanesOf<D> / 2 : 1;
            runFitted<Kernel, Bytes, Mirrored, hn::CappedTag<Lane, fewer>>(job, settings);
            return;
        }
    }
    runRows<Kernel, Cursor<D, Bytes, Mirrored>>(job, settings);
}

template <template <class> class Kernel, int Bytes, class Lane = LaneFor<Bytes>, class Settings>
void runAtDepth(const Job& job, const Settings& settings)
{
    if (job.mirrored)
        runFitted<Kernel, Bytes, true, hn::ScalableTag<Lane>>(job, settings);
    else
        runFitted<Kernel, Bytes, false, hn::ScalableTag<Lane>>(job, settings);
}

/// For kernels whose lanes are as wide as the target's pixels.
template <template <class> class Kernel, class Settings>
HWY_INLINE void run(const Job& job, const Settings& settings)
{
    switch (job.targetBytes) {
    case 1:
        return runAtDepth<Kernel, 1>(job, settings);
    case 2:
        return runAtDepth<Kernel, 2>(job, settings);
    case 3:
        return runAtDepth<Kernel, 3>(job, settings);
    default:
        return runAtDepth<Kernel, 4>(job, settings);
    }
}

/// Tells the pixels that are the colour key.
template <class D>
class KeyTest {
public:
    HWY_INLINE explicit KeyTest(Key key) : bits_(broadcast(D(), key.bits)), value_(broadcast(D(), key.value))
    {
    }
    HWY_INLINE hn::Mask<D> operator()(hn::Vec<D> pixels) const
    {
        return hn::Eq(hn::And(pixels, bits_), value_);
    }

private:
    hn::Vec<D> bits_;
    hn::Vec<D> value_;
};

} // namespace tabard::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
