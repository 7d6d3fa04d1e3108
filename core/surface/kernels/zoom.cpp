// The kernel that enlarges by a whole number.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/surface/kernels/zoom.cpp"
#include <hwy/foreach_target.h>

#include "core/surface/kernels/pixels-inl.h"

HWY_BEFORE_NAMESPACE();
namespace tabard::kernels::HWY_NAMESPACE {
namespace {

/// Each vector of the source becomes `factor` vectors, by as many fixed rearrangements of its lanes.
template <int Bytes, class D>
void zoomRows(D d, const Job job, int factor)
{
    constexpr int lanes = lanesOf<D>;
    std::vector<std::int32_t> sources(static_cast<std::size_t>(factor) * lanes);
    for (int lane = 0; lane < factor * lanes; ++lane)
        sources[lane] = lane / factor;

    const int lastX = job.size.width - lanes;
    const auto rowBytes = static_cast<std::size_t>(job.size.width) * factor * Bytes;
    for (std::ptrdiff_t y = 0; y < job.size.height; ++y) {
        std::uint8_t* row = job.target.start + y * factor * job.target.pitch;
        for (int next = 0; next < job.size.width; next += lanes) {
            const int x = std::min(next, lastX);
            const auto pixels = loadPixels<Bytes>(d, job.source.start + y * job.source.pitch, x);
            for (int part = 0; part < factor * lanes; part += lanes)
                storePixels<Bytes>(d, hn::TableLookupLanes(pixels, hn::SetTableIndices(d, &sources[part])),
                                   row, x * factor + part);
        }
        for (int copy = 1; copy < factor; ++copy)
            std::memcpy(row + copy * job.target.pitch, row, rowBytes);
    }
}

template <int Bytes>
void zoomAtDepth(const Job& job, int factor)
{
    using Wide = hn::ScalableTag<Pixel>;
    if (job.size.width >= lanesOf<Wide>)
        zoomRows<Bytes>(Wide(), job, factor);
    else
        zoomRows<Bytes>(hn::CappedTag<Pixel, 1>(), job, factor);
}

void runZoom(const Job& job, int factor)
{
    constexpr std::array byDepth{zoomAtDepth<1>, zoomAtDepth<2>, zoomAtDepth<3>, zoomAtDepth<4>};
    byDepth[job.targetBytes - 1](job, factor);
}

} // namespace
} // namespace tabard::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace tabard::kernels {

void zoom(const Job& job, int factor)
{
    TABARD_DISPATCH(runZoom, job, factor);
}

} // namespace tabard::kernels
#endif
