#include "core/surface/effects.h"

#include "core/surface/blit.h"
#include "core/surface/convert.h"

#include <cmath>
#include <random>
#include <vector>

namespace tabard {

void applyLens(const MutableView& target, Point centre, int radius, int strength)
{
    const Rect area = Rect::at(centre, {1, 1}).grown(radius).intersected(Rect::of(target.size));
    const MutableView part = target.part(area);
    const Surface before = converted(part, part.format);
    const double rim = 1.0 * radius * radius;
    centre = centre - area.origin();
    forEachPoint(area.size(), [&](Point p, std::size_t) {
        const Point offset = p - centre;
        const double left = rim - 1.0 * offset.x * offset.x - 1.0 * offset.y * offset.y;
        if (left <= 1.0 * strength * strength)
            return;
        const double m = strength / std::sqrt(left);
        const Point from{static_cast<int>(std::floor(m * offset.x + 0.5)),
                         static_cast<int>(std::floor(m * offset.y + 0.5))};
        if (Rect::of(area.size()).contains(centre + from))
            part.set(p, before.view().at(centre + from));
    });
}

void fade(const MutableView& target, Rgba colour)
{
    // One row stands for all of them.
    const std::vector<Rgba> row(std::max(target.size.width, 0), colour);
    blitAlpha(target, {reinterpret_cast<const std::uint8_t*>(row.data()), target.size, 0, formats::abgr8888},
              {});
}

Palette faded(const Palette& palette, Rgba colour)
{
    Palette result;
    for (const Rgba entry : palette.colours())
        result.append(mix(entry, colour, colour.a));
    return result;
}

void drawStars(const MutableView& target, const Starfield& stars, double x, double y)
{
    if (stars.period.empty())
        return;
    // NOLINTNEXTLINE(cert-msc51-cpp): the same stars every frame
    std::minstd_rand random(stars.seed);
    random.discard(2);
    for (int star = 0; star < stars.count; ++star) {
        const int group = star % 3;
        const auto along = [&](double scroll, int length) {
            return static_cast<int>(random() % length) +
                   static_cast<int>(std::fmod(std::floor(scroll * (group + 1)), length));
        };
        const Point place{along(x, stars.period.width), along(y, stars.period.height)};
        forEachRepeat(target.size, Rect::at(place, stars.period), {true, true}, [&](Point p) {
            if (Rect::of(target.size).contains(p))
                target.set(p, stars.colours[group]);
        });
    }
}

} // namespace tabard
