#pragma once

#include "core/surface/geometry.h"
#include "core/surface/palette.h"
#include "core/surface/pixel_format.h"

#include <cstdlib>
#include <cstring>
#include <memory>
#include <span>

namespace tabard {

/// Pixels in memory that somebody else owns. Nothing needs to be aligned.
template <class Byte>
struct BasicView {
    Byte* pixels = nullptr; ///< The top left pixel.
    Size size;
    std::ptrdiff_t pitch = 0; ///< Bytes from a row to the one below; negative for bottom-up memory.
    PixelFormat format;
    const Palette* palette = nullptr; ///< For indexed pixels; borrowed too.

    Byte* row(int y) const { return pixels + y * pitch; }
    Byte* address(Point p) const { return row(p.y) + std::ptrdiff_t{p.x} * format.bytesPerPixel(); }

    Pixel at(Point p) const
    {
        Pixel pixel = 0;
        copyPixel(&pixel, address(p));
        return pixel;
    }
    void set(Point p, Pixel pixel) const { copyPixel(address(p), &pixel); }
    Rgba colourAt(Point p) const { return format.indexed() ? (*palette)[*address(p)] : format.unpack(at(p)); }

    /// The part of `area` that lies inside. Drawing into it clips to that area.
    BasicView part(Rect area) const
    {
        area = area.intersected(Rect::of(size));
        return {address(area.origin()), area.size(), pitch, format, palette};
    }

    BasicView upsideDown() const
    {
        return {row(std::max(size.height - 1, 0)), size, -pitch, format, palette};
    }

    // NOLINTNEXTLINE(google-explicit-constructor): like T* to const T*
    operator BasicView<const Byte>() const
        requires(!std::is_const_v<Byte>)
    {
        return {pixels, size, pitch, format, palette};
    }

private:
    // Constant lengths compile to single moves; a variable one would be a call.
    void copyPixel(void* to, const void* from) const
    {
        switch (format.bytesPerPixel()) {
        case 1:
            std::memcpy(to, from, 1);
            break;
        case 2:
            std::memcpy(to, from, 2);
            break;
        case 3:
            std::memcpy(to, from, 3);
            break;
        default:
            std::memcpy(to, from, 4);
        }
    }
};

using SurfaceView = BasicView<const std::uint8_t>;
using MutableView = BasicView<std::uint8_t>;

/// Rows of colours with no padding, seen as a surface.
SurfaceView viewOf(std::span<const Rgba> colours, Size size);
MutableView mutableViewOf(std::span<Rgba> colours, Size size);

/// How much longer than its pixels a row is.
struct RowLayout {
    int alignment = 1; ///< A row is rounded up to a multiple of this many bytes: any number, 12 too.
    int padding = 0;   ///< Bytes added after rounding.

    constexpr std::ptrdiff_t pitch(int width, const PixelFormat& format) const
    {
        const auto bytes = std::ptrdiff_t{width} * format.bytesPerPixel();
        return (bytes + alignment - 1) / alignment * alignment + padding;
    }
    friend constexpr bool operator==(RowLayout, RowLayout) = default;
};

/// Pixels in memory of its own, top row first. Every byte starts as zero, and drawing leaves the
/// padding alone.
class Surface {
public:
    Surface() = default;
    /// Throws std::invalid_argument for a negative size or padding, or an alignment below 1.
    Surface(Size size, const PixelFormat& format, RowLayout layout = {});

    Size size() const { return view_.size; }
    const PixelFormat& format() const { return view_.format; }
    std::ptrdiff_t pitch() const { return view_.pitch; }
    std::span<const std::uint8_t> bytes() const;

    /// Becomes a new surface, unless it is of that size, format and pitch already.
    void reshape(Size size, const PixelFormat& format, RowLayout layout = {});

    /// Null until one is set.
    const Palette* palette() const { return palette_.get(); }
    void setPalette(const Palette& palette);

    /// Valid while this surface, or the one it is moved to, lives.
    MutableView view() { return view_; }
    SurfaceView view() const { return view_; }

private:
    struct Free {
        void operator()(std::uint8_t* memory) const { std::free(memory); }
    };
    std::unique_ptr<std::uint8_t, Free> memory_;
    std::unique_ptr<Palette> palette_;
    MutableView view_;
};

} // namespace tabard
