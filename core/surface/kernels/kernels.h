#pragma once

#include "core/surface/kernels/dispatch.h"
#include "core/surface/prepared_sprite.h"
#include "core/surface/team_blit.h"
#include "core/surface/tile_blit.h"

#include <stdexcept>

// The vector kernels' entry points. Each picks the best instruction set at run time.

namespace tabard::kernels {

inline void require(bool condition, const char* otherwise)
{
    if (!condition) [[unlikely]]
        throw std::invalid_argument(otherwise);
}

template <class Byte>
struct Rows {
    Byte* start = nullptr;
    std::ptrdiff_t pitch = 0;
};

/// A clipped, non-empty rectangle of work. A vertical flip is a negative pitch.
struct Job {
    Rows<std::uint8_t> target;
    Rows<const std::uint8_t> source;
    Rows<const std::uint8_t> mask;
    Size size;
    int targetBytes = 0;
    bool mirrored = false;
};

/// Nothing if no part of the source lands on the target. `mask` may be null.
inline std::optional<Job> clip(const MutableView& target, const SurfaceView& source, const SurfaceView* mask,
                               Point at, Flip flip)
{
    const Rect area = Rect::at(at, source.size).intersected(Rect::of(target.size));
    if (area.empty())
        return std::nullopt;
    const bool mirrored = flip == Flip::Horizontal || flip == Flip::Both;
    const bool inverted = flip == Flip::Vertical || flip == Flip::Both;
    const Point skipped = area.origin() - at;
    const Point from{mirrored ? source.size.width - skipped.x - area.width : skipped.x,
                     inverted ? source.size.height - 1 - skipped.y : skipped.y};
    const auto rows = [&](const SurfaceView& view) {
        return Rows<const std::uint8_t>{view.address(from), inverted ? -view.pitch : view.pitch};
    };
    return Job{{target.address(area.origin()), target.pitch},
               rows(source),
               mask ? rows(*mask) : Rows<const std::uint8_t>{},
               area.size(),
               target.format.bytesPerPixel(),
               mirrored};
}

/// Asks the cache for pixels that will be wanted in no order that it could foresee. GCC would drop a call of
/// it, as having no effect.
[[gnu::always_inline]] inline void prefetch(const SurfaceView& view)
{
    constexpr std::ptrdiff_t line = 64;
    const std::ptrdiff_t last = std::ptrdiff_t{view.size.width} * view.format.bytesPerPixel() - 1;
    for (int y = 0; y < view.size.height; ++y) {
        for (std::ptrdiff_t x = 0; x < last; x += line)
            __builtin_prefetch(view.row(y) + x);
        __builtin_prefetch(view.row(y) + last);
    }
}

/// A pixel is left out when `pixel & bits` equals `value`.
struct Key {
    Pixel bits = 0;
    Pixel value = 1;

    static Key of(const PixelFormat& format, std::optional<Pixel> key)
    {
        return key ? Key{format.usedBits(), *key & format.usedBits()} : Key{};
    }
};

struct Clan {
    Key key;
    Pixel colourBits = 0;
    Pixel clanBits = 0;
};

struct Shades {
    Key key;
    const ShadeTable* table = nullptr;
};

struct Ramp {
    Key key;
    RampShift shift;
};

struct Conversion {
    PixelFormat from;
    PixelFormat to;
};

struct Tiles {
    MutableView target;
    const TileBank* bank = nullptr;
    TileLayers map;
    Point scroll;
    bool wraps = false;
};

/// Where a prepared sprite's pieces go.
struct PieceJob {
    /// The first pixel of `shown`.
    Rows<std::uint8_t> target;
    /// The part of the sprite that lands on the target.
    Rect shown;
    bool clipped = false;
    int targetBytes = 0;
};

inline bool blends(const PixelFormat& source, const PixelFormat& target)
{
    return (source == formats::argb8888 || source == formats::abgr8888) && target.bytesPerPixel() >= 2;
}

/// From a row that holds the pieces one after another, in the target's format; and back.
void scatter(const PieceJob& job, const Pieces& pieces, const std::uint8_t* row);
void gather(const PieceJob& job, const Pieces& pieces, std::uint8_t* row);
void tiles(const Tiles& tiles);
void fill(const Job& job, Pixel value);
void copy(const Job& job);
/// The job's size is the source's.
void zoom(const Job& job, int factor);
void keyed(const Job& job, Key key);
/// Compares unused bits too. The job is not mirrored.
void exactlyKeyed(const Job& job, Pixel key);
void clan(const Job& job, const Clan& clan);
void shades(const Job& job, const Shades& shades);
void ramp(const Job& job, const Ramp& ramp);
void alpha(const Job& job, const Conversion& formats);
/// Neither format is indexed, and the job is not mirrored.
void convert(const Job& job, const Conversion& formats);
/// Each source byte is replaced by its entry. The job is not mirrored.
void lookUp(const Job& job, const std::array<Pixel, 256>& table);

} // namespace tabard::kernels
