#include "core/io/conventions.h"

#include "core/model/games.h"
#include "core/model/spelling.h"
#include "core/surface/convert.h"
#include "core/surface/oklab.h"

#include <bitset>
#include <cmath>
#include <numeric>

namespace tabard {
namespace {

bool isFile(const Path& file)
{
    std::error_code unreadable;
    return std::filesystem::is_regular_file(file, unreadable);
}

/// Masks are PNGs or of the art's own type, and people's extensions come in either case.
std::array<Path, 3> namesBeside(const Path& file, std::string_view suffix)
{
    Path png = sheetPath(file, suffix);
    return {png, png.replace_extension(".png"), png.replace_extension(".PNG")};
}

std::optional<Path> beside(const Path& file, std::string_view suffix)
{
    for (const Path& candidate : namesBeside(file, suffix))
        if (isFile(candidate))
            return candidate;
    return std::nullopt;
}

Result<NamedPicture> readNamed(const Path& file)
{
    return readPicture(file).map([&](Picture picture) {
        return NamedPicture{std::make_shared<const Picture>(std::move(picture)), pathText(file)};
    });
}

std::array<std::int64_t, Palette::capacity> usesOf(const Picture& indexed)
{
    std::array<std::int64_t, Palette::capacity> uses{};
    forEachPoint(indexed.size(),
                 [&, view = indexed.view()](Point p, std::size_t) { ++uses[*view.address(p)]; });
    return uses;
}

/// The mod whose team entries are a ramp of one vivid hue that the picture uses most.
TeamIndices openRaIndices(const Picture& picture)
{

    auto uses = usesOf(picture);
    uses.front() = uses.back() = 0; // One of them is clear.
    const auto fitness = [&](const OpenRaMod& mod) {
        const std::vector<std::uint8_t> indices =
            parseTeamIndices(mod.teamIndices).value_or(TeamIndices(1)).front();
        double a = 0;
        double b = 0;
        double chroma = 0;
        std::int64_t used = 0;
        for (const std::uint8_t index : indices) {
            const Oklab colour = toOklab((*picture.palette())[index]);
            a += colour.a;
            b += colour.b;
            chroma += std::hypot(colour.a, colour.b);
            used += uses[index];
        }
        return std::hypot(a, b) > 0.9 * chroma ? chroma * static_cast<double>(used) : 0;
    };
    return parseTeamIndices(std::ranges::max(openRaMods, {}, fitness).teamIndices).value_or(TeamIndices());
}

bool hasWesnothKeys(const Picture& picture)
{
    // One key may be an accident.
    constexpr std::size_t leastKeys = 2;
    const std::span<const Rgba> keys = wesnothKeys();
    std::bitset<32> found;
    std::vector<Rgba> row(picture.size().width);
    for (int y = 0; y < picture.size().height && found.count() < leastKeys; ++y) {
        convert(mutableViewOf(row, {picture.size().width, 1}),
                picture.view().part({0, y, picture.size().width, 1}));
        for (const Rgba colour : row)
            if (colour.a != 0 && colour.r > colour.b && colour.b > colour.g && isWesnothKey(colour))
                found.set(std::ranges::find(keys, colour.opaque()) - keys.begin());
    }
    return found.count() >= leastKeys;
}

bool hasStratagusRamp(const Palette& palette)
{
    return std::ranges::any_of(stratagusTeams(), [&](const Team& team) {
        return std::ranges::equal(team.paint(0).ramp, stratagusIndices, {}, {},
                                  [&](int index) { return Swatch(palette[index]); });
    });
}

} // namespace

Path sheetPath(const Path& base, std::string_view suffix)
{
    return base.parent_path() /
           pathFromText(pathText(base.stem()) + std::string(suffix) + pathText(base.extension()));
}

std::vector<Path> possibleCompanions(const Path& file)
{
    std::vector<Path> all;
    for (const std::string_view suffix : {maskSuffix, widelandsSuffix, tableSuffix})
        std::ranges::copy(namesBeside(file, suffix), std::back_inserter(all));
    return all;
}

bool isCompanion(const Path& file)
{
    const std::string stem = pathText(file.stem());
    return std::ranges::any_of(
        std::array{maskSuffix, widelandsSuffix, tableSuffix}, [&](std::string_view suffix) {
            return stem.ends_with(suffix) &&
                   isFile(file.parent_path() / pathFromText(stem.substr(0, stem.size() - suffix.size()) +
                                                            pathText(file.extension())));
        });
}

Result<SheetFiles> withCompanions(const PicturePtr& art, const Path& file, Convention convention,
                                  const std::optional<Path>& mask)
{
    SheetFiles files{.art = {art, pathText(file)}};
    // OpenTTD's indexed sheets hold their own mask.
    if (usesMaskFile(convention) && (mask || convention != Convention::OpenTtd || !art->palette())) {
        const std::string_view suffix = convention == Convention::Widelands ? widelandsSuffix : maskSuffix;
        const std::optional<Path> found = mask ? mask : beside(file, suffix);
        if (!found)
            return fail(
                Message::tr("its mask, %1, is missing").arg(pathText(sheetPath(file, suffix).filename())),
                files.art.file);
        const auto read = readNamed(*found);
        if (!read)
            return fail(read);
        files.mask = *read;
    }
    if (const auto table = beside(file, tableSuffix);
        table && (convention == Convention::Mask || convention == Convention::Ramp)) {
        const auto read = readNamed(*table);
        if (!read)
            return fail(read);
        if (!read->picture->text(teamNamesKey))
            return fail(Message::tr("this table of teams has lost the texts that Tabard wrote in it; export "
                                    "it again, or take it away"),
                        read->file);
        files.table = *read;
    }
    return files;
}

Convention recogniseConvention(const Picture& picture, const Path& file)
{
    const auto peek = [&](std::string_view suffix) {
        const auto found = beside(file, suffix);
        return found ? readNamed(*found).value_or(NamedPicture{}).picture : nullptr;
    };
    if (beside(file, widelandsSuffix))
        return Convention::Widelands;
    if (const PicturePtr table = peek(tableSuffix);
        table && (table->text(teamNamesKey) || beside(file, maskSuffix)))
        return table->text(teamIndicesKey) ? Convention::Ramp : Convention::Mask;
    if (const PicturePtr mask = peek(maskSuffix))
        return mask->palette() && hasCompanyRamp(*mask->palette()) ? Convention::OpenTtd : Convention::Clan;
    if (const Palette* palette = picture.palette()) {
        if (picture.text("FrameSize") || picture.text("FrameAmount") || picture.text("Frame[0]"))
            return Convention::OpenRa;
        if (hasCompanyRamp(*palette))
            return Convention::OpenTtd;
        if (hasStratagusRamp(*palette))
            return Convention::Stratagus;
    }
    return hasWesnothKeys(picture) ? Convention::Wesnoth : Convention::None;
}

std::optional<TeamIndices> notedTeamIndices(const Picture& picture)
{
    const std::string* noted = picture.text(teamIndicesKey);
    return noted ? parseTeamIndices(*noted) : std::nullopt;
}

TeamIndices usualTeamIndices(const SheetFiles& files, Convention convention)
{
    const Picture& art = *files.art.picture;
    if (const auto indices = notedTeamIndices(files.table.picture ? *files.table.picture : art))
        return *indices;
    if (convention == Convention::OpenRa && art.palette())
        return openRaIndices(art);
    if (convention == Convention::Stratagus)
        return {{stratagusIndices.begin(), stratagusIndices.end()}};
    // The second company colour is ordinary green unless a sprite asks for it, as a mask file plainly does.
    if (convention == Convention::OpenTtd)
        return companyTeamIndices(files.mask.picture ? 2 : 1);
    return parseTeamIndices("0-15").value_or(TeamIndices());
}

Result<> checkInPalette(const TeamIndices& indices, const Palette& palette)
{
    for (const std::vector<std::uint8_t>& list : indices)
        if (std::ranges::max(list) >= palette.size())
            return fail(Message::tr("team indices %1 are not in the palette, whose last index is %2")
                            .arg(teamIndicesText(indices))
                            .arg(palette.size() - 1));
    return {};
}

Result<> checkRegions(const TeamIndices& indices, Convention convention)
{
    if (indices.size() > 1 && (convention == Convention::OpenRa || convention == Convention::Stratagus))
        return fail(Message::tr("that game has one team colour, so its indices are one list"));
    if (convention == Convention::OpenTtd && indices != companyTeamIndices(1) &&
        indices != companyTeamIndices(2))
        return fail(Message::tr(
            "OpenTTD's team indices are 198-205, or 198-205/80-87 with the second company colour"));
    return {};
}

TeamIndices companyTeamIndices(std::size_t regions)
{
    TeamIndices indices(std::min(regions, companyIndices.size()), std::vector<std::uint8_t>(companySteps));
    for (std::size_t region = 0; region < indices.size(); ++region)
        std::iota(indices[region].begin(), indices[region].end(), companyIndices[region]);
    return indices;
}

Slicing guessSlicing(const SurfaceView& picture, std::optional<Rgba> key, Convention convention)
{
    // Wesnoth has a file for each frame, and an OpenTTD sheet has its sprites wherever the artist put them.
    if (convention == Convention::Wesnoth || convention == Convention::OpenTtd)
        return {picture.size, {}, {}};
    return convention == Convention::Widelands ? guessRepeatingGrid(picture) : guessSlicing(picture, key);
}

bool hasCompanyRamp(const Palette& palette)
{
    return std::ranges::equal(palette.entries().subspan(companyIndices[0], companySteps), companyRamp(0), {},
                              &Rgba::opaque);
}

TeamIndices indicesOfRamps(const Sprite& sprite)
{
    TeamIndices indices;
    for (const Region& region : sprite.teamSetup->regions) {
        indices.emplace_back();
        for (const Swatch& step : region.ramp)
            if (const auto* index = std::get_if<PaletteIndex>(&step))
                indices.back().push_back(static_cast<std::uint8_t>(*index));
        if (!sprite.indexed() || region.ramp.empty() || indices.back().size() != region.ramp.size())
            return {};
    }
    // Two regions may be drawn in one entry.
    return parseTeamIndices(teamIndicesText(indices)).value_or(TeamIndices());
}

} // namespace tabard
