#include "core/io/slicing.h"
#include "core/surface/convert.h"

#include <map>

namespace tabard {
namespace {

/// How unlike the picture is to itself moved by so much: from 0 to 1.
double unlikeness(std::span<const Rgba> colours, Size size, Point by)
{
    const auto weight = [](Rgba colour) { return colour.a * (128 + colour.g / 2); };
    const int rowStep = std::max(size.height / 512, 1);
    std::int64_t apart = 0;
    std::int64_t all = 1;
    for (int y = 0; y < size.height - by.y; y += rowStep) {
        const auto row = colours.subspan(static_cast<std::size_t>(y) * size.width);
        const auto other = row.subspan(static_cast<std::size_t>(by.y) * size.width + by.x);
        for (int x = 0; x < size.width - by.x; ++x) {
            apart += std::abs(weight(row[x]) - weight(other[x]));
            all += weight(row[x]) + weight(other[x]);
        }
    }
    return static_cast<double>(apart) / static_cast<double>(all);
}

/// Any picture is like itself moved a little. Only a repeating one is more so a whole cell on than half of
/// one.
int periodOf(std::span<const Rgba> colours, Size size, Point axis)
{
    constexpr int smallestCell = 4;
    const int length = axis.x == 1 ? size.width : size.height;
    const auto moved = [&](int by) { return unlikeness(colours, size, {axis.x * by, axis.y * by}); };
    constexpr double mostRatio = 0.75;
    std::map<int, double> ratios;
    for (int cell = smallestCell; 2 * cell <= length; ++cell) {
        const double between = length % cell == 0 ? std::min(moved(cell / 2), moved(cell - cell / 4)) : 0;
        if (const double whole = between > 0 ? moved(cell) : 0; whole < mostRatio * between)
            ratios[cell] = whole / between;
    }
    if (ratios.empty())
        return length;
    // The plainest may be several cells long.
    const int plainest =
        std::ranges::min_element(ratios, {}, [](const auto& entry) { return entry.second; })->first;
    return std::ranges::find_if(ratios, [&](const auto& entry) { return plainest % entry.first == 0; })
        ->first;
}

} // namespace

Slicing guessRepeatingGrid(const SurfaceView& picture)
{
    std::vector<Rgba> colours(picture.size.area());
    convert(mutableViewOf(colours, picture.size), picture);
    return {{periodOf(colours, picture.size, {1, 0}), periodOf(colours, picture.size, {0, 1})}, {}, {}};
}

} // namespace tabard
