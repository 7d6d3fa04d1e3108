#include "core/render/checks.h"

#include "core/model/games.h"
#include "core/model/task.h"
#include "core/render/flatten.h"
#include "core/render/survey.h"
#include "core/surface/game_colour.h"
#include "core/surface/team_colour.h"

namespace tabard {
namespace {

/// The key that an unmasked colour just misses, with an alpha of 0 if that is the colour key.
std::optional<Rgba> keyMissedBy(const Sprite& sprite, Rgba colour)
{
    if (sprite.teamSetup->rule == Rule::Wesnoth) {
        // The two palest keys are too like flame and skin to judge.
        const Rgba key =
            std::ranges::min(wesnothKeys(), {}, [&](Rgba each) { return channelGap(each, colour); });
        const bool near = channelGap(key, colour) <= 4 && key != colour.opaque() && wesnothLevel(key) < 225;
        return near ? std::optional(key.withAlpha(colour.a)) : std::nullopt;
    }
    // Near a dull key, such as black, lie ordinary outlines.
    const Rgba key = sprite.colourKey;
    const bool vivid = brightestChannel(key) - std::min({key.r, key.g, key.b}) >= 200;
    return vivid && key != colour.opaque() && channelGap(key, colour) <= 12 ? std::optional(key.withAlpha(0))
                                                                            : std::nullopt;
}

class FrameScan {
public:
    FrameScan(Survey& survey, TexelMap<std::optional<Rgba>>& missedKeys, int frame)
        : survey_(survey), sprite_(*survey.sprite), missedKeys_(missedKeys), frame_(frame),
          area_(usedArea(sprite_, frame)), image_(flatten(sprite_, frame, area_))
    {
    }

    Survey::FrameFacts run()
    {
        survey_.anyClear = survey_.anyClear || area_ != sprite_.bounds();
        image_.forEachRun([&](Texel texel, std::size_t first, std::size_t length) {
            if (sprite_.colourOf(texel).a == 0) {
                survey_.anyClear = true;
                return;
            }
            const auto count = static_cast<std::int64_t>(length);
            survey_.uses.obtain(texel, [&] { return Survey::Use{0, spotOf(pointOf(first))}; }).count += count;
            facts_.art += count;
            facts_.masked += static_cast<double>(count * texel.mark.coverage) / 255;
            if (texel.mark.masked())
                lookAtMasked(texel, first, length);
            else
                lookForKey(texel, first, length);
        });
        return std::move(facts_);
    }

private:
    Point pointOf(std::size_t i) const
    {
        return {static_cast<int>(i % area_.width), static_cast<int>(i / area_.width)};
    }
    Problem::Spot spotOf(Point p) const { return {frame_, p + area_.origin()}; }

    template <class Test>
    bool anyAround(Point centre, int reach, const Test& test) const
    {
        const Rect around =
            Rect{centre.x - reach, centre.y - reach, 2 * reach + 1, 2 * reach + 1}.intersected(
                image_.bounds());
        for (int y = around.y; y < around.bottom(); ++y)
            for (int x = around.x; x < around.right(); ++x)
                if (Point{x, y} != centre && test(image_.at({x, y})))
                    return true;
        return false;
    }

    void lookAtMasked(Texel texel, std::size_t first, std::size_t length)
    {
        constexpr std::size_t mostPairs = 512;
        const Point start = pointOf(first);
        if (length == 1 && texel.mark.solid() &&
            !anyAround(start, 2, [](Texel other) { return other.mark.masked(); }))
            facts_.lone.emplace_back(start + area_.origin(), texel);
        for (const Point side : {Point{-1, 0}, {0, -1}}) {
            const Texel other = image_.bounds().contains(start + side) ? image_.at(start + side) : Texel{};
            if (other.mark != texel.mark || texel.mark.coverage != 255 || other == texel ||
                survey_.touching.size() > mostPairs)
                continue;
            const auto pair = std::minmax({texel.id(), other.id()});
            if (!survey_.touching.contains(pair)) {
                const bool darker = lightness(sprite_.colourOf(texel)) < lightness(sprite_.colourOf(other));
                survey_.touching[pair] = {darker ? texel : other, darker ? other : texel, spotOf(start)};
            }
        }
    }

    void lookForKey(Texel texel, std::size_t first, std::size_t length)
    {
        const auto key =
            missedKeys_.obtain(texel, [&] { return keyMissedBy(sprite_, sprite_.colourOf(texel)); });
        for (std::size_t i = first; key && i < first + length; ++i) {
            const bool teamKey = key->a != 0;
            if (anyAround(pointOf(i), 1,
                          [&](Texel other) { return teamKey ? other.mark.solid() : other.clear(); }))
                facts_.nearKeys.push_back(
                    {pointOf(i) + area_.origin(), key, teamKey ? TeamMark::full(0) : TeamMark{}});
        }
    }

    Survey& survey_;
    const Sprite& sprite_;
    TexelMap<std::optional<Rgba>>& missedKeys_;
    int frame_;
    Rect area_;
    TexelImage image_;
    Survey::FrameFacts facts_;
};

} // namespace

Survey::Survey(SpritePtr surveyed, CheckOptions chosen) : sprite(std::move(surveyed)), options(chosen)
{
    if (isGame(sprite->teamSetup->rule))
        options.format = formats::argb8888;
    TexelMap<std::optional<Rgba>> missedKeys;
    Steps steps(sprite->frameCount());
    for (int frame = 0; frame < sprite->frameCount(); ++frame) {
        steps.next();
        frames.push_back(FrameScan(*this, missedKeys, frame).run());
    }
}

std::vector<Problem> checkSprite(const SpritePtr& sprite, CheckOptions options)
{
    const Survey survey(sprite, options);
    std::vector<Problem> found;
    for (const auto check : {checkKeys, checkMask, checkTeams})
        check(survey, found);
    std::vector<Problem> problems;
    for (const bool errors : {true, false})
        std::ranges::copy_if(found, std::back_inserter(problems),
                             [&](const Problem& problem) { return problem.error == errors; });
    return problems;
}

} // namespace tabard
