// The ways to carry out a ChannelPlan on 32-bit lanes.
#if defined(TABARD_KERNELS_CHANNELS_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef TABARD_KERNELS_CHANNELS_INL_H
#undef TABARD_KERNELS_CHANNELS_INL_H
#else
#define TABARD_KERNELS_CHANNELS_INL_H
#endif

#include "core/surface/kernels/channel_plan.h"
#include "core/surface/kernels/pixels-inl.h"

HWY_BEFORE_NAMESPACE();
namespace tabard::kernels::HWY_NAMESPACE {

/// A shift count known at run time, given to all lanes at once.
template <class D>
class UniformShift {
public:
    HWY_INLINE explicit UniformShift(int bits) : bits_(bits) {}
    HWY_INLINE hn::Vec<D> left(hn::Vec<D> v) const { return hn::ShiftLeftSame(v, bits_); }
    HWY_INLINE hn::Vec<D> right(hn::Vec<D> v) const { return hn::ShiftRightSame(v, bits_); }

private:
    int bits_;
};

/// The same, as a vector of counts.
template <class D>
class LaneShift {
public:
    HWY_INLINE explicit LaneShift(int bits) : bits_(broadcast(D(), bits)) {}
    HWY_INLINE hn::Vec<D> left(hn::Vec<D> v) const { return hn::Shl(v, bits_); }
    HWY_INLINE hn::Vec<D> right(hn::Vec<D> v) const { return hn::Shr(v, bits_); }

private:
    hn::Vec<D> bits_;
};

/// A vector of counts is faster from AVX2 on. SSE4 has to emulate it, and Highway 1.0 gets it wrong
/// for a single lane.
template <class D>
using Shift = std::conditional_t<HWY_TARGET == HWY_SSE4 || lanesOf<D> == 1, UniformShift<D>, LaneShift<D>>;

template <class D>
class NarrowChannel {
public:
    HWY_INLINE explicit NarrowChannel(ChannelPlan::Move move)
        : down_(move.from.shift + move.from.bits - move.to.bits), up_(move.to.shift),
          mask_(broadcast(D(), ((1U << move.to.bits) - 1) << move.to.shift))
    {
    }
    HWY_INLINE hn::Vec<D> addTo(hn::Vec<D> result, hn::Vec<D> pixels) const
    {
        return hn::OrAnd(result, up_.left(down_.right(pixels)), mask_);
    }

private:
    Shift<D> down_;
    Shift<D> up_;
    hn::Vec<D> mask_;
};

template <class D>
class RescaledChannel {
public:
    HWY_INLINE explicit RescaledChannel(ChannelPlan::Move move)
        : down_(move.from.shift), excess_(Rescale::between(move.from.bits, move.to.bits).shift),
          up_(move.to.shift), mask_(broadcast(D(), (1U << move.from.bits) - 1)),
          factor_(broadcast(D(), Rescale::between(move.from.bits, move.to.bits).factor))
    {
    }
    HWY_INLINE hn::Vec<D> addTo(hn::Vec<D> result, hn::Vec<D> pixels) const
    {
        const auto field = hn::And(down_.right(pixels), mask_);
        return hn::Or(result, up_.left(excess_.right(hn::Mul(field, factor_))));
    }

private:
    Shift<D> down_;
    Shift<D> excess_;
    Shift<D> up_;
    hn::Vec<D> mask_;
    hn::Vec<D> factor_;
};

template <class D, class OneChannel>
class ByChannel {
public:
    HWY_INLINE explicit ByChannel(const ChannelPlan& plan)
        : red_(plan.moves[0]), green_(plan.moves[1]), blue_(plan.moves[2]), alpha_(plan.moves[3]),
          constant_(broadcast(D(), plan.constant)), movesAlpha_(plan.moves[3].to.bits != 0)
    {
    }
    HWY_INLINE hn::Vec<D> operator()(hn::Vec<D> pixels) const
    {
        const auto colour = blue_.addTo(green_.addTo(red_.addTo(constant_, pixels), pixels), pixels);
        return HWY_UNLIKELY(movesAlpha_) ? alpha_.addTo(colour, pixels) : colour;
    }

private:
    OneChannel red_;
    OneChannel green_;
    OneChannel blue_;
    OneChannel alpha_;
    hn::Vec<D> constant_;
    bool movesAlpha_;
};

template <class D>
using Narrower = ByChannel<D, NarrowChannel<D>>;
template <class D>
using Rescaler = ByChannel<D, RescaledChannel<D>>;

template <class D>
class ByteShuffler {
public:
    HWY_INLINE explicit ByteShuffler(const ChannelPlan& plan)
        : indices_(hn::LoadDup128(Bytes(), plan.shuffle.data())), constant_(broadcast(D(), plan.constant))
    {
    }
    HWY_INLINE hn::Vec<D> operator()(hn::Vec<D> pixels) const
    {
        const auto moved = hn::TableLookupBytesOr0(hn::BitCast(Bytes(), pixels), indices_);
        return hn::Or(hn::BitCast(D(), moved), constant_);
    }

private:
    using Bytes = hn::Repartition<std::uint8_t, D>;
    hn::Vec<Bytes> indices_;
    hn::Vec<D> constant_;
};

template <class D>
using Shuffler = std::conditional_t<lanesOf<D> == 1, Narrower<D>, ByteShuffler<D>>;

} // namespace tabard::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
