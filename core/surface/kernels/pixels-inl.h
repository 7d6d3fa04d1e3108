// Loading and storing vectors of pixels, and the loop over a rectangle that every kernel shares.
// Highway compiles this once for each instruction set, hence the toggling guard.
#if defined(TABARD_KERNELS_PIXELS_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef TABARD_KERNELS_PIXELS_INL_H
#undef TABARD_KERNELS_PIXELS_INL_H
#else
#define TABARD_KERNELS_PIXELS_INL_H
#endif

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
    const hn::Half<hn::Half<D>> quarter;
    const auto* words = reinterpret_cast<const std::uint32_t*>(from);
    const auto upper = ZeroExtendVector(half, hn::LoadU(quarter, words + lanesOf<D> / 2));
    auto v = Combine(d, upper, hn::LoadU(half, words));
    if constexpr (lanesOf<D> > 4)
        v = hn::TableLookupLanes(v, hn::SetTableIndices(d, blocks));
    return shuffleBytes(d, v, spread);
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

template <class D>
HWY_INLINE hn::Vec<D> reversed(D d, hn::Vec<D> v)
{
    if constexpr (lanesOf<D> == 1) {
        return v;
    } else if constexpr (sizeof(hn::TFromD<D>) == 1) {
        const hn::Repartition<std::uint16_t, D> pairs;
        const auto swapped = hn::Reverse(pairs, hn::BitCast(pairs, v));
        return hn::BitCast(d, hn::Or(hn::ShiftLeft<8>(swapped), hn::ShiftRight<8>(swapped)));
    } else {
        return hn::Reverse(d, v);
    }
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
    HWY_INLINE hn::Vec<D> target() const { return loadPixels<Bytes>(D(), targetRow, x); }

    /// A kernel's result where only some pixels are drawn.
    HWY_INLINE auto where(hn::Mask<D> drawn, hn::Vec<D> pixels) const
    {
        if constexpr (storesMasked)
            return Selected<D>{pixels, drawn};
        else
            return hn::IfThenElse(drawn, pixels, target());
    }

    HWY_INLINE void store(hn::Vec<D> pixels) const { storePixels<Bytes>(D(), pixels, targetRow, x); }
    HWY_INLINE void store(Selected<D> some) const
    {
        hn::BlendedStore(some.pixels, some.drawn, D(), reinterpret_cast<hn::TFromD<D>*>(targetRow) + x);
    }
};

/// Runs `Kernel<C>`, a function from a cursor to pixels, over rows at least one vector wide.
///
/// A row's last vector overlaps the one before it. It is worked out first and stored last, so that it
/// sees the target as it was, and no kernel needs code for a remainder.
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
        C cursor = last;
        for (cursor.x = 0; cursor.x < lastX; cursor.x += lanes)
            cursor.store(kernel(cursor));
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

/// Tells the pixels that are not the colour key.
template <class D>
class KeyTest {
public:
    HWY_INLINE explicit KeyTest(Key key) : bits_(broadcast(D(), key.bits)), value_(broadcast(D(), key.value))
    {
    }
    HWY_INLINE hn::Mask<D> drawn(hn::Vec<D> pixels) const { return hn::Ne(hn::And(pixels, bits_), value_); }

private:
    hn::Vec<D> bits_;
    hn::Vec<D> value_;
};

} // namespace tabard::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
