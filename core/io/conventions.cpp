#include "core/io/conventions.h"

#include "core/model/games.h"
#include "core/model/spelling.h"
#include "core/surface/convert.h"
#include "core/surface/oklab.h"

#include <bitset>
#include <cmath>

namespace tabard {
namespace {

bool isFile(const Path& file)
{
    std::error_code unreadable;
    return std::filesystem::is_regular_file(file, unreadable);
}

/// Masks are PNGs or of the art's own type, and people's extensions come in either case.
std::optional<Path> beside(const Path& file, std::string_view suffix)
{
    Path png = sheetPath(file, suffix);
    for (const Path& candidate :
         {sheetPath(file, suffix), png.replace_extension(".png"), png.replace_extension(".PNG")})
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
    constexpr std::array presets{"80-95", "48-63", "176-191", "255-240", "16-31", "32-47", "65-78"};
    auto uses = usesOf(picture);
    uses.front() = uses.back() = 0; // One of them is clear.
    const auto fitness = [&](const char* preset) {
        const std::vector<std::uint8_t> indices = parseTeamIndices(preset).value_or(TeamIndices(1)).front();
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
    return parseTeamIndices(std::ranges::max(presets, {}, fitness)).value_or(TeamIndices());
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
        if (read->picture->text(teamNamesKey))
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
    if (const PicturePtr table = peek(tableSuffix); table && table->text(teamNamesKey))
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

TeamIndices usualTeamIndices(const SheetFiles& files, Convention convention)
{
    const Picture& art = *files.art.picture;
    const std::string* noted = (files.table.picture ? *files.table.picture : art).text(teamIndicesKey);
    if (const auto indices = noted ? parseTeamIndices(*noted) : std::nullopt)
        return *indices;
    if (convention == Convention::OpenRa && art.palette())
        return openRaIndices(art);
    if (convention == Convention::Stratagus)
        return {{stratagusIndices.begin(), stratagusIndices.end()}};
    // The second company colour is ordinary green unless a sprite asks for it, as a mask file plainly does.
    const char* usual = convention != Convention::OpenTtd ? "0-15"
                        : files.mask.picture              ? "198-205/80-87"
                                                          : "198-205";
    return parseTeamIndices(usual).value_or(TeamIndices());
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
