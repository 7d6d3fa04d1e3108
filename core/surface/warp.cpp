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

/// One of the source's two directions, as a row of the target crosses it.
class Axis {
public:
    Axis(std::int64_t step, int length)
        : step_(step), last_((std::int64_t{length} << fraction) - 1),
          reciprocal_(1 / static_cast<double>(std::max<std::int64_t>(std::abs(step), 1)))
    {
    }

    /// Narrows [first, end) to the steps at which `start + n * step` lies in the source.
    void narrow(std::int64_t& first, std::int64_t& end, std::int64_t start) const
    {
        if (step_ == 0) {
            end = start < 0 || start > last_ ? 0 : end;
            return;
        }
        start = step_ < 0 ? last_ - start : start;
        first = std::max(first, start < 0 ? stepsIn(-start - 1) + 1 : 0);
        end = std::min(end, start > last_ ? 0 : stepsIn(last_ - start) + 1);
    }

private:
    /// A division, which would take as long as a short row.
    std::int64_t stepsIn(std::int64_t way) const
    {
        const std::int64_t step = std::abs(step_);
        const auto near = static_cast<std::int64_t>(static_cast<double>(way) * reciprocal_);
        const std::int64_t rest = way - near * step;
        return near + (rest >= step ? 1 : 0) - (rest < 0 ? 1 : 0);
    }

    std::int64_t step_;
    std::int64_t last_;
    double reciprocal_;
};

template <int Bytes>
void sample(std::uint8_t* to, const SurfaceView& source, Fixed at, Fixed step, int count)
{
    const std::uint8_t* const pixels = source.pixels;
    const std::ptrdiff_t pitch = source.pitch;
#pragma GCC unroll 4
    for (std::ptrdiff_t n = 0; n < count; ++n, at = {at.u + step.u, at.v + step.v})
        std::memcpy(to + n * Bytes, pixels + (at.v >> fraction) * pitch + (at.u >> fraction) * Bytes, Bytes);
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
    const Fixed origin{fixed(pivot.x) + (right.u + below.u) / 2, fixed(pivot.y) + (right.v + below.v) / 2};
    const int bytes = target.format.bytesPerPixel();
    constexpr std::array byDepth{sample<1>, sample<2>, sample<3>, sample<4>};
    const auto sampleRun = byDepth[bytes - 1];
    const kernels::Key test = kernels::Key::of(source.format, key);
    constexpr std::size_t staysInCache = 1 << 18;
    if (right.v != 0 && source.size.area() * bytes <= staysInCache &&
        source.size.area() <= area.size().area())
        kernels::prefetch(source);
    const Axis u(right.u, source.size.width);
    const Axis v(right.v, source.size.height);
    // With a key, each run is sampled into one half of this. The keyed kernel draws it a row later,
    // when those small stores and the target's pixels have reached the cache.
    const std::size_t rowBytes = key ? static_cast<std::size_t>(area.width) * bytes : 0;
    std::vector<std::uint8_t> rows(2 * rowBytes);
    std::optional<kernels::Job> waiting;
    // Steps count from the pivot, so clipping moves no pixel.
    const std::int64_t across = area.x - at.x;
    for (int y = area.y; y < area.bottom(); ++y) {
        const std::int64_t down = y - at.y;
        const Fixed start{origin.u + across * right.u + down * below.u,
                          origin.v + across * right.v + down * below.v};
        std::int64_t first = 0;
        std::int64_t end = area.width;
        u.narrow(first, end, start.u);
        v.narrow(first, end, start.v);
        if (first >= end)
            continue;
        const auto count = static_cast<int>(end - first);
        std::uint8_t* const to = target.address({area.x + static_cast<int>(first), y});
        std::uint8_t* const row =
            key ? &rows[waiting && waiting->source.start == rows.data() ? rowBytes : 0] : to;
        kernels::prefetch({to, {count, 1}, 0, target.format});
        sampleRun(row, source, {start.u + first * right.u, start.v + first * right.v}, right, count);
        if (waiting)
            kernels::keyed(*waiting, test);
        if (key)
            waiting = {{to}, {row}, {}, {count, 1}, bytes};
    }
    if (waiting)
        kernels::keyed(*waiting, test);
}

} // namespace tabard
