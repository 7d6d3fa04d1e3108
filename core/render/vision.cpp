#include "core/render/vision.h"

#include "core/model/texel_map.h"
#include "core/surface/oklab.h"

namespace tabard {

Rgba seenWith(Vision vision, Rgba colour)
{
    using Row = std::array<double, 3>;
    constexpr std::array<std::array<Row, 3>, 3> matrices{{
        {{{0.152286, 1.052583, -0.204868}, {0.114503, 0.786281, 0.099216}, {-0.003882, -0.048116, 1.051998}}},
        {{{0.367322, 0.860646, -0.227968}, {0.280085, 0.672501, 0.047413}, {-0.011820, 0.042940, 0.968881}}},
        {{{1.255528, -0.076749, -0.178779}, {-0.078411, 0.930809, 0.147602}, {0.004733, 0.691367, 0.303900}}},
    }};
    if (vision == Vision::Full)
        return colour;
    const auto& rows = matrices[static_cast<std::size_t>(vision) - 1];
    const auto channel = [&](const Row& row) {
        return fromLinear(row[0] * toLinear(colour.r) + row[1] * toLinear(colour.g) +
                          row[2] * toLinear(colour.b));
    };
    return {channel(rows[0]), channel(rows[1]), channel(rows[2]), colour.a};
}

void seeWith(Vision vision, std::span<Rgba> colours)
{
    TexelMap<Rgba> known;
    for (Rgba& colour : vision == Vision::Full ? std::span<Rgba>() : colours)
        colour = known.obtain({colour, {}}, [&] { return seenWith(vision, colour); });
}

double apparentDistance(Vision vision, Rgba x, Rgba y)
{
    return distance(toOklab(seenWith(vision, x)), toOklab(seenWith(vision, y)));
}

} // namespace tabard
