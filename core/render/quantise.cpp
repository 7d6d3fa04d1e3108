#include "core/render/quantise.h"

#include "core/model/texel_map.h"
#include "core/surface/palette.h"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <tuple>

namespace tabard {
namespace {

using Samples = std::span<WeightedColour>;

int channelOf(Rgba colour, int channel)
{
    return static_cast<int>(colour.bits() >> 8 * channel & 0xFF);
}

/// Running sums from which a cluster's mean and error follow.
struct Moments {
    double weight = 0;
    std::array<double, 4> sum{};
    std::array<double, 4> squares{};

    void add(const WeightedColour& sample, double sign = 1)
    {
        const double w = sign * static_cast<double>(sample.weight);
        weight += w;
        for (int c = 0; c < 4; ++c) {
            const double value = channelOf(sample.colour, c);
            sum[c] += w * value;
            squares[c] += w * value * value;
        }
    }
    double error(int c) const { return distanceWeights[c] * (squares[c] - sum[c] * sum[c] / weight); }
    double error() const { return error(0) + error(1) + error(2) + error(3); }
    Rgba mean() const
    {
        const auto of = [&](int c) { return static_cast<std::uint8_t>(std::lround(sum[c] / weight)); };
        return {of(0), of(1), of(2), of(3)};
    }
};

/// Merges colours that agree in all but their `droppedBits` lowest bits.
std::vector<WeightedColour> merged(std::span<const WeightedColour> colours, int droppedBits)
{
    const std::uint32_t kept = (0xFFU << droppedBits & 0xFF) * 0x01010101U;
    TexelMap<Moments> buckets;
    for (const WeightedColour& sample : colours)
        buckets[Texel{Rgba::fromBits(sample.colour.bits() & kept), {}}].add(sample);
    std::vector<WeightedColour> result;
    for (const auto& bucket : buckets.entries())
        result.push_back({bucket.value.mean(), static_cast<std::int64_t>(bucket.value.weight)});
    return result;
}

/// Samples with the best cut through them worked out: they are sorted along its axis.
struct Cluster {
    Samples samples;
    Moments moments;
    std::size_t cut = 0;
    double gain = 0;

    explicit Cluster(Samples members) : samples(members)
    {
        for (const WeightedColour& sample : samples)
            moments.add(sample);
        int axis = 0;
        for (int c = 1; c < 4; ++c)
            axis = moments.error(c) > moments.error(axis) ? c : axis;
        std::ranges::sort(samples, {}, [&](const WeightedColour& s) {
            return std::pair(channelOf(s.colour, axis), s.colour.bits());
        });

        Moments before;
        Moments after = moments;
        for (std::size_t i = 1; i < samples.size(); ++i) {
            before.add(samples[i - 1]);
            after.add(samples[i - 1], -1);
            if (const double saved = moments.error() - before.error() - after.error(); saved > gain) {
                gain = saved;
                cut = i;
            }
        }
    }
};

/// Starts from one cluster and keeps making the cut that removes most error.
std::vector<Rgba> splitIntoClusters(Samples samples, int count)
{
    std::vector<Cluster> clusters{Cluster(samples)};
    while (std::ssize(clusters) < count) {
        const auto best = std::ranges::max_element(clusters, {}, &Cluster::gain);
        if (best->cut == 0)
            break;
        const Cluster upper(best->samples.subspan(best->cut));
        *best = Cluster(best->samples.first(best->cut));
        clusters.push_back(upper);
    }
    std::vector<Rgba> means(clusters.size());
    std::ranges::transform(clusters, means.begin(),
                           [](const Cluster& cluster) { return cluster.moments.mean(); });
    return means;
}

/// Lloyd's iteration: moves each colour to the mean of the samples nearest to it.
std::vector<Rgba> refine(std::vector<Rgba> centres, std::span<const WeightedColour> samples)
{
    constexpr int rounds = 10;
    for (int round = 0; round < rounds; ++round) {
        PaletteMatcher matcher{Palette(centres)};
        std::vector<Moments> clusters(centres.size());
        for (const WeightedColour& sample : samples)
            clusters[matcher.nearest(sample.colour)].add(sample);
        std::vector<Rgba> moved;
        for (const Moments& cluster : clusters)
            if (cluster.weight > 0 && std::ranges::find(moved, cluster.mean()) == moved.end())
                moved.push_back(cluster.mean());
        if (moved == centres)
            break;
        centres = std::move(moved);
    }
    return centres;
}

} // namespace

std::vector<Rgba> quantise(std::span<const WeightedColour> colours, int count)
{
    constexpr std::size_t mostSamples = 40000;
    std::vector<WeightedColour> samples = merged(colours, colours.size() > 8 * mostSamples ? 2 : 0);
    for (int droppedBits = 1; samples.size() > mostSamples; ++droppedBits)
        samples = merged(samples, droppedBits);
    if (std::ssize(samples) > count)
        return refine(splitIntoClusters(samples, count), samples);
    std::vector<Rgba> all(samples.size());
    std::ranges::transform(samples, all.begin(), &WeightedColour::colour);
    return all;
}

void sortByHue(std::vector<Rgba>& colours)
{
    std::ranges::sort(colours, {}, [](Rgba c) {
        constexpr int leastChroma = 20;
        constexpr int sectors = 8;
        const int chroma = std::max({c.r, c.g, c.b}) - std::min({c.r, c.g, c.b});
        const double turn =
            std::atan2(std::numbers::sqrt3 * (c.g - c.b), 2 * c.r - c.g - c.b) / (2 * std::numbers::pi);
        const long sector = chroma < leastChroma ? -1 : std::lround((turn + 1) * sectors) % sectors;
        return std::tuple(sector, c.luma(), c.bits());
    });
}

} // namespace tabard
