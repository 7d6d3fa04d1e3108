#include "core/surface/kernels/channel_plan.h"

#include <algorithm>

namespace tabard::kernels {

ChannelPlan::ChannelPlan(const PixelFormat& from, const PixelFormat& to)
    : constant(to.fillerBits() | (from.hasAlpha() ? 0 : to.masks()[PixelFormat::alphaChannel]))
{
    const auto wholeByte = [](Channel channel) { return channel.bits == 8 && channel.shift % 8 == 0; };
    shuffle.fill(0x80);
    for (int c = 0; c < 4; ++c) {
        const Move move{from.channel(c), to.channel(c)};
        if (move.from.bits == 0 || move.to.bits == 0)
            continue;
        moves[c] = move;
        if (!wholeByte(move.from) || !wholeByte(move.to)) {
            method = std::max(method, move.to.bits > move.from.bits ? Method::Rescale : Method::Narrow);
            continue;
        }
        for (int pixel = 0; pixel < 16; pixel += 4)
            shuffle[pixel + move.to.shift / 8] = static_cast<std::uint8_t>(pixel + move.from.shift / 8);
    }
}

} // namespace tabard::kernels
