#include "core/io/game_sheet.h"
#include "core/io/palette_file.h"
#include "core/model/games.h"
#include "core/model/spelling.h"
#include "core/render/quantise.h"
#include "core/render/region_fit.h"
#include "core/render/repaint.h"
#include "core/surface/game_colour.h"
#include "core/surface/team_colour.h"

#include <numeric>

namespace tabard {
namespace {

using Indices = std::vector<std::uint8_t>;

constexpr std::size_t longestRamp = 32;

Indices run(int first, std::size_t count)
{
    Indices indices(count);
    std::iota(indices.begin(), indices.end(), first);
    return indices;
}

/// Lays a sheet out in 256 entries, of which some are the team's.
class IndexedSheet {
public:
    IndexedSheet(GameSheet& sheet, const ExportSettings& settings)
        : sheet_(sheet), sprite_(sheet.sprite), kind_(settings.kind), masked_(maskedArt(sprite_)),
          keepsIndices_(sprite_.indexed() && !settings.palette &&
                        (kind_ != ExportKind::OpenTtd ||
                         (sprite_.palette->full() && hasCompanyRamp(*sprite_.palette)))),
          fixed_(settings.palette || kind_ == ExportKind::OpenTtd),
          palette_(keepsIndices_                  ? *sprite_.palette
                   : kind_ == ExportKind::OpenTtd ? openTtdPalette()
                                                  : settings.palette.value_or(Palette()))
    {
        const TeamIndices own = ownIndices();
        team_ = settings.teamIndices.value_or(
            own.empty() || (settings.palette && kind_ == ExportKind::Ramp) ? usualIndices() : own);
        native_ = keepsIndices_ && team_ == own;
        const auto isOurs = [&](const OpenRaMod& mod) {
            return std::ranges::is_permutation(team_[0],
                                               parseTeamIndices(mod.teamIndices).value_or(TeamIndices(1))[0]);
        };
        const auto* mod =
            kind_ == ExportKind::OpenRa ? std::ranges::find_if(openRaMods, isOurs) : openRaMods.end();
        const bool ownClear = keepsIndices_ &&
                              (native_ || kind_ == ExportKind::Ramp || kind_ == ExportKind::Stratagus) &&
                              kind_ != ExportKind::OpenTtd;
        clear_ = ownClear ? sprite_.transparentIndex.value_or(0) : mod != openRaMods.end() ? mod->clear : 0;
        while (isTeam(clear_) && clear_ != static_cast<std::uint8_t>(-1))
            ++clear_;
        clear_ = static_cast<std::uint8_t>(settings.clearIndex.value_or(clear_));
        if (kind_ == ExportKind::OpenRa && !native_)
            shadow_ = clear_ == openHv.clear ? openHv.shadow : mod != openRaMods.end() ? mod->shadow : clear_;
    }

    Result<Export> write()
    {
        if (const auto fits = checkRegions(team_, conventionOf(kind_)).and_then([&] {
                return fixed_ ? checkInPalette(team_, palette_) : Result<>();
            });
            !fits)
            return fail(fits);
        if (isTeam(clear_))
            return fail(Message::tr("the team indices leave no entry for clear pixels"));
        sheet_.limitMask(static_cast<int>(team_.size()), false);
        sheet_.texels.forEachRun([&](Texel texel, std::size_t, std::size_t length) {
            tally_[texel] += static_cast<std::int64_t>(length);
        });
        for (int region = 0; region < std::ssize(team_); ++region)
            placeTeam(region);
        if (!placeArt())
            return fail(Message::tr("the team indices leave no entry for the rest of the art"));
        sheet_.noteMerged([&](Texel texel) { return indices_[texel]; });

        Export built;
        built.sheets.push_back({"", picture()});
        if (kind_ == ExportKind::Ramp)
            built.sheets.push_back(table());
        built.sheets.back().texts.push_back({std::string(teamIndicesKey), teamIndicesText(team_)});
        sheet_.notes.push_back(
            Message::tr("The team is indices %1, and %2 is clear.").arg(teamIndicesText(team_)).arg(clear_));
        // The game takes its colours from a mod's palette, never from the picture.
        if (kind_ == ExportKind::OpenRa && !fixed_ && !native_)
            built.textFiles.push_back({".gpl", gimpPaletteText(*built.sheets[0].pixels.palette())});
        return built;
    }

private:
    bool isTeam(std::uint8_t index) const
    {
        return std::ranges::any_of(team_,
                                   [&](const Indices& list) { return std::ranges::count(list, index) > 0; });
    }

