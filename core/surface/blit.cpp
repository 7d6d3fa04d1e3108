#include "core/surface/blit.h"

#include "core/surface/convert.h"
#include "core/surface/kernels/kernels.h"

namespace tabard {

void fill(const MutableView& target, Pixel value)
{
    if (!target.size.empty())
        kernels::fill({{target.pixels, target.pitch}, {}, {}, target.size, target.format.bytesPerPixel()},
                      value);
}

void blit(const MutableView& target, const SurfaceView& source, Point at, Flip flip)
{
    const auto job = kernels::clip(target, source, nullptr, at, flip);
    if (!job)
        return;
    const MutableView to{job->target.start, job->size, job->target.pitch, target.format, target.palette};
    const SurfaceView from{job->source.start, job->size, job->source.pitch, source.format, source.palette};
    if (!job->mirrored) {
        convert(to, from);
    } else if (source.format == target.format && source.palette == target.palette) {
        kernels::copy(*job);
    } else {
        Surface scratch(job->size, target.format);
        MutableView between = scratch.view();
        between.palette = target.palette;
        convert(between, from);
        blit(to, between, {}, Flip::Horizontal);
    }
}

void blitKeyed(const MutableView& target, const SurfaceView& source, Point at, Pixel key, Flip flip)
{
    kernels::require(source.format == target.format, "tabard::blitKeyed: the formats differ");
    if (const auto job = kernels::clip(target, source, nullptr, at, flip))
        kernels::keyed(*job, kernels::Key::of(source.format, key));
}

void blitAlpha(const MutableView& target, const SurfaceView& source, Point at, Flip flip)
{
    kernels::require(kernels::blends(source.format, target.format), "tabard::blitAlpha: unsuitable formats");
    if (const auto job = kernels::clip(target, source, nullptr, at, flip))
        kernels::alpha(*job, {source.format, target.format});
}

void zoom(const MutableView& target, const SurfaceView& source, int factor)
{
    kernels::require(source.format == target.format && factor >= 1 &&
                         target.size.width / factor >= source.size.width &&
                         target.size.height / factor >= source.size.height,
                     "tabard::zoom: unsuitable format, size or factor");
    if (const auto job = kernels::clip(target, source, nullptr, {}, Flip::None))
        kernels::zoom(*job, factor);
}

} // namespace tabard
