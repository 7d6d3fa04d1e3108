#include "core/surface/team_blit.h"

#include "core/surface/kernels/kernels.h"

namespace tabard {

void blitClan(const MutableView& target, const TeamArt& source, Point at, Pixel clan, Flip flip)
{
    const PixelFormat& format = target.format;
    kernels::require(!format.indexed() && source.art.format == format && source.mask.format == format &&
                         source.mask.size == source.art.size,
                     "tabard::blitClan: unsuitable format or mask");
    if (const auto job = kernels::clip(target, source.art, &source.mask, at, flip))
        kernels::clan(*job, {kernels::Key::of(format, source.key), format.colourBits(), clan});
}

ShadeTable::ShadeTable(std::span<const Pixel> pixels) : shades_(static_cast<int>(pixels.size()))
{
    kernels::require(pixels.size() <= maxShades, "tabard::ShadeTable: too many shades");
    std::ranges::copy(pixels, pixels_.begin());
    for (int shade = 1; shade <= shades_; ++shade)
        for (int byte = 0; byte < 2; ++byte)
            planes_[byte][shade] = static_cast<std::uint8_t>(pixels[shade - 1] >> 8 * byte);
}

void blitShades(const MutableView& target, const TeamArt& source, Point at, const ShadeTable& team, Flip flip)
{
    kernels::require(source.art.format == target.format && source.mask.format.bytesPerPixel() == 1 &&
                         source.mask.size == source.art.size,
                     "tabard::blitShades: unsuitable format or mask");
    if (const auto job = kernels::clip(target, source.art, &source.mask, at, flip))
        kernels::shades(*job, {kernels::Key::of(target.format, source.key), &team});
}

void blitRamp(const MutableView& target, const SurfaceView& source, Point at, std::optional<Pixel> key,
              RampShift shift, Flip flip)
{
    kernels::require(source.format.indexed() && target.format.indexed(), "tabard::blitRamp: not indexed");
    if (const auto job = kernels::clip(target, source, nullptr, at, flip))
        kernels::ramp(*job, {kernels::Key::of(target.format, key), shift});
}

} // namespace tabard
