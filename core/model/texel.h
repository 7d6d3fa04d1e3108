#pragma once

#include "core/surface/colour.h"

#include <array>
#include <string_view>
#include <variant>

namespace tabard {

enum class ColourMode : std::uint8_t { Rgba, Indexed };

/// As files spell them, in the enum's order.
inline constexpr std::array<std::string_view, 2> colourModeNames{"rgba", "indexed"};

/// A texel's share of the team mask.
struct TeamMark {
    std::uint8_t coverage = 0;
    std::uint8_t region = 0; ///< 0 to 3; always 0 where there is no coverage.

    static constexpr TeamMark full(int region) { return {255, static_cast<std::uint8_t>(region)}; }

    constexpr bool masked() const { return coverage != 0; }
    /// Whether it counts for rules and files that know no partial coverage.
    constexpr bool solid() const { return coverage >= 128; }
    friend constexpr bool operator==(TeamMark, TeamMark) = default;
};

/// One pixel of a sprite: its art and its mask. Editing code moves only whole texels, so the two
/// cannot come apart. The default texel is blank in both colour modes.
struct Texel {
    /// In an RGBA sprite, the colour. In an indexed one, the opaque grey whose level is the index; the
    /// transparent index is always stored as blank. Sprite::colourOf() hides the difference.
    Rgba value;
    TeamMark mark;

    static constexpr Texel ofIndex(std::uint8_t index) { return {Rgba::grey(index), {}}; }

    constexpr std::uint8_t index() const { return value.r; }
    constexpr bool clear() const { return value.a == 0; }

    /// Tells texels apart, for hashing and sorting.
    constexpr std::uint64_t id() const
    {
        return std::uint64_t{mark.region} << 40 | std::uint64_t{mark.coverage} << 32 | value.bits();
    }
    friend constexpr bool operator==(Texel, Texel) = default;
};

/// Clear texels look alike, whatever colour lies under their alpha of 0.
constexpr bool sameArt(Texel a, Texel b)
{
    return a.value == b.value || (a.clear() && b.clear());
}

enum class PaletteIndex : std::uint8_t {};

/// A colour as the artist chose it: an entry of the sprite's palette, or any colour.
using Swatch = std::variant<Rgba, PaletteIndex>;

} // namespace tabard
