#include "core/render/flatten.h"
#include "core/render/mask_carry.h"
#include "core/render/survey.h"

namespace tabard {
namespace {

/// The pixels of a frame that would gain a mask if it were carried from another.
fixes::SetPixels regained(const Sprite& sprite, int from, int frame)
{
    const Rect area = usedArea(sprite, from).united(usedArea(sprite, frame));
    const TexelImage now = flatten(sprite, frame, area);
    const TexelImage carried = withCarriedMask(sprite, std::array{flatten(sprite, from, area)}, now);
    fixes::SetPixels pixels{frame, {}};
    forEachPoint(area.size(), [&](Point p, std::size_t i) {
        if (carried[i].mark.masked() && !now[i].mark.masked())
            pixels.changes.push_back({p + area.origin(), std::nullopt, carried[i].mark});
    });
    return pixels;
}

/// A team part may turn away or be covered, so a drop counts only if the art for the rest is still there.
void checkFrames(const Survey& survey, std::vector<Problem>& problems)
{
    constexpr double leastArea = 4;
    const Sprite& sprite = *survey.sprite;
    const auto area = [&](int frame) { return survey.frames[frame].masked; };
    const auto firstMasked =
        std::ranges::find_if(survey.frames, [](const auto& facts) { return facts.masked >= leastArea; });
    if (firstMasked == survey.frames.end())
        return;

    auto lastMasked = static_cast<int>(firstMasked - survey.frames.begin());
    for (int frame = 0; frame < sprite.frameCount(); ++frame) {
        const FrameRange loop = sprite.timeline->loopAround(frame);
        const int before = frame > loop.first ? frame - 1 : loop.last;
        const int after = frame < loop.last ? frame + 1 : loop.first;
        const bool missing = area(frame) == 0;
        const int source = missing ? lastMasked : before;
        const double expected = missing ? area(source) : std::min(area(before), area(after));
        if (survey.frames[frame].art > 0 && expected >= leastArea && area(frame) < 0.6 * expected) {
            fixes::SetPixels pixels = regained(sprite, source, frame);
            if (static_cast<double>(pixels.changes.size()) >=
                std::max(0.5 * (expected - area(frame)), leastArea)) {
                Message text =
                    missing
                        ? Message::tr(
                              "This frame has no team mask, though its art is like that of masked ones.")
                        : Message::tr(
                              "The team area flickers: here it is %1 % of that in the frames on either side.")
                              .arg(static_cast<int>(100 * area(frame) / expected));
                const Problem::Spot spot{frame, pixels.changes[pixels.changes.size() / 2].at};
                problems.push_back({missing ? Check::MissingMask : Check::Flicker,
                                    std::move(text),
                                    spot,
                                    {},
                                    Fix{Message::tr("Carry the Mask Over"), std::move(pixels)},
                                    missing});
            }
        }
        lastMasked = area(frame) >= leastArea ? frame : lastMasked;
    }
}

/// A lone pixel in a team's colour is a badge or an eye. One in a colour that is hardly ever masked is a
/// slip.
void checkStrays(const Survey& survey, std::vector<Problem>& problems)
{
    TexelMap<std::pair<std::int64_t, std::int64_t>> maskedAndNot;
    for (const auto& [texel, use] : survey.uses.entries()) {
        auto& counts = maskedAndNot[{texel.value, {}}];
        (texel.mark.masked() ? counts.first : counts.second) += use.count;
    }
    for (int frame = 0; frame < std::ssize(survey.frames); ++frame) {
        fixes::SetPixels strays{frame, {}};
        for (const auto& [at, texel] : survey.frames[frame].lone)
            if (const auto [masked, unmasked] = maskedAndNot[{texel.value, {}}]; unmasked >= 8 * masked)
                strays.changes.push_back({at, std::nullopt, {}});
        if (!strays.changes.empty())
            problems.push_back(
                {Check::StrayMask,
                 Message::tr("Lone masked pixels, in colours that are not masked elsewhere: %1.")
                     .arg(strays.changes.size()),
                 Problem::Spot{frame, strays.changes[0].at},
                 {},
                 Fix{Message::tr("Unmask Them"), strays}});
    }
}

} // namespace

void checkMask(const Survey& survey, std::vector<Problem>& problems)
{
    checkFrames(survey, problems);
    checkStrays(survey, problems);
}

} // namespace tabard
