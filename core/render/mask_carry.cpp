#include "core/render/mask_carry.h"

#include "core/model/texel_map.h"

#include <climits>

namespace tabard {
namespace {

Point middleOfArt(const TexelImage& image)
{
    std::int64_t x = 0;
    std::int64_t y = 0;
    std::int64_t count = 0;
    forEachPoint(image.size(), [&](Point p, std::size_t i) {
        if (!image[i].clear()) {
            x += p.x;
            y += p.y;
            ++count;
        }
    });
    return count > 0
               ? Point{static_cast<int>((x + count / 2) / count), static_cast<int>((y + count / 2) / count)}
               : Point{};
}

class Matcher {
public:
    Matcher(const Sprite& sprite, const TexelImage& before, const TexelImage& next)
        : sprite_(sprite), before_(before), next_(next), shift_(middleOfArt(before) - middleOfArt(next))
    {
    }

    struct Match {
        int cost = INT_MAX;
        TeamMark mark;
    };

    void improve(Match& best, Point p) const
    {
        // About 24 levels in each channel.
        constexpr int mostDifference = 6500;
        constexpr int reach = 5;
        // In the units of colourDistance(), for each pixel squared.
        constexpr int costOfPlace = 120;

        forEachPoint({2 * reach + 1, 2 * reach + 1}, [&](Point corner, std::size_t) {
            const Point by = corner - Point{reach, reach};
            const Point from = p + shift_ + by;
            if (!before_.bounds().contains(from) || before_.at(from).clear() ||
                difference(from, p) > mostDifference)
                return;
            int cost = costOfPlace * (by.x * by.x + by.y * by.y) + 4 * difference(from, p);
            for (const Point side : {Point{1, 0}, {-1, 0}, {0, 1}, {0, -1}})
                cost += cost < best.cost ? std::min(difference(from + side, p + side), 16 * costOfPlace) : 0;
            if (cost < best.cost)
                best = {cost, before_.at(from).mark};
        });
    }

private:
    int difference(Point from, Point to) const
    {
        const auto colourAt = [&](const TexelImage& image, Point p) {
            return image.bounds().contains(p) && !image.at(p).clear() ? sprite_.colourOf(image.at(p))
                                                                      : Rgba{};
        };
        return colourDistance(colourAt(before_, from), colourAt(next_, to));
    }

    const Sprite& sprite_;
    const TexelImage& before_;
    const TexelImage& next_;
    Point shift_;
};

} // namespace

TexelImage withCarriedMask(const Sprite& sprite, std::span<const TexelImage> sources, TexelImage next)
{
    // Nothing where a colour is marked in several ways.
    TexelMap<std::optional<TeamMark>> marks;
    std::vector<Matcher> matchers;
    for (const TexelImage& before : sources) {
        matchers.emplace_back(sprite, before, next);
        before.forEachRun([&](Texel texel, std::size_t, std::size_t) {
            auto& known = marks.obtain({texel.value, {}}, [&] { return std::optional(texel.mark); });
            known = known == texel.mark ? known : std::nullopt;
        });
    }
    forEachPoint(next.size(), [&](Point p, std::size_t i) {
        if (const Texel texel = next[i]; !texel.clear()) {
            const std::optional<TeamMark> known = marks[{texel.value, {}}];
            Matcher::Match best;
            for (const Matcher& matcher : known ? std::span<Matcher>() : matchers)
                matcher.improve(best, p);
            next.set(i, {texel.value, known.value_or(best.mark)});
        }
    });
    return next;
}

} // namespace tabard
