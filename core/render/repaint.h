#pragma once

#include "core/model/sprite.h"
#include "core/model/texel_map.h"

#include <span>

// Each game wants its team parts drawn in certain colours. This carries the shading of any masked art over
// to those.

namespace tabard {

/// Maps the shades of a region onto a game's ramp, with the midtone at `middle`.
class RampFit {
public:
    using Tone = std::uint8_t (*)(Rgba);

    /// `art` is the region's maskedArt(). The steps may be in any order.
    RampFit(const Sprite& sprite, const Region& region, const TexelTally& art, std::span<const Rgba> steps,
            Rgba middle, Tone tone);

    std::size_t stepOf(Rgba art) const;
    /// The tone that the art should have, which may lie between steps.
    int wantedTone(Rgba art) const;
    /// Whether the art has so few shades that each was given a step of its own.
    bool keepsShadesApart() const { return !shades_.empty(); }

private:
    std::uint8_t midtone_;
    Rgba middle_;
    Tone tone_;
    std::vector<Rgba> steps_;
    std::vector<std::pair<Rgba, std::size_t>> shades_;
};

/// The step whose tone is nearest to this one.
std::size_t stepNearest(std::span<const Rgba> steps, int wanted, RampFit::Tone tone);

/// Redraws masked art so that a rule shows its shading well. The sprite must outlive this.
class Repainting {
public:
    Repainting(const Sprite& sprite, Rule rule);

    /// The texel's own colour if the rule would not recolour it.
    Rgba colourOf(Texel texel);

private:
    Rgba repaint(Texel texel) const;

    const Sprite& sprite_;
    Rule rule_;
    /// By region, for the rules that have a ramp.
    std::vector<RampFit> fits_;
    TexelMap<Rgba> known_;
};

/// The midtone of art for a rule that darkens(): pale, with room left for highlights.
inline constexpr Rgba paleMidtone = Rgba::grey(198);

} // namespace tabard
