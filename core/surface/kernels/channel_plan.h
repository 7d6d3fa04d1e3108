#pragma once

#include "core/surface/pixel_format.h"

namespace tabard::kernels {

/// What it takes to turn a pixel of one direct-colour format into another.
struct ChannelPlan {
    /// The cheapest method that is enough.
    enum class Method : std::uint8_t {
        Shuffle, ///< Every channel is a whole byte on both sides.
        Narrow,  ///< No channel grows.
        Rescale,
    };

    struct Move {
        Channel from;
        Channel to;
    };

    ChannelPlan(const PixelFormat& from, const PixelFormat& to);

    Method method = Method::Shuffle;
    /// Red, green, blue and alpha; all zero for a channel that either side lacks.
    std::array<Move, 4> moves{};
    /// Bits set in every result: the filler, and alpha that the source lacks.
    Pixel constant = 0;
    /// For Shuffle: where each byte of four pixels comes from, or 0x80 for none.
    alignas(16) std::array<std::uint8_t, 16> shuffle{};
};

} // namespace tabard::kernels
