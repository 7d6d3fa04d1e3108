#pragma once

#include "core/render/recolouring.h"

namespace tabard {

/// The one palette that shows every frame of a sprite, for every team, at 8 bits.
///
/// An RGBA sprite gets a generated one: entry 0 is clear; then come ramps of equal length, first the
/// masked art as drawn and then each team's; the unmasked art has the rest. An indexed sprite keeps its
/// palette, and team colours that it lacks go into entries that nothing uses. Where the game has a
/// palette, it is that one, and each colour takes the nearest entry.
///
/// The sprite must outlive this, and it serves one thread.
class DisplayPalette {
public:
    explicit DisplayPalette(const Sprite& sprite);

    const Palette& palette() const { return palette_; }
    /// Missing only if an indexed sprite uses all 256 entries. It may lie past the palette's end.
    std::optional<std::uint8_t> clearIndex() const { return clearIndex_; }
    /// Whether some frame has a pixel that is not solid.
    bool needsClear() const { return needsClear_; }
    /// Whether some colour had to be replaced by a near one.
    bool lossy() const { return lossy_; }

    /// For a texel that is not clear. `colours` is the recolouring for `team`.
    std::uint8_t indexOf(Texel texel, TeamChoice team, Recolouring& colours);

private:
    void generate(const TexelTally& tally);
    void extend(const TexelTally& tally);
    void adopt(const TexelTally& tally);
    int rampStepOf(Texel texel);

    const Sprite* sprite_;
    bool keepsIndices_;
    Palette palette_;
    std::optional<std::uint8_t> clearIndex_;
    bool needsClear_ = false;
    bool lossy_ = false;
    PaletteMatcher matcher_{Palette()};
    /// In a generated palette, the masked texel that each step of the ramps stands for.
    std::vector<Texel> rampSteps_;
    TexelMap<int> knownSteps_;
};

} // namespace tabard