    /// Those that the sprite has, if they suit this game.
    TeamIndices ownIndices() const
    {
        const TeamSetup& setup = *sprite_.teamSetup;
        TeamIndices own = indicesOfRamps(sprite_);
        if (kind_ == ExportKind::OpenTtd)
            return setup.rule == Rule::OpenTtd ? usualIndices() : TeamIndices();
        // Painted art has far more shades than any game's ramp.
        const auto tooLong = [&](const Indices& list) {
            return list.size() > longestRamp && setup.regions[0].fitted;
        };
        if (kind_ == ExportKind::Ramp || own.empty())
            return std::ranges::any_of(own, tooLong) ? TeamIndices() : own;
        const bool oneRun = own.size() == 1 && own[0] == run(own[0][0], own[0].size());
        const bool suits = kind_ == ExportKind::OpenRa ? setup.rule == Rule::OpenRa
                                                       : setup.rule == Rule::Ramp && oneRun &&
                                                             own[0].size() == stratagusIndices.size();
        return suits && own.size() == 1 && !setup.regions[0].fitted ? own : TeamIndices();
    }

    TeamIndices usualIndices() const
    {

        if (kind_ == ExportKind::OpenRa)
            return parseTeamIndices(openRaMods[0].teamIndices).value_or(TeamIndices());
        if (kind_ == ExportKind::OpenTtd)
            return companyTeamIndices(masked_.size());
        if (kind_ == ExportKind::Stratagus)
            return {{stratagusIndices.begin(), stratagusIndices.end()}};
        TeamIndices indices;
        for (std::size_t region = 0, next = 1; region < masked_.size(); next += indices[region++].size())
            indices.push_back(
                run(static_cast<int>(next), std::clamp<std::size_t>(masked_[region].size(), 1, longestRamp)));
        return indices;
    }

    /// Colours for team entries that the palette does not settle.
    void colourTeam(int region, const std::function<Rgba(Texel)>& art)
    {
        const Indices& entries = team_[region];
        std::vector<WeightedColour> shades;
        for (const auto& [texel, count] : tally_.entries())
            if (texel.mark == TeamMark::full(region))
                shades.push_back({art(texel).opaque(), count});
        std::vector<Rgba> steps = quantise(shades, static_cast<int>(entries.size()));
        std::ranges::sort(steps, {}, [](Rgba step) { return std::pair(lightness(step), step.bits()); });
        const ColourRamp wargus = stratagusTeams()[0].paint(0).ramp;
        for (std::size_t step = 0; step < entries.size(); ++step) {
            if (kind_ == ExportKind::Stratagus)
                palette_.set(entries[step], std::get<Rgba>(wargus[step * wargus.size() / entries.size()]));
            else
                palette_.set(entries[step],
                             steps.empty() ? Rgba::grey(0) : steps[std::min(step, steps.size() - 1)]);
        }
    }

    void placeTeam(int region)
    {
        const Indices& entries = team_[region];
        const Rule rule = sprite_.teamSetup->rule;
        const bool sameRule = kind_ == ExportKind::OpenRa
                                  ? rule == Rule::OpenRa
                                  : kind_ == ExportKind::OpenTtd && rule == Rule::OpenTtd;
        const bool ownColours = !fixed_ && !native_ && kind_ != ExportKind::Stratagus;
        Repainting pale(sprite_,
                        kind_ == ExportKind::OpenRa && !sameRule && ownColours ? Rule::OpenRa : Rule::Shade);
        const auto art = [&](Texel texel) { return pale.colourOf(texel); };
        if (!fixed_ && !native_)
            colourTeam(region, art);

        std::vector<Rgba> steps(entries.size());
        std::ranges::transform(entries, steps.begin(), [&](int index) { return palette_[index]; });
        const RampFit::Tone tone = kind_ == ExportKind::OpenRa ? brightestChannel : lightness;
        const Rgba middle = kind_ == ExportKind::OpenRa
                                ? paleMidtone
                                : steps[(steps.size() - (kind_ == ExportKind::Stratagus ? 1 : 0)) / 2];
        const RampFit fit(sprite_, sprite_.teamSetup->region(region),
                          masked_[region < std::ssize(masked_) ? region : 0], steps, middle, tone);
        PaletteMatcher matcher(palette_, entries);
        for (const auto& entry : tally_.entries()) {
            const Texel texel = entry.texel;
            if (texel.mark != TeamMark::full(region))
                continue;
            const Rgba colour = art(texel).opaque();
            indices_[texel] = native_ && std::ranges::count(entries, texel.index()) > 0 ? texel.index()
                              : sameRule || native_ ? entries[stepNearest(steps, tone(colour), tone)]
                              : ownColours          ? matcher.nearest(colour)
                                                    : entries[fit.stepOf(colour)];
        }
    }

    /// OpenTTD animates some entries, and NML warns of others.
    bool reserved(int index) const
    {
        constexpr int firstOdd = 215;
        return index == clear_ || index == shadow_ || isTeam(static_cast<std::uint8_t>(index)) ||
               (kind_ == ExportKind::OpenTtd && index >= firstOdd);
    }

