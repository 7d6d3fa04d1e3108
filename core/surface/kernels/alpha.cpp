// Kernels that blend straight alpha. They work in the source's layout, with alpha in the top byte.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/surface/kernels/alpha.cpp"
#include <hwy/foreach_target.h>

#include "core/surface/kernels/channels-inl.h"
#include "core/surface/kernels/planes-inl.h"

HWY_BEFORE_NAMESPACE();
namespace tabard::kernels::HWY_NAMESPACE {
namespace {

/// mix() on 16-bit lanes. `rest` is 255 - `alpha`.
template <class D>
HWY_INLINE hn::Vec<D> mixLevels(D d, hn::Vec<D> below, hn::Vec<D> above, hn::Vec<D> alpha, hn::Vec<D> rest)
{
    const auto sum = hn::Add(hn::Mul(above, alpha), hn::Mul(below, rest));
    return hn::MulHigh(hn::Add(sum, broadcast(d, 128)), broadcast(d, 257));
}

struct OntoOpaque {
    /// The top byte of the result means nothing.
    template <class D>
    static HWY_INLINE hn::Vec<D> blend(D d, hn::Vec<D> below, hn::Vec<D> above)
    {
        if constexpr (lanesOf<D> == 1) {
            const Rgba top = Rgba::fromBits(hn::GetLane(above));
            return hn::Set(d, mix(Rgba::fromBits(hn::GetLane(below)), top, top.a).bits());
        } else {
            alignas(16) static constexpr std::uint8_t twice[16] = {3,  0x80, 3,  0x80, 7,  0x80, 7,  0x80,
                                                                   11, 0x80, 11, 0x80, 15, 0x80, 15, 0x80};
            const hn::Repartition<std::uint16_t, D> halves;
            const auto byte = broadcast(halves, 255);
            const auto under = hn::BitCast(halves, below);
            const auto over = hn::BitCast(halves, above);
            const auto alpha = shuffleBytes(halves, over, twice);
            const auto rest = hn::Xor(alpha, byte);
            const auto even = mixLevels(halves, hn::And(under, byte), hn::And(over, byte), alpha, rest);
            const auto odd =
                mixLevels(halves, hn::ShiftRight<8>(under), hn::ShiftRight<8>(over), alpha, rest);
            return hn::BitCast(d, hn::Or(even, hn::ShiftLeft<8>(odd)));
        }
    }
};

/// The weighted sums stay below 2^24, so floats hold them exactly and only the division rounds.
struct OntoTranslucent {
    template <int Byte, class D>
    static HWY_INLINE auto channel(D d, hn::Vec<D> pixels)
    {
        const auto field = hn::And(hn::ShiftRight<8 * Byte>(pixels), hn::Set(d, 255U));
        return hn::ConvertTo(hn::RebindToFloat<D>(), hn::BitCast(hn::RebindToSigned<D>(), field));
    }

    template <int Byte, class D, class Floats>
    static HWY_INLINE hn::Vec<D> average(D d, hn::Vec<D> below, hn::Vec<D> above, Floats belowWeight,
                                         Floats aboveWeight)
    {
        const auto sum =
            hn::MulAdd(channel<Byte>(d, above), aboveWeight, hn::Mul(channel<Byte>(d, below), belowWeight));
        const auto total = hn::Max(hn::Add(aboveWeight, belowWeight), hn::Set(hn::RebindToFloat<D>(), 1.0F));
        return hn::ShiftLeft<8 * Byte>(hn::BitCast(d, hn::NearestInt(hn::Div(sum, total))));
    }

    template <class D>
    static HWY_INLINE hn::Vec<D> blend(D d, hn::Vec<D> below, hn::Vec<D> above)
    {
        // Most of what is drawn lands on an opaque picture, or is itself opaque or clear.
        const auto opaque = hn::Set(d, 0xFF000000U);
        if (hn::AllTrue(d, hn::Eq(hn::And(below, opaque), opaque)))
            return hn::Or(OntoOpaque::blend(d, below, above), opaque);
        const auto untouched = hn::Eq(hn::And(above, opaque), hn::Zero(d));
        if (hn::AllTrue(d, hn::Or(untouched, hn::Eq(hn::And(above, opaque), opaque))))
            return hn::IfThenElse(untouched, below, above);
        const auto full = hn::Set(hn::RebindToFloat<D>(), 255.0F);
        const auto alpha = channel<3>(d, above);
        const auto aboveWeight = hn::Mul(alpha, full);
        const auto belowWeight = hn::Mul(channel<3>(d, below), hn::Sub(full, alpha));
        const auto total = hn::BitCast(d, hn::NearestInt(hn::Div(hn::Add(aboveWeight, belowWeight), full)));
        const auto colour = hn::Or3(average<0>(d, below, above, belowWeight, aboveWeight),
                                    average<1>(d, below, above, belowWeight, aboveWeight),
                                    average<2>(d, below, above, belowWeight, aboveWeight));
        return hn::IfThenElse(untouched, below, hn::Or(colour, hn::ShiftLeft<24>(total)));
    }
};

struct Plans {
    ChannelPlan in;
    ChannelPlan out;
};

template <class Onto, template <class> class In, template <class> class Out>
struct Blending {
    template <class C>
    struct Kernel {
        using D = typename C::D;
        In<D> widen;
        Out<D> narrow;

