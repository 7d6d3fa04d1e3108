#include "core/surface/surface.h"

#include <stdexcept>

namespace tabard {

SurfaceView viewOf(std::span<const Rgba> colours, Size size)
{
    return {reinterpret_cast<const std::uint8_t*>(colours.data()), size, std::ptrdiff_t{4} * size.width,
            formats::abgr8888};
}

MutableView mutableViewOf(std::span<Rgba> colours, Size size)
{
    return {reinterpret_cast<std::uint8_t*>(colours.data()), size, std::ptrdiff_t{4} * size.width,
            formats::abgr8888};
}

Surface::Surface(Size size, const PixelFormat& format, RowLayout layout)
{
    if (size.width < 0 || size.height < 0 || layout.alignment < 1 || layout.padding < 0)
        throw std::invalid_argument("tabard::Surface: bad size or row layout");
    const std::ptrdiff_t pitch = layout.pitch(size.width, format);

    // calloc leaves large blocks to the system to zero page by page, as they are first used.
    constexpr std::size_t cacheLine = 64;
    const auto length = static_cast<std::size_t>(pitch) * size.height;
    std::size_t space = length + cacheLine;
    memory_.reset(static_cast<std::uint8_t*>(std::calloc(space, 1)));
    if (!memory_)
        throw std::bad_alloc();
    void* start = memory_.get();
    view_ = {static_cast<std::uint8_t*>(std::align(cacheLine, length, start, space)), size, pitch, format};
}

void Surface::reshape(Size size, const PixelFormat& format, RowLayout layout)
{
    if (size != view_.size || format != view_.format || layout.alignment < 1 ||
        layout.pitch(size.width, format) != view_.pitch)
        *this = Surface(size, format, layout);
}

std::span<const std::uint8_t> Surface::bytes() const
{
    return {view_.pixels, static_cast<std::size_t>(view_.pitch) * view_.size.height};
}

void Surface::setPalette(const Palette& palette)
{
    if (!palette_)
        palette_ = std::make_unique<Palette>();
    *palette_ = palette;
    view_.palette = palette_.get();
}

} // namespace tabard
