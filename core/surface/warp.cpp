#include "core/surface/warp.h"

#include "core/surface/kernels/kernels.h"

#include <cmath>
#include <numbers>

namespace tabard {
namespace {

/// Positions in the source have this many bits of fraction.
constexpr int fraction = 24;

struct Fixed {
    std::int64_t u = 0;
    std::int64_t v = 0;
};

/// Exact for quarter turns.
std::pair<double, double> cosineAndSine(double degrees)
{
    const double angle = std::remainder(degrees, 360) * std::numbers::pi / 180;
    const auto snapped = [](double value) { return std::abs(value) < 1e-12 ? 0 : value; };
    return {snapped(std::cos(angle)), snapped(std::sin(angle))};
}

/// Narrows [first, end) to the steps at which `start + n * step` lies in the source's `length`.
void narrow(std::int64_t& first, std::int64_t& end, std::int64_t start, std::int64_t step, int length)
{
    const std::int64_t last = (std::int64_t{length} << fraction) - 1;
    if (step == 0) {
        end = start < 0 || start > last ? 0 : end;
        return;
    }
    start = step < 0 ? last - start : start;
    step = std::abs(step);
    first = std::max(first, start < 0 ? (step - 1 - start) / step : 0);
    end = std::min(end, start > last ? 0 : (last - start) / step + 1);
}

template <int Bytes>
void drawRun(std::uint8_t* to, const SurfaceView& source, Fixed at, Fixed step, std::int64_t count,
             kernels::Key key)
{
    const std::uint8_t* const pixels = source.pixels;
    const std::ptrdiff_t pitch = source.pitch;
    for (; count > 0; --count, to += Bytes, at = {at.u + step.u, at.v + step.v}) {
        Pixel pixel = 0;
        Pixel old = 0;
        std::memcpy(&pixel, pixels + (at.v >> fraction) * pitch + (at.u >> fraction) * Bytes, Bytes);
        std::memcpy(&old, to, Bytes);
        // Without a branch, which a sprite's outline would defeat.
        pixel ^= (pixel ^ old) & (0 - static_cast<Pixel>((pixel & key.bits) == key.value));
        std::memcpy(to, &pixel, Bytes);
    }
}

} // namespace

Rect Warp::boundsOf(Rect area) const
{
    const auto [cosine, sine] = cosineAndSine(degrees);
    const double x = (area.x + area.width / 2.0) * across;
    const double y = (area.y + area.height / 2.0) * down;
    const double halfWidth = std::abs(area.width * across) / 2;
    const double halfHeight = std::abs(area.height * down) / 2;
    const auto around = [](double middle, double reach) {
        constexpr double most = 1 << 29;
        const auto first = static_cast<int>(std::floor(std::clamp(middle - reach, -most, most)));
        return std::pair(first, static_cast<int>(std::ceil(std::clamp(middle + reach, -most, most))) - first);
    };
    const auto [left, width] =
        around(x * cosine - y * sine, halfWidth * std::abs(cosine) + halfHeight * std::abs(sine));
    const auto [top, height] =
        around(x * sine + y * cosine, halfWidth * std::abs(sine) + halfHeight * std::abs(cosine));
    return {left, top, width, height};
}

void blitWarped(const MutableView& target, const SurfaceView& source, Point at, Point pivot, const Warp& warp,
                std::optional<Pixel> key)
{
    kernels::require(source.format == target.format, "tabard::blitWarped: the formats differ");
    if (source.size.empty() || std::min(std::abs(warp.across), std::abs(warp.down)) < 1.0 / 1024)
        return;
    const Rect whole = warp.boundsOf(Rect::at(Point{} - pivot, source.size)).translated(at);
    const Rect area = whole.intersected(Rect::of(target.size));
    const auto [cosine, sine] = cosineAndSine(warp.degrees);
    const auto fixed = [](double value) {
        return static_cast<std::int64_t>(std::floor(value * (1 << fraction) + 0.5));
    };
    const Fixed right{fixed(cosine / warp.across), fixed(-sine / warp.down)};
    const Fixed below{fixed(sine / warp.across), fixed(cosine / warp.down)};
    constexpr std::array byDepth{drawRun<1>, drawRun<2>, drawRun<3>, drawRun<4>};
    const auto draw = byDepth[target.format.bytesPerPixel() - 1];
    const kernels::Key test = kernels::Key::of(source.format, key);
    // Steps count from the pivot, so clipping moves no pixel.
    const std::int64_t across = area.x - at.x;
    for (int y = area.y; y < area.bottom(); ++y) {
        const std::int64_t down = y - at.y;
        const Fixed start{fixed(pivot.x) + across * right.u + down * below.u + (right.u + below.u) / 2,
                          fixed(pivot.y) + across * right.v + down * below.v + (right.v + below.v) / 2};
        std::int64_t first = 0;
        std::int64_t end = area.width;
        narrow(first, end, start.u, right.u, source.size.width);
        narrow(first, end, start.v, right.v, source.size.height);
        if (first < end)
            draw(target.address({area.x + static_cast<int>(first), y}), source,
                 {start.u + first * right.u, start.v + first * right.v}, right, end - first, test);
    }
}

} // namespace tabard
