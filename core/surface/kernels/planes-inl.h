// 16-bit pixels as a plane of 16-bit lanes for each channel: twice as many at once as with a ChannelPlan.
#if defined(TABARD_KERNELS_PLANES_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef TABARD_KERNELS_PLANES_INL_H
#undef TABARD_KERNELS_PLANES_INL_H
#else
#define TABARD_KERNELS_PLANES_INL_H
#endif

#include "core/surface/kernels/high_colour.h"
#include "core/surface/kernels/pixels-inl.h"

HWY_BEFORE_NAMESPACE();
namespace tabard::kernels::HWY_NAMESPACE {

/// Levels from 0 to 255, in the order of a HighColour.
template <class D>
struct Planes {
    hn::Vec<D> first;
    hn::Vec<D> second;
    hn::Vec<D> third;
};

template <class D>
HWY_INLINE Planes<D> planesOf(Halves<D> pixels)
{
    const auto byte = broadcast(D(), 0xFF);
    return {hn::And(pixels.low, byte), hn::ShiftRight<8>(pixels.low), hn::And(pixels.high, byte)};
}

/// The fourth byte is 255.
template <class D>
HWY_INLINE Halves<D> halvesOf(Planes<D> planes)
{
    return {hn::Or(planes.first, hn::ShiftLeft<8>(planes.second)),
            hn::Or(planes.third, broadcast(D(), 0xFF00))};
}

/// One channel of a 16-bit pixel, to a level and back.
template <class D>
class Field {
public:
    HWY_INLINE explicit Field(Channel channel)
        : toTop_(broadcast(D(), 1U << (16 - channel.shift - channel.bits))),
          top_(broadcast(D(), 0xFFFF0000U >> channel.bits)), repeat_(broadcast(D(), repeater(channel.bits))),
          place_(broadcast(D(), 1U << channel.shift)), narrow_(broadcast(D(), 1U << (8 + channel.bits)))
    {
    }

    /// One multiplication moves the channel to the top of its lane, and another repeats its bits.
    HWY_INLINE hn::Vec<D> read(hn::Vec<D> pixels) const
    {
        return hn::MulHigh(hn::And(hn::Mul(pixels, toTop_), top_), repeat_);
    }
    HWY_INLINE hn::Vec<D> write(hn::Vec<D> levels) const
    {
        return hn::Mul(hn::MulHigh(levels, narrow_), place_);
    }

private:
    static Pixel repeater(int bits)
    {
        Pixel factor = 0;
        for (int bit = 8; bit > 0; bit -= bits)
            factor |= 1U << bit;
        return factor;
    }

    hn::Vec<D> toTop_;
    hn::Vec<D> top_;
    hn::Vec<D> repeat_;
    hn::Vec<D> place_;
    hn::Vec<D> narrow_;
};

template <class D>
class Fields {
public:
    HWY_INLINE explicit Fields(const HighColour& channels)
        : first_(channels[0]), second_(channels[1]), third_(channels[2])
    {
    }

    HWY_INLINE Planes<D> read(hn::Vec<D> pixels) const
    {
        return {first_.read(pixels), second_.read(pixels), third_.read(pixels)};
    }
    HWY_INLINE hn::Vec<D> write(Planes<D> planes) const
    {
        return hn::Or3(first_.write(planes.first), second_.write(planes.second), third_.write(planes.third));
    }

private:
    Field<D> first_;
    Field<D> second_;
    Field<D> third_;
};

} // namespace tabard::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
