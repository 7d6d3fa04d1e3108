#pragma once

#include "tests/bench/peers.h"

namespace tabard::bench {

inline constexpr Size screenSize{1920, 1080};
inline constexpr RowLayout screenRows{.alignment = 4, .padding = 64};

/// 256 different colours.
Palette variedPalette();
/// An indexed one has that palette.
Surface noise(Size size, const PixelFormat& format, RowLayout rows, std::uint32_t seed);
/// Squares of that side, wholly on the screen, which together hold about a million pixels.
std::vector<Placement> scatter(int side, int sprites);

/// A screen, and what it should hold after a job.
struct Screen {
    explicit Screen(const PixelFormat& format);

    bool check(const std::function<void()>& run, bool exact);

    Surface pixels;
    Surface start;
    Surface wanted;
    /// The share of a peer's channels that may be far off.
    double leeway = 0.001;
};

Contest contestOn(const std::shared_ptr<Screen>& screen, int repeats, std::function<void()> ours,
                  std::vector<Entrant> peers);

/// As in "keyed 32x32, 16-bit"; a depth's less usual formats go by their names.
std::string caseName(const std::string& job, const PixelFormat& format);

} // namespace tabard::bench
