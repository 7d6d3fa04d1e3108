#include "core/model/games.h"
#include "core/model/spelling.h"
#include "core/render/device_colours.h"
#include "core/render/survey.h"

namespace tabard {
namespace {

void checkNearKeys(const Survey& survey, std::vector<Problem>& problems)
{
    const bool wesnoth = survey.sprite->teamSetup->rule == Rule::Wesnoth;
    for (int frame = 0; frame < std::ssize(survey.frames); ++frame) {
        const auto& pixels = survey.frames[frame].nearKeys;
        if (pixels.empty())
            continue;
        Message text =
            wesnoth ? Message::tr("Pixels that just miss a key colour, and so keep their magenta: %1.")
                    : Message::tr("Pixels that just miss the colour key, and so show as a fringe: %1.");
        problems.push_back({Check::NearKey,
                            std::move(text).arg(pixels.size()),
                            Problem::Spot{frame, pixels[0].at},
                            {},
                            Fix{wesnoth ? Message::tr("Make Them Keys") : Message::tr("Erase Them"),
                                fixes::SetPixels{frame, pixels}},
                            wesnoth});
    }
}

void checkWesnothKeys(const Survey& survey, std::vector<Problem>& problems)
{
    for (const auto& [texel, use] : survey.uses.entries()) {
        const Rgba colour = survey.sprite->colourOf(texel);
        if (survey.sprite->takesTeam(texel.mark) || !isWesnothKey(colour))
            continue;
        // Far enough not to be taken for a near miss.
        const Rgba moved{colour.r, colour.g, static_cast<std::uint8_t>(colour.b - 6), colour.a};
        problems.push_back(
            {Check::BecomesKey,
             Message::tr("%1 is one of Wesnoth's keys, but is not masked.").arg(colourText(colour.opaque())),
             use.first,
             {},
             Fix{Message::tr("Move It off the Key"), fixes::ReplaceColour{colour, moved, false}}});
    }
}

/// The nearest darker or lighter shade that is the key for no team.
std::optional<Fix> shadeOffKey(DeviceColours& colours, Texel texel)
{
    const Sprite& sprite = colours.sprite();
    const Pixel key = colours.format().pack(sprite.colourKey);
    for (int step = 2; step <= 16 && !sprite.indexed(); ++step) {
        const Texel moved{
            mix(texel.value, Rgba::grey(step % 2 == 0 ? 0 : 255), static_cast<std::uint8_t>(step / 2 * 12)),
            texel.mark};
        bool off = true;
        for (int team = 0; team < std::ssize(sprite.teams()); ++team)
            off = off && colours.pixelOf(moved, team) != key;
        if (off)
            return Fix{Message::tr("Move It off the Key"),
                       fixes::ReplaceColour{texel.value, moved.value, true}};
    }
    return std::nullopt;
}

void checkColourKey(const Survey& survey, std::vector<Problem>& problems)
{
    const Sprite& sprite = *survey.sprite;
    const PixelFormat& format = survey.options.format;
    const Pixel key = format.pack(sprite.colourKey);
    DeviceColours colours(survey.sprite, format);
    std::vector<bool> reported(sprite.teams().size());
    for (const auto& [texel, use] : survey.uses.entries()) {
        const Rgba colour = sprite.colourOf(texel);
        if (!colour.solid())
            continue;
        if (format.pack(colour) == key) {
            // Green is what a key most often lacks, and two steps of five bits are past a near miss.
            const Rgba moved{colour.r, static_cast<std::uint8_t>(colour.g + (colour.g < 128 ? 16 : -16)),
                             colour.b, colour.a};
            problems.push_back(
                {Check::BecomesKey,
                 Message::tr("%1 becomes the colour key in %2.").arg(colourText(colour)).arg(nameOf(format)),
                 use.first,
                 {},
                 Fix{Message::tr("Move It off the Key"),
                     fixes::ReplaceColour{colour, moved, texel.mark.masked()}}});
            continue;
        }
        for (int team = 0; team < std::ssize(reported) && texel.mark.masked(); ++team) {
            if (reported[team] || colours.pixelOf(texel, team) != key)
                continue;
            reported[team] = true;
            problems.push_back({Check::BecomesKey,
                                Message::tr("For the team “%1”, %2 becomes the colour key in %3.")
                                    .arg(sprite.teams()[team].name)
                                    .arg(colourText(colour))
                                    .arg(nameOf(format)),
                                use.first, team, shadeOffKey(colours, texel)});
        }
    }
}

} // namespace

void checkKeys(const Survey& survey, std::vector<Problem>& problems)
{
    checkNearKeys(survey, problems);
    if (survey.sprite->teamSetup->rule == Rule::Wesnoth)
        checkWesnothKeys(survey, problems);
    else if (survey.anyClear && !survey.options.format.hasAlpha() && !survey.options.format.indexed())
        checkColourKey(survey, problems);
}

} // namespace tabard
