#include "core/io/convention_read.h"

#include "core/model/games.h"
#include "core/model/spelling.h"
#include "core/surface/convert.h"
#include "core/surface/game_colour.h"
#include "core/surface/team_colour.h"

#include <utility>

namespace tabard {
namespace {

std::vector<Rgba> coloursOf(const Picture& picture)
{
    std::vector<Rgba> colours(picture.size().area());
    convert(mutableViewOf(colours, picture.size()), picture.view());
    return colours;
}

/// Gives each texel that shows the mark `markOf(texel, number)`.
template <class MarkOf>
void markArt(SheetArt& sheet, const MarkOf& markOf)
{
    TexelImage& art = sheet.layers[0];
    for (std::size_t i = 0; i < art.count(); ++i)
        if (const Texel texel = art[i]; sheet.sprite.colourOf(texel).a != 0)
            art.set(i, {texel.value, markOf(texel, i)});
}

TeamSetup setupFor(Rule rule, std::size_t regions)
{
    TeamSetup setup = TeamSetup::startingWith(rule);
    while (setup.regions.size() < regions)
        setup.regions.push_back({setup.nextRegionName()});
    return setup;
}

/// The layer of masked greys that a clan mask stands for. Where the art is translucent, its alpha moves to
/// that layer.
TexelImage readClanMask(TexelImage& art, const Picture& mask, std::optional<Rgba> key, Notes& notes)
{
    const Size size = mask.size();
    TexelImage greys(size);
    convert(mutableViewOf(greys.values(), size), mask.view());

    // A mask may be saved on the sprite's key colour, but a grey key must not eat its shades.
    const bool colouredKey = key && *key != Rgba::grey(key->r);
    std::int64_t lifted = 0;
    for (std::size_t i = 0; i < greys.count(); ++i) {
        const Rgba colour = greys[i].value;
        if (!colour.solid() || colour.opaque() == Rgba::grey(0) || (colouredKey && colour.opaque() == key)) {
            greys.set(i, {});
            continue;
        }
        lifted += colour.luma() < darkestClanGrey ? 1 : 0;
        Rgba grey = Rgba::grey(clanGrey(colour));
        if (Rgba& below = art.values()[i]; below.a != 0 && below.a != 255)
            grey.a = std::exchange(below.a, 0);
        greys.set(i, {grey, TeamMark::full(0)});
    }
    if (lifted > 0)
        notes.push_back(
            Message::tr("Mask pixels lifted to grey 8, so that they still show at 16 bits: %1.").arg(lifted));
    return greys;
}

TeamSetup readClan(SheetArt& sheet, const Picture& mask, const ImportSettings& settings)
{
    TexelImage greys = readClanMask(sheet.layers[0], mask, keyIn(mask.view(), settings.key), sheet.notes);
    sheet.layers.push_back(std::move(greys));
    sheet.sprite.layers.push_back(std::make_shared<const Layer>(Layer::styled(
        {.name = Message::tr("Clan greys").text(settings.translate), .kind = LayerKind::ClanGreys})));
    return TeamSetup::startingWith(Rule::Clan);
}

/// A team for each row. `columns` lists those of each region.
Result<std::vector<Team>> teamsIn(const NamedPicture& file, const std::vector<std::vector<int>>& columns,
                                  bool ramps)
{
    const Picture& table = *file.picture;
    for (const std::vector<int>& region : columns)
        if (!region.empty() && std::ranges::max(region) >= table.size().width)
            return fail(Message::tr("the table needs %1 columns, and has %2")
                            .arg(std::ranges::max(region) + 1)
                            .arg(table.size().width),
                        file.file);
    if (table.size().height > limits::teams)
        return fail(Message::tr("the limit on teams is %1").arg(limits::teams), file.file);
    const std::vector<std::string_view> names = split(*table.text(teamNamesKey), '\n');
    std::vector<Team> teams;
    for (int row = 0; row < table.size().height; ++row) {
        Team team{row < std::ssize(names) ? std::string(names[row]) : Message::tr("team %1").arg(row).text(),
                  {}};
        for (const std::vector<int>& region : columns) {
            ColourRamp ramp;
            for (const int column : region)
                ramp.emplace_back(table.view().colourAt({column, row}).opaque());
            team.paints.push_back({ramp.empty() ? Rgba::grey(255) : std::get<Rgba>(ramp[ramp.size() / 2]),
                                   ramps ? ramp : ColourRamp()});
        }
        teams.push_back(std::move(team));
    }
    return teams;
}

void fixRamp(Region& region, const Sprite& sprite, ColourRamp ramp)
{
    region.midtone = ramp.empty() ? region.midtone : lightness(sprite.colourOf(ramp[ramp.size() / 2]));
    region.ramp = std::move(ramp);
    region.fitted = false;
}

/// Team n has the n-th run of the palette as long as the art's, if the art's is a run.
std::vector<Team> teamsInPalette(const Palette& palette, const TeamIndices& indices,
                                 const Message::Translate& translate)
{
    const auto length = static_cast<int>(indices[0].size());
    const auto gap = [](int a, int b) { return b != a + 1; };
    if (indices.size() > 1 || std::ranges::adjacent_find(indices[0], gap) != indices[0].end())
        return TeamSetup::startingWith(Rule::Ramp).teams;
    std::vector<Team> teams;
    for (int team = 0; team < std::min(palette.size() / length, limits::teams); ++team) {
        teams.push_back(Team::plain(Message::tr("team %1").arg(team).text(translate),
                                    palette[team * length + length / 2].opaque()));
        for (int step = 0; step < length; ++step)
            teams.back().paints[0].ramp.emplace_back(static_cast<PaletteIndex>(team * length + step));
    }
    return teams;
}

Result<> checkIndices(const Palette* palette, const TeamIndices& indices, Convention convention)
{
    if (!palette)
        return fail(Message::tr("the team is marked by palette indices, and this picture has no palette"));
    if (auto fits =
            checkInPalette(indices, *palette).and_then([&] { return checkRegions(indices, convention); });
        !fits)
        return fits;
    if (convention == Convention::OpenTtd && !hasCompanyRamp(*palette))
        return fail(Message::tr("its palette is not OpenTTD's: entries 198-205 are not the company's blues"));
    return {};
}

std::array<TeamMark, Palette::capacity> marksOf(const TeamIndices& indices)
{
    std::array<TeamMark, Palette::capacity> marks{};
    for (int region = 0; region < std::ssize(indices); ++region)
        for (const std::uint8_t index : indices[region])
            marks[index] = TeamMark::full(region);
    return marks;
}

Result<TeamSetup> withTeams(TeamSetup setup, Result<std::vector<Team>> teams)
{
    if (!teams)
        return fail(teams);
    setup.teams = std::move(*teams);
    return setup;
}

Result<TeamSetup> readIndices(SheetArt& sheet, const SheetFiles& files, const TeamIndices& indices,
                              const ImportSettings& settings)
{
    const Convention convention = settings.convention;
    markArt(sheet, [marks = marksOf(indices)](Texel texel, std::size_t) { return marks[texel.index()]; });

    TeamSetup setup = setupFor(convention == Convention::OpenRa    ? Rule::OpenRa
                               : convention == Convention::OpenTtd ? Rule::OpenTtd
                                                                   : Rule::Ramp,
                               indices.size());
    std::vector<std::vector<int>> columns(indices.size());
    for (int region = 0, column = 0; region < std::ssize(indices); ++region) {
        ColourRamp ramp;
        for (const std::uint8_t index : indices[region]) {
            ramp.emplace_back(PaletteIndex{index});
            columns[region].push_back(column++);
        }
        fixRamp(setup.regions[region], sheet.sprite, std::move(ramp));
    }
    if (files.table.picture)
        return withTeams(setup, teamsIn(files.table, columns, true));
    if (convention == Convention::Stratagus)
        setup.teams = stratagusTeams();
    else if (convention == Convention::Ramp)
        setup.teams = teamsInPalette(*sheet.sprite.palette, indices, settings.translate);
    return setup;
}

/// The game takes only the brightness of a pixel that its mask covers, so the art becomes what it shows.
TeamSetup readOpenTtdMask(SheetArt& sheet, const Picture& mask, const TeamIndices& indices)
{
    const auto marks = marksOf(indices);
    TexelImage& art = sheet.layers[0];
    std::int64_t inexact = 0;
    std::int64_t baked = 0;
    std::size_t regions = 1;
    forEachPoint(art.size(), [&, view = mask.view()](Point p, std::size_t i) {
        const std::uint8_t index = *view.address(p);
        const Rgba base = art[i].value;
        if (index == 0 || base.a == 0)
            return;
        const int brightness = brightestChannel(base) > 0 ? brightestChannel(base) : neutralBrightness;
        const Rgba shown = openTtdColour(view.colourAt(p).withAlpha(base.a), brightness);
        art.set(i, {shown, marks[index]});
        baked += marks[index].masked() ? 0 : 1;
        if (const int region = marks[index].region; marks[index].masked()) {
            const CompanyShade shade = companyShadeOf(shown, region);
            inexact += shade.step != index - companyIndices[region] || shade.brightness != brightness ? 1 : 0;
            regions = std::max<std::size_t>(regions, region + 1);
        }
    });
    if (inexact > 0)
        sheet.notes.push_back(
            Message::tr("Masked pixels so dark or bright that a neighbouring shade stands for them: %1.")
                .arg(inexact));
    if (baked > 0)
        sheet.notes.push_back(
            Message::tr(
                "Mask pixels that are no company colour, such as animated water, and become plain art: %1.")
                .arg(baked));
    return setupFor(Rule::OpenTtd, regions);
}

Result<TeamSetup> readEngineMask(SheetArt& sheet, const Picture& mask, const NamedPicture& tableFile)
{
    const Picture* table = tableFile.picture.get();
    const std::vector<Rgba> marks = coloursOf(mask);
    std::size_t regions = 1;
    // The art and the region that each column of the table stands for.
    std::map<int, std::pair<Swatch, int>> shades;
    markArt(sheet, [&](Texel texel, std::size_t i) {
        // Without a table, red, green and blue are three regions, and grey is the first.
        const Rgba value = marks[i];
        const std::uint8_t level = table ? value.r : brightestChannel(value);
        const int region = table ? value.b / regionStride : level == value.r ? 0 : level == value.g ? 1 : 2;
        const TeamMark mark{mix(0, level, value.a), static_cast<std::uint8_t>(region)};
        if (mark.masked()) {
            regions = std::max<std::size_t>(regions, region + 1);
            shades.try_emplace(value.g, texel.value.opaque(), region);
        }
        return mark;
    });

    const bool multiplies = !table || table->text(multipliesKey);
    TeamSetup setup = setupFor(multiplies ? Rule::Multiply : Rule::Ramp, regions);
    std::vector<std::vector<int>> columns(regions);
    for (int region = 0; region < std::ssize(columns); ++region) {
        ColourRamp ramp;
        for (const auto& [column, shade] : shades) {
            if (shade.second == region) {
                ramp.push_back(shade.first);
                columns[region].push_back(column);
            }
        }
        if (!multiplies)
            fixRamp(setup.regions[region], sheet.sprite, std::move(ramp));
    }
    return table ? withTeams(setup, teamsIn(tableFile, columns, !multiplies)) : setup;
}

Result<TeamSetup> readSetup(SheetArt& sheet, const SheetFiles& files, const ImportSettings& settings)
{
    const Convention convention = settings.convention;
    const Picture* mask = files.mask.picture.get();
    if (usesIndices(convention)) {
        const TeamIndices indices = settings.teamIndices.value_or(usualTeamIndices(files, convention));
        const Palette* palette = mask                     ? mask->palette()
                                 : sheet.sprite.indexed() ? sheet.sprite.palette.get()
                                                          : nullptr;
        if (const auto fits = checkIndices(palette, indices, convention); !fits)
            return fail(fits, (mask ? files.mask : files.art).file);
        return mask ? readOpenTtdMask(sheet, *mask, indices) : readIndices(sheet, files, indices, settings);
    }
    if (convention == Convention::Wesnoth) {
        markArt(sheet, [&](Texel texel, std::size_t) {
            return isWesnothKey(sheet.sprite.colourOf(texel)) ? TeamMark::full(0) : TeamMark{};
        });
        return TeamSetup::startingWith(Rule::Wesnoth);
    }
    if (!mask)
        return fail(Message::tr("this convention needs a mask picture"), files.art.file);
    if (convention == Convention::Widelands) {
        markArt(sheet, [marks = coloursOf(*mask)](Texel, std::size_t i) {
            return TeamMark{mix(0, marks[i].r, marks[i].a)};
        });
        return TeamSetup::startingWith(Rule::Widelands);
    }
    return convention == Convention::Clan ? readClan(sheet, *mask, settings)
                                          : readEngineMask(sheet, *mask, files.table);
}

/// OpenRA takes this from a mod's rules, not from the picture: 0 in most, but 255 in OpenHV.
int openRaClearIndex(const Picture& picture, const TeamIndices& team)
{
    std::array<std::int64_t, Palette::capacity> uses{};
    forEachPoint(picture.size(), [&, view = picture.view()](Point p, std::size_t) {
        if (const std::uint8_t index = *view.address(p);
            index == 0 || index == 255 || view.colourAt(p).a == 0)
            ++uses[index];
    });
    for (const std::vector<std::uint8_t>& list : team)
        for (const std::uint8_t index : list)
            uses[index] = -1;
    return static_cast<int>(std::ranges::max_element(uses) - uses.begin());
}

} // namespace

Result<Palette> paletteInGame(const Picture& picture, const ImportSettings& settings)
{
    Palette palette = *picture.palette();
    if (const auto& given = settings.palette) {
        if (const int highest = std::ranges::max(picture.bytes()); highest >= given->size())
            return fail(Message::tr("it uses index %1, but the last in the palette given is %2")
                            .arg(highest)
                            .arg(given->size() - 1));
        palette = *given;
        for (int index = 0; index < palette.size(); ++index)
            palette.set(index, palette[index].withAlpha((*picture.palette())[index].a));
    }
    if (settings.key ||
        (settings.convention != Convention::OpenRa && settings.convention != Convention::OpenTtd))
        return palette;
    const int clear = settings.convention == Convention::OpenRa
                          ? openRaClearIndex(picture, settings.teamIndices.value_or(
                                                          notedTeamIndices(picture).value_or(TeamIndices())))
                          : 0;
    palette.set(clear, palette[clear].withAlpha(0));

    if (clear == openHv.clear)
        palette.set(openHv.shadow, palette[openHv.shadow].withAlpha(openRaShadowAlpha));
    return palette;
}

Result<> readConvention(SheetArt& sheet, const SheetFiles& files, const ImportSettings& settings)
{
    if (settings.convention == Convention::None)
        return {};
    const Size art = sheet.layers[0].size();
    if (const Size size = files.mask.picture ? files.mask.picture->size() : art; size != art)
        return fail(Message::tr("the mask is %1x%2, but the sprite is %3x%4")
                        .arg(size.width)
                        .arg(size.height)
                        .arg(art.width)
                        .arg(art.height),
                    files.mask.file);
    return readSetup(sheet, files, settings).map([&](TeamSetup setup) {
        sheet.sprite.teamSetup = std::make_shared<const TeamSetup>(std::move(setup));
        if (std::ranges::all_of(sheet.layers, [](const TexelImage& layer) { return layer.marks().empty(); }))
            sheet.notes.push_back(Message::tr("No pixel is marked as the team's in this way."));
    });
}

} // namespace tabard
