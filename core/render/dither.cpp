#include "core/render/dither.h"

#include <algorithm>
#include <vector>

namespace tabard {
namespace {

using Levels = std::array<int, 3>;

Levels levelsOf(Rgba colour)
{
    return {colour.r, colour.g, colour.b};
}

Rgba clamped(Levels levels)
{
    const auto byte = [](int level) { return static_cast<std::uint8_t>(std::clamp(level, 0, 255)); };
    return {byte(levels[0]), byte(levels[1]), byte(levels[2]), 255};
}

/// Mixes the nearest colour with the nearest on the wanted one's other side.
Rgba ordered(const Ditherer& ditherer, Rgba colour, Point p)
{
    const Rgba first = ditherer.nearest(colour);
    const Levels wanted = levelsOf(colour);
    const Levels near = levelsOf(first);
    Rgba second = first;
    for (int reach = 1; second == first && first != colour && reach <= 16; reach *= 2)
        second = ditherer.nearest(
            clamped({wanted[0] + reach * (wanted[0] - near[0]), wanted[1] + reach * (wanted[1] - near[1]),
                     wanted[2] + reach * (wanted[2] - near[2])}));
    const Levels far = levelsOf(second);
    int along = 0;
    int length = 0;
    for (int c = 0; c < 3; ++c) {
        along += (wanted[c] - near[c]) * (far[c] - near[c]);
        length += (far[c] - near[c]) * (far[c] - near[c]);
    }
    return along > bayerThreshold(p) * length ? second : first;
}

Rgba diffused(const Ditherer& ditherer, Rgba colour, Levels* here, Levels* below)
{
    Levels wanted = levelsOf(colour);
    for (int c = 0; c < 3; ++c)
        wanted[c] = std::clamp(wanted[c] + (*here)[c] / 16, 0, 255);
    const Rgba result = ditherer.nearest(clamped(wanted));
    const Levels got = levelsOf(result);
    for (int c = 0; c < 3; ++c) {
        const int error = wanted[c] - got[c];
        here[1][c] += 7 * error;
        below[-1][c] += 3 * error;
        below[0][c] += 5 * error;
        below[1][c] += error;
    }
    return result;
}

} // namespace

void Ditherer::apply(std::span<Rgba> colours, Rect area) const
{
    // Sixteenths of error owed to this row and the next, with a spare pixel at each end.
    std::array<std::vector<Levels>, 2> owed;
    owed[1].resize(area.width + 2);
    forEachPoint(area.size(), [&](Point p, std::size_t i) {
        if (p.x == 0)
            owed = {std::move(owed[1]), std::vector<Levels>(area.width + 2)};
        if (colours[i].a == 0)
            return;
        const Rgba colour = colours[i].opaque();
        const std::optional<Rgba> given = settled ? settled(p + area.origin()) : std::nullopt;
        const Rgba result = given ? *given
                            : method == Dithering::Diffusion
                                ? diffused(*this, colour, &owed[0][p.x + 1], &owed[1][p.x + 1])
                            : method == Dithering::Ordered ? ordered(*this, colour, p + area.origin())
                                                           : nearest(colour);
        colours[i] = result.withAlpha(colours[i].a);
    });
}

} // namespace tabard
