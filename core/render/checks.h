#pragma once

#include "core/model/message.h"
#include "core/model/sprite.h"
#include "core/render/vision.h"
#include "core/surface/pixel_format.h"

// Faults that would show in the game. docs/checks.md says when each is reported.

namespace tabard {

enum class Check : std::uint8_t {
    NearKey,
    BecomesKey,
    MergedShades,
    TeamsAlike,
    MissingMask,
    Flicker,
    StrayMask,
    TooDark,
    PaletteOverflow
};
inline constexpr std::array<std::string_view, 9> checkNames{
    "near-key", "becomes-key", "merged-shades", "teams-alike",     "missing-mask",
    "flicker",  "stray-mask",  "too-dark",      "palette-overflow"};

/// What would mend a problem; applyFix() makes it an edit.
namespace fixes {

struct SetPixels {
    struct Change {
        Point at;
        /// Without one, the art stays.
        std::optional<Rgba> colour;
        TeamMark mark;
    };
    int frame = 0;
    std::vector<Change> changes;
};
/// In every frame, where the team mask is as `masked` says.
struct ReplaceColour {
    Rgba from;
    Rgba to;
    bool masked = false;
};
struct RecolourTeam {
    int team = 0;
    int region = 0;
    Rgba colour;
    /// Empty to keep its name.
    std::string name;
};
struct Repaint {};

} // namespace fixes

struct Fix {
    Message label;
    std::variant<fixes::SetPixels, fixes::ReplaceColour, fixes::RecolourTeam, fixes::Repaint> change;
};

struct Problem {
    struct Spot {
        int frame = 0;
        Point pixel;
    };

    Check check;
    Message text;
    std::optional<Spot> spot;
    std::optional<int> team;
    std::optional<Fix> fix;

    /// An error is surely wrong in the game; the rest are warnings.
    bool error = false;
};

struct CheckOptions {
    /// The game's display. Real games' rules are checked at 32 bits whatever it is.
    PixelFormat format = formats::argb8888;
    Vision vision = Vision::Full;

    friend bool operator==(const CheckOptions&, const CheckOptions&) = default;
};

/// Errors first.
std::vector<Problem> checkSprite(const SpritePtr& sprite, CheckOptions options);

} // namespace tabard
