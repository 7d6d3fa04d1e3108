#include "core/io/sheet_export.h"

#include "core/io/convention_write.h"
#include "core/io/openra_sheet.h"
#include "core/io/sheet_import.h"
#include "core/io/sheet_painter.h"
#include "core/model/limits.h"
#include "core/model/parallel.h"
#include "core/model/spelling.h"
#include "core/render/enlarge.h"
#include "core/render/flatten.h"
#include "core/surface/convert.h"

#include <cmath>
#include <set>

namespace tabard {
namespace {

DeviceColours chooseColours(const SpritePtr& sprite, const ExportSettings& settings)
{
    if (settings.format)
        return {sprite, *settings.format, settings.dithering};
    if (sprite->indexed() && settings.type == PictureType::Png && !settings.background) {
        DeviceColours colours(sprite, formats::index8);
        const bool recoloured = settings.recolours();
        if (colours.palette()->clearIndex() ? !(recoloured && colours.palette()->lossy())
                                            : !recoloured && !colours.palette()->needsClear())
            return colours;
    }
    return {sprite, formats::argb8888};
}

/// A team's name as part of a file's: safe on every system, and unlike those before it.
std::string teamSuffix(const std::string& name, std::set<std::string>& taken)
{
    std::string stem = "_" + name;
    for (char& c : stem)
        if (static_cast<unsigned char>(c) <= ' ' ||
            std::string_view("/\\:*?\"<>|").find(c) != std::string_view::npos)
            c = '_';
    std::string suffix = stem;
    for (int number = 2; !taken.insert(lowerCase(suffix)).second; ++number)
        suffix = stem + "_" + std::to_string(number);
    return suffix;
}

Notes notesOn(const Export& built, const Sprite& sprite, const DeviceColours& colours,
              const ExportSettings& settings, const SheetPainter::Losses& losses)
{
    const bool recoloured = settings.recolours();
    Notes notes;
    if (const Sheet& first = built.sheets.front(); first.key && first.pixels.palette())
        notes.push_back(Message::tr("Clear pixels are index %1, the colour key %2.")
                            .arg(*first.key)
                            .arg(colourText(sprite.colourKey)));
    else if (first.key)
        notes.push_back(Message::tr("Clear pixels are the colour key %1.").arg(colourText(sprite.colourKey)));
    if (losses.nudged > 0)
        notes.push_back(Message::tr("Opaque pixels moved by one step so as not to match the key: %1.")
                            .arg(losses.nudged));
    if (losses.hardened > 0)
        notes.push_back(Message::tr("Pixels whose alpha this format cannot hold: %1.").arg(losses.hardened));
    if (colours.palette() && colours.palette()->lossy() && (recoloured || !sprite.indexed()))
        notes.push_back(
            Message::tr("The art and teams need more than 256 colours, so similar ones are merged."));

    if (!sprite.hasMask() && (recoloured || settings.kind == ExportKind::Clan))
        notes.push_back(Message::tr("Nothing is masked, so every team looks the same."));
    else if (sprite.hasMask() && !recoloured && settings.kind == ExportKind::Strip)
        notes.push_back(Message::tr("This picture holds the art alone, without the team mask."));
    else if (settings.kind == ExportKind::Clan && sprite.teamSetup->rule != Rule::Clan)
        notes.push_back(
            Message::tr("A game that uses a grey mask shows the clan rule; this sprite is previewed with %1.")
                .arg(enumText(sprite.teamSetup->rule, ruleNames)));
    return notes;
}

int columnsFor(const Sprite& sprite, const ExportSettings& settings, int frames)
{
    // Wesnoth's frames share a sheet only on the way to their own files.
    if (settings.kind == ExportKind::Wesnoth)
        return static_cast<int>(std::ceil(std::sqrt(frames)));
    return settings.columns > 0                                       ? settings.columns
           : hasFixedFormat(settings.kind) && sprite.sheetColumns > 0 ? sprite.sheetColumns
                                                                      : frames;
}

Export paintSheets(const SpritePtr& sprite, const ExportSettings& settings, FrameRange frames, Size grid)
{
    // An imported grey mask goes back into the mask's picture, and the art keeps what lies beneath it.
    const bool beneath =
        settings.kind == ExportKind::Clan && std::ranges::any_of(sprite->layers, &Layer::clanGreys);
    DeviceColours colours = chooseColours(beneath ? artBeneathMask(*sprite) : sprite, settings);
    SheetPainter painter(colours, settings, frames, grid);
    Export built;
    if (settings.kind == ExportKind::Teams) {
        std::set<std::string> taken;
        for (int team = 0; team < std::ssize(sprite->teams()); ++team) {
            built.sheets.push_back(painter.art(team));
            built.sheets.back().suffix = teamSuffix(sprite->teams()[team].name, taken);
        }
    } else {
        built.sheets.push_back(
            painter.art(settings.kind == ExportKind::Strip ? settings.team : std::nullopt));
    }
    if (settings.kind == ExportKind::Clan)
        built.sheets.push_back(painter.mask(*sprite));

    built.notes = notesOn(built, *sprite, colours, settings, painter.losses());
    return built;
}

} // namespace

Convention conventionOf(ExportKind kind)
{
    using enum Convention;
    constexpr std::array<Convention, exportKindNames.size()> conventions{
        None, None, Clan, Ramp, Wesnoth, Widelands, OpenRa, OpenTtd, OpenTtd, Stratagus, Mask};
    return conventions[static_cast<std::size_t>(kind)];
}

Result<Export> buildExport(const SpritePtr& sprite, const ExportSettings& settings)
{
    const FrameRange frames = settings.frames.value_or(sprite->timeline->allFrames());
    const int columns = std::min(columnsFor(*sprite, settings, frames.count()), frames.count());
    const Size grid{columns, partsCovering(frames.count(), columns)};
    const auto width = std::int64_t{grid.width} * sprite->size.width * settings.scale;
    const auto height = std::int64_t{grid.height} * sprite->size.height * settings.scale;
    if (const auto fits = limits::checkImage(width, height); !fits)
        return fail(
            Message::tr("the sheet is too large with %1 in a row").arg(columns).because(fits.error().cause));
    const bool needsTeams = settings.kind == ExportKind::Teams || settings.kind == ExportKind::Ramp ||
                            settings.kind == ExportKind::Mask;
    if (needsTeams && sprite->teams().empty())
        return fail(Message::tr("the sprite has no teams"));

    if (hasFixedFormat(settings.kind) && settings.type != PictureType::Png)
        return fail(Message::tr("%1 files are PNGs").arg(enumText(settings.kind, exportKindNames)));

    auto built = hasFixedFormat(settings.kind) ? writeConvention(*sprite, settings, frames, grid)
                                               : paintSheets(sprite, settings, frames, grid);
    if (!built)
        return built;
    PictureTexts kept = *sprite->texts;
    if (settings.kind != ExportKind::Strip || settings.scale != 1 || sprite->frameCount() > 1)
        std::erase_if(kept, describesLayout);
    for (Sheet& sheet : built->sheets) {
        if (sheet.suffix == tableSuffix && hasFixedFormat(settings.kind))
            continue;
        sheet.pixels = enlarged(std::move(sheet.pixels), settings.scale, settings.rows);
        sheet.texts.insert(sheet.texts.end(), kept.begin(), kept.end());
    }
    if (settings.type == PictureType::Png && !kept.empty()) {
        std::string keys;
        for (const PictureText& text : kept)
            keys += (keys.empty() ? "" : ", ") + text.key;
        built->notes.push_back(Message::tr("Texts kept from the picture that was imported: %1.").arg(keys));
    }
    return built;
}

Result<SpritePtr> readBack(const Export& built, const Sprite& sprite, const ExportSettings& settings)
{
    const auto named = [&](const Sheet& sheet) {
        return NamedPicture{std::make_shared<const Picture>(
                                Picture{converted(sheet.pixels.view(), sheet.pixels.format()), sheet.texts}),
                            {}};
    };
    SheetFiles files{.art = named(built.sheets.front())};
    for (const Sheet& sheet : built.sheets) {
        if (sheet.suffix == tableSuffix)
            files.table = named(sheet);
        else if (sheet.suffix == maskSuffix || sheet.suffix == widelandsSuffix)
            files.mask = named(sheet);
    }
    return importSheet(
               files,
               {.slicing = Slicing{{sprite.size.width * settings.scale, sprite.size.height * settings.scale},
                                   {},
                                   {}},
                .key = built.sheets.front().key ? std::optional(sprite.colourKey) : std::nullopt,
                .convention = conventionOf(settings.kind)})
        .map([](const Imported& imported) { return imported.sprite; });
}

void noteStaleFiles(Notes& notes, std::span<const OutputFile> files, const Path& base, ExportKind kind)
{
    if (conventionOf(kind) == Convention::None)
        return;
    std::vector<std::string> suffixes{std::string(maskSuffix), std::string(widelandsSuffix),
                                      std::string(tableSuffix)};
    if (kind == ExportKind::Wesnoth)
        suffixes.push_back("-" + std::to_string(files.size() + 1));
    for (const std::string& suffix : suffixes) {
        std::error_code unreadable;
        if (const Path other = sheetPath(base, suffix);
            std::filesystem::exists(other, unreadable) &&
            std::ranges::count(files, other, &OutputFile::path) == 0)
            notes.push_back(Message::tr("%1 is not part of this export, but may be taken for it. Delete it "
                                        "or choose another name.")
                                .arg(pathText(other.filename())));
    }
}

std::vector<OutputFile> encodeExport(const Export& built, const Path& base, PictureType type)
{
    std::vector<OutputFile> files(built.sheets.size());
    parallelFor(files.size(), [&](std::size_t i) {
        files[i] = {sheetPath(base, built.sheets[i].suffix),
                    encodePicture(built.sheets[i].pixels, type, built.sheets[i].texts)};
    });
    for (const TextFile& file : built.textFiles)
        files.push_back({Path(base).replace_extension(file.extension), {file.text.begin(), file.text.end()}});
    return files;
}

} // namespace tabard