    /// Returns whether there was room.
    bool placeArt()
    {
        std::vector<WeightedColour> homeless;
        std::vector<Texel> waiting;
        std::int64_t hardened = 0;
        for (const auto& [texel, count] : tally_.entries()) {
            const Rgba colour = sprite_.colourOf(texel);
            const bool stays = keepsIndices_ && !texel.clear() && !texel.mark.masked() &&
                               texel.index() != clear_ && texel.index() != shadow_ && !isTeam(texel.index());
            hardened += colour.a % 255 != 0 && !stays && !(native_ && texel.mark.masked()) ? count : 0;
            if (stays) {
                indices_[texel] = texel.index();
            } else if (!colour.solid() && !(native_ && texel.mark.masked())) {
                indices_[texel] = clear_;
            } else if (!texel.mark.masked()) {
                homeless.push_back({colour.opaque(), count});
                waiting.push_back(texel);
            }
        }

        Indices usable = run(0, palette_.size());
        if (!fixed_) {
            Indices spare = keepsIndices_ ? sprite_.unusedIndices() : run(0, Palette::capacity);
            std::erase_if(spare, [&](int index) { return reserved(index); });
            const std::vector<Rgba> added =
                spare.empty() ? std::vector<Rgba>() : quantise(homeless, static_cast<int>(spare.size()));
            usable.resize(keepsIndices_ ? sprite_.palette->size() : 0);
            for (std::size_t n = 0; n < added.size(); ++n) {
                palette_.set(spare[n], added[n]);
                usable.push_back(spare[n]);
            }
        }
        std::erase_if(usable, [&](int index) { return reserved(index); });
        if (usable.empty() && !waiting.empty())
            return false;
        PaletteMatcher matcher(palette_, usable);
        std::int64_t changed = 0;
        std::int64_t moved = 0;
        for (std::size_t n = 0; n < waiting.size(); ++n) {
            const std::uint8_t index = indices_[waiting[n]] = matcher.nearest(homeless[n].colour);
            changed += palette_[index] != homeless[n].colour ? homeless[n].weight : 0;
            moved += keepsIndices_ ? homeless[n].weight : 0;
        }
        sheet_.note(Message::tr("Unmasked pixels moved off the team's entries or the clear one: %1."), moved);
        sheet_.note(Message::tr("Pixels that take the nearest colour in the palette: %1."), changed);
        sheet_.note(Message::tr("Pixels whose alpha this format cannot hold: %1."), hardened);
        return true;
    }

    Surface picture()
    {
        Surface pixels(sheet_.texels.size(), formats::index8);
        sheet_.texels.forEachRun([&](Texel texel, std::size_t first, std::size_t length) {
            std::fill_n(pixels.view().pixels + first, length, indices_[texel]);
        });
        Palette palette(palette_.entries());
        palette.set(clear_, (fixed_ || keepsIndices_ ? palette[clear_] : sprite_.colourKey).withAlpha(0));
        if (shadow_ == openHv.shadow && clear_ == openHv.clear)
            palette.set(openHv.shadow, palette[openHv.shadow].withAlpha(openRaShadowAlpha));
        pixels.setPalette(palette);
        return pixels;
    }

    /// Each team entry is recoloured as its commonest texel is.
    Sheet table()
    {
        std::map<int, std::pair<std::int64_t, Texel>> commonest;
        for (const auto& [texel, count] : tally_.entries())
            if (auto& best = commonest[indices_[texel]]; texel.mark.masked() && count > best.first)
                best = {count, texel};
        std::vector<Texel> shades;
        for (int region = 0; region < std::ssize(team_); ++region) {
            for (const std::uint8_t index : team_[region]) {
                const Swatch drawn = native_ ? Swatch(PaletteIndex{index}) : palette_[index];
                shades.push_back(commonest[index].first > 0
                                     ? commonest[index].second
                                     : Texel{sprite_.texelOf(drawn).value, TeamMark::full(region)});
            }
        }
        return sheet_.tableOf(shades);
    }

    GameSheet& sheet_;
    const Sprite& sprite_;
    ExportKind kind_;
    std::vector<TexelTally> masked_;
    /// Whether the art stays in the sprite's own entries, and whether no entry may change its colour.
    bool keepsIndices_;
    bool fixed_;
    Palette palette_;
    TeamIndices team_;
    /// Whether the masked art is in the team's entries already.
    bool native_ = false;
    std::uint8_t clear_ = 0;
    /// An entry that the game draws as a shadow, which no art may fall into.
    std::optional<std::uint8_t> shadow_;
    TexelTally tally_;
    TexelMap<std::uint8_t> indices_;
};

} // namespace

Result<Export> writeIndexed(GameSheet& sheet, const ExportSettings& settings)
{
    return IndexedSheet(sheet, settings).write();
}

} // namespace tabard
