#include "tests/bench/screen.h"
#include "core/surface/convert.h"
#include "tests/support/dice.h"

#include <fmt/core.h>
#include <numeric>

namespace tabard::bench {

Palette variedPalette()
{
    Palette palette;
    while (!palette.full())
        palette.append(Rgba::hex(palette.size() * 0x9E3779U));
    return palette;
}

Surface noise(Size size, const PixelFormat& format, RowLayout rows, std::uint32_t seed)
{
    test::Dice dice(seed);
    Surface surface(size, format, rows);
    forEachPoint(size, [&, view = surface.view(), used = format.usedBits(), filler = format.fillerBits()](
                           Point p, std::size_t) { view.set(p, (dice.bits() & used) | filler); });
    if (format.indexed())
        surface.setPalette(variedPalette());
    return surface;
}

std::vector<Placement> scatter(int side, int sprites)
{
    test::Dice dice(2);
    std::vector<Placement> placements(std::max(1'000'000 / (side * side), 32));
    for (Placement& placed : placements)
        placed = {dice.between(0, sprites - 1),
                  dice.pointIn({screenSize.width - side, screenSize.height - side})};
    return placements;
}

Screen::Screen(const PixelFormat& format)
    : pixels(noise(screenSize, format, screenRows, 1)), start(converted(pixels.view(), format)),
      wanted(converted(pixels.view(), format))
{
}

// Peers round in their own ways, and the differences add up where translucent sprites overlap.
bool Screen::check(const std::function<void()>& run, bool exact)
{
    convert(pixels.view(), start.view());
    run();
    Surface got({screenSize.width, 1}, formats::rgb888);
    Surface expected(got.size(), got.format());
    std::size_t farOff = 0;
    for (int y = 0; y < screenSize.height; ++y) {
        if (std::memcmp(pixels.view().row(y), wanted.view().row(y), wanted.pitch()) == 0)
            continue;
        if (exact)
            return false;
        const Rect row = Rect::at({0, y}, got.size());
        convert(got.view(), pixels.view().part(row));
        convert(expected.view(), wanted.view().part(row));
        farOff += std::inner_product(got.bytes().begin(), got.bytes().end(), expected.bytes().begin(),
                                     std::size_t{0}, std::plus(),
                                     [](int a, int b) { return std::abs(a - b) > 24 ? 1 : 0; });
    }
    return static_cast<double>(farOff) < leeway * 3 * static_cast<double>(screenSize.area());
}

Contest contestOn(const std::shared_ptr<Screen>& screen, int repeats, std::function<void()> ours,
                  std::vector<Entrant> peers)
{
    return {repeats, std::move(ours), std::move(peers),
            [screen](const auto& run, bool exact) { return screen->check(run, exact); }};
}

std::string caseName(const std::string& job, const PixelFormat& format)
{
    using namespace formats;
    return format == index8 || format == rgb565 || format == rgb888 || format == xrgb8888
               ? fmt::format("{}, {}-bit", job, format.bitsPerPixel())
               : fmt::format("{}, {}", job, nameOf(format));
}

} // namespace tabard::bench
