// Kernels that change the format of pixels.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/surface/kernels/convert.cpp"
#include <hwy/foreach_target.h>

#include "core/surface/kernels/channels-inl.h"
#include "core/surface/kernels/planes-inl.h"

HWY_BEFORE_NAMESPACE();
namespace tabard::kernels::HWY_NAMESPACE {
namespace {

template <int SourceBytes, template <class> class Mapper>
struct Converting {
    template <class C>
    struct Kernel {
        Mapper<typename C::D> map;

        HWY_INLINE explicit Kernel(const ChannelPlan& plan) : map(plan) {}
        HWY_INLINE auto operator()(const C& at) const { return map(at.template source<SourceBytes>()); }
    };
};

// With sixteen pairs of depths, two vector widths keep the code small.
template <int From, int To, template <class> class Mapper>
void convertWith(const Job& job, const ChannelPlan& plan)
{
    using Wide = hn::ScalableTag<Pixel>;
    if (job.size.width >= lanesOf<Wide>)
        runRows<Converting<From, Mapper>::template Kernel, Cursor<Wide, To, false>>(job, plan);
    else
        runRows<Converting<From, Rescaler>::template Kernel, Cursor<hn::CappedTag<Pixel, 1>, To, false>>(
            job, plan);
}

template <int From, int To>
void convertDepths(const Job& job, const ChannelPlan& plan)
{
    if constexpr (From >= 3 && To >= 3) {
        if (plan.method == ChannelPlan::Method::Shuffle)
            return convertWith<From, To, Shuffler>(job, plan);
    } else if constexpr (From >= To) {
        if (plan.method != ChannelPlan::Method::Rescale)
            return convertWith<From, To, Narrower>(job, plan);
    }
    convertWith<From, To, Rescaler>(job, plan);
}

template <int From>
void convertFrom(const Job& job, const ChannelPlan& plan)
{
    constexpr std::array byTarget{convertDepths<From, 1>, convertDepths<From, 2>, convertDepths<From, 3>,
                                  convertDepths<From, 4>};
    byTarget[job.targetBytes - 1](job, plan);
}

struct HighColours {
    HighColour from;
    HighColour to;
};

/// One side or both have two bytes.
template <int SourceBytes>
struct ThroughPlanes {
    template <class C>
    struct Kernel {
        using D = typename C::D;
        Fields<D> from;
        Fields<D> to;

        HWY_INLINE explicit Kernel(const HighColours& sides) : from(sides.from), to(sides.to) {}
        HWY_INLINE auto operator()(const C& at) const
        {
            if constexpr (SourceBytes > 2)
                return to.write(planesOf(at.template sourceHalves<SourceBytes>()));
            else if constexpr (C::targetBytes > 2)
                return halvesOf(from.read(at.template source<2>()));
            else
                return to.write(from.read(at.template source<2>()));
        }
    };
};

template <int From, int To>
void convertPlanes(const Job& job, const HighColours& sides)
{
    runFitted<ThroughPlanes<From>::template Kernel, To, false, hn::ScalableTag<std::uint16_t>>(job, sides);
}

/// False if the formats are not of that kind.
bool convertHighColour(const Job& job, const Conversion& formats)
{
    const auto& [from, to] = formats;
    const PixelFormat& bytes = from.bytesPerPixel() > 2 ? from
                               : to.bytesPerPixel() > 2 ? to
                                                        : formats::rgb888;
    const auto read = highColourOf(from, bytes);
    const auto written = highColourOf(to, bytes);
    if (read && written)
        convertPlanes<2, 2>(job, {*read, *written});
    else if (read && &bytes == &to)
        (job.targetBytes == 3 ? convertPlanes<2, 3> : convertPlanes<2, 4>)(job, {*read, *read});
    else if (written && &bytes == &from)
        (from.bytesPerPixel() == 3 ? convertPlanes<3, 2> : convertPlanes<4, 2>)(job, {*written, *written});
    else
        return false;
    return true;
}

void runConvert(const Job& job, const Conversion& formats)
{
    if (convertHighColour(job, formats))
        return;
    constexpr std::array bySource{convertFrom<1>, convertFrom<2>, convertFrom<3>, convertFrom<4>};
    bySource[formats.from.bytesPerPixel() - 1](job, ChannelPlan(formats.from, formats.to));
}

} // namespace
} // namespace tabard::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace tabard::kernels {

void convert(const Job& job, const Conversion& formats)
{
    TABARD_DISPATCH(runConvert, job, formats);
}

} // namespace tabard::kernels
#endif
