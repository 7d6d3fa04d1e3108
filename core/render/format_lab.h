#pragma once

#include "core/surface/surface.h"

#include <optional>
#include <vector>

// Ways to look at a back buffer's bytes, rightly and wrongly.

namespace tabard {

/// The usual mistakes of a program that reads a surface.
struct Misreading {
    /// Rows are taken to have no padding.
    bool ignoresPadding = false;
    /// Bytes added to the pitch after that.
    int pitchError = 0;
    /// 555 for 565, or the reverse.
    bool otherGreen = false;
    bool swapsRedAndBlue = false;
    /// Each pixel's bytes in the other order.
    bool swapsBytes = false;

    friend bool operator==(Misreading, Misreading) = default;
};

/// A surface as a program reads it. The surface must outlive this.
class Reading {
public:
    Reading(const Surface& surface, Misreading mistakes);

    const PixelFormat& format() const { return format_; }
    std::ptrdiff_t pitch() const { return pitch_; }
    /// How many pixels wide a row's padding is, rounded up.
    int paddingColumns() const;

    struct Probe {
        std::size_t offset = 0;
        /// In the order of memory; fewer than a pixel's where the surface ends.
        std::vector<std::uint8_t> bytes;
        Pixel value = 0;
        Rgba colour;
    };
    Probe probe(Point p) const;

    /// In abgr8888. Past the end of the memory it is clear.
    Surface picture() const;

private:
    std::size_t offsetOf(Point p) const;
    std::optional<Pixel> valueAt(std::size_t offset) const;
    Rgba colourOf(Pixel value) const;

    const Surface& surface_;
    bool swapsBytes_;
    bool swapsEntries_;
    PixelFormat format_;
    std::ptrdiff_t pitch_;
};

struct Difference {
    /// Each channel's error times `gain`, in abgr8888.
    Surface picture;
    int largest = 0;
    /// Over all colour channels.
    double mean = 0;

    static constexpr int gain = 16;
};

/// The two have one size. Alpha is left out.
Difference differenceOf(const SurfaceView& picture, const SurfaceView& exact);

} // namespace tabard