        HWY_INLINE explicit Kernel(const Plans& plans) : widen(plans.in), narrow(plans.out) {}
        HWY_INLINE auto operator()(const C& at) const
        {
            return narrow(Onto::blend(D(), widen(at.target()), at.template source<4>()));
        }
    };
};

/// For a target in the source's own layout, with X in place of alpha.
template <class C>
struct SameLayoutKernel {
    HWY_INLINE explicit SameLayoutKernel(std::nullptr_t) {}
    HWY_INLINE auto operator()(const C& at) const
    {
        const typename C::D d;
        return hn::Or(OntoOpaque::blend(d, at.target(), at.source()), hn::Set(d, 0xFF000000U));
    }
};

template <class C>
struct HighColourKernel {
    using D = typename C::D;
    Fields<D> fields;

    HWY_INLINE explicit HighColourKernel(const HighColour& channels) : fields(channels) {}
    HWY_INLINE auto operator()(const C& at) const
    {
        const Halves<D> source = at.template sourceHalves<4>();
        const Planes<D> above = planesOf(source);
        const Planes<D> below = fields.read(at.target());
        const auto alpha = hn::ShiftRight<8>(source.high);
        const auto rest = hn::Xor(alpha, broadcast(D(), 255));
        return fields.write({mixLevels(D(), below.first, above.first, alpha, rest),
                             mixLevels(D(), below.second, above.second, alpha, rest),
                             mixLevels(D(), below.third, above.third, alpha, rest)});
    }
};

template <class Method, int Bytes>
void blendWith(const Job& job, const Plans& plans)
{
    runAtDepth<Method::template Kernel, Bytes, Pixel>(job, plans);
}

template <class Onto>
void blendAnyFormat(const Job& job, const Plans& plans)
{
    using Method = Blending<Onto, Rescaler, Rescaler>;
    constexpr std::array byTarget{blendWith<Method, 2>, blendWith<Method, 3>, blendWith<Method, 4>};
    byTarget[job.targetBytes - 2](job, plans);
}

void runAlpha(const Job& job, const Conversion& formats)
{
    const auto& masks = formats.to.masks();
    if (job.targetBytes == 4 && !formats.to.hasAlpha() &&
        std::equal(masks.begin(), masks.end() - 1, formats.from.masks().begin())) {
        runAtDepth<SameLayoutKernel, 4>(job, nullptr);
        return;
    }
    if (const auto channels = highColourOf(formats.to, formats.from)) {
        runAtDepth<HighColourKernel, 2>(job, *channels);
        return;
    }
    const Plans plans{{formats.to, formats.from}, {formats.from, formats.to}};
    const bool shuffles = plans.out.method == ChannelPlan::Method::Shuffle;
    if (formats.to.hasAlpha() && shuffles && job.targetBytes == 4)
        blendWith<Blending<OntoTranslucent, Shuffler, Shuffler>, 4>(job, plans);
    else if (formats.to.hasAlpha())
        blendAnyFormat<OntoTranslucent>(job, plans);
    else if (shuffles && job.targetBytes == 4)
        blendWith<Blending<OntoOpaque, Shuffler, Shuffler>, 4>(job, plans);
    else if (shuffles && job.targetBytes == 3)
        blendWith<Blending<OntoOpaque, Shuffler, Shuffler>, 3>(job, plans);
    else
        blendAnyFormat<OntoOpaque>(job, plans);
}

} // namespace
} // namespace tabard::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace tabard::kernels {

void alpha(const Job& job, const Conversion& formats)
{
    TABARD_DISPATCH(runAlpha, job, formats);
}

} // namespace tabard::kernels
#endif
