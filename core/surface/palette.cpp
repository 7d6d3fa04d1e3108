#include "core/surface/palette.h"

#include <algorithm>
#include <limits>

namespace tabard {

Palette::Palette(std::span<const Rgba> colours) : Palette()
{
    size_ = static_cast<int>(std::min<std::size_t>(colours.size(), capacity));
    std::copy_n(colours.begin(), size_, colours_.begin());
}

Palette Palette::ofGreys()
{
    Palette greys;
    while (!greys.full())
        greys.append(Rgba::grey(static_cast<std::uint8_t>(greys.size())));
    return greys;
}

void Palette::set(int index, Rgba colour)
{
    colours_.at(index) = colour;
    size_ = std::max(size_, index + 1);
}

std::uint8_t Palette::append(Rgba colour)
{
    set(size_, colour);
    return static_cast<std::uint8_t>(size_ - 1);
}

std::optional<std::uint8_t> Palette::find(Rgba colour) const
{
    const auto index = std::ranges::find(colours(), colour) - colours().begin();
    return index < size_ ? std::optional(static_cast<std::uint8_t>(index)) : std::nullopt;
}

PaletteMatcher::PaletteMatcher(const Palette& palette)
{
    for (int index = 0; index < palette.size(); ++index)
        byGreen_.push_back({palette[index], static_cast<std::uint8_t>(index)});
    prepare();
}

PaletteMatcher::PaletteMatcher(const Palette& palette, std::span<const std::uint8_t> candidates)
{
    for (const std::uint8_t index : candidates)
        byGreen_.push_back({palette[index], index});
    prepare();
}

void PaletteMatcher::prepare()
{
    std::ranges::sort(byGreen_, {}, [](const Entry& entry) { return entry.colour.g; });
    recent_.assign(std::size_t{1} << recentBits, {Rgba{}, search(Rgba{})});
}

// Walks outwards from the colour's green until green alone is further off than the best entry.
std::uint8_t PaletteMatcher::search(Rgba colour) const
{
    int bestDistance = std::numeric_limits<int>::max();
    std::uint8_t best = 0;
    const auto walk = [&](auto entry, const auto& end) {
        for (; entry != end; ++entry) {
            const int green = entry->colour.g - colour.g;
            if (distanceWeights[1] * green * green > bestDistance)
                return;
            const int distance = colourDistance(colour, entry->colour);
            if (distance < bestDistance || (distance == bestDistance && entry->index < best)) {
                bestDistance = distance;
                best = entry->index;
            }
        }
    };
    const auto start =
        std::ranges::lower_bound(byGreen_, colour.g, {}, [](const Entry& entry) { return entry.colour.g; });
    walk(start, byGreen_.end());
    walk(std::reverse_iterator(start), byGreen_.rend());
    return best;
}

} // namespace tabard
