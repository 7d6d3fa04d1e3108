#pragma once

#include "core/model/texel_map.h"
#include "core/render/checks.h"

#include <map>

namespace tabard {

/// What one pass over the flattened frames learns, for the checks to share.
struct Survey {
    struct Use {
        std::int64_t count = 0;
        Problem::Spot first;
    };
    struct FrameFacts {
        std::int64_t art = 0;
        /// In pixels of full coverage.
        double masked = 0;
        /// Masked pixels with no other near them.
        std::vector<std::pair<Point, Texel>> lone;
        std::vector<fixes::SetPixels::Change> nearKeys;
    };

    Survey(SpritePtr surveyed, CheckOptions chosen);

    SpritePtr sprite;
    CheckOptions options;
    std::vector<FrameFacts> frames;
    /// Every texel that is not clear.
    TexelMap<Use> uses;
    bool anyClear = false;
    /// Fully masked shades of one region that lie side by side, if the art has few enough to list.
    struct Touch {
        Texel darker;
        Texel lighter;
        Problem::Spot spot;
    };
    std::map<std::pair<std::uint64_t, std::uint64_t>, Touch> touching;
};

void checkKeys(const Survey& survey, std::vector<Problem>& problems);
void checkMask(const Survey& survey, std::vector<Problem>& problems);
void checkTeams(const Survey& survey, std::vector<Problem>& problems);

} // namespace tabard
