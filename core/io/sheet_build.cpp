#include "core/io/sheet_build.h"

#include "core/io/convention_write.h"
#include "core/io/openra_sheet.h"
#include "core/io/sheet_painter.h"
#include "core/io/team_sheets.h"
#include "core/model/limits.h"
#include "core/model/parallel.h"
#include "core/model/spelling.h"
#include "core/render/enlarge.h"
#include "core/render/flatten.h"

#include <cmath>
#include <set>

namespace tabard {
namespace {

DeviceColours chooseColours(const SpritePtr& sprite, const ExportSettings& settings)
{
    using enum PictureType;
    const PictureType type = settings.type;
    if (type == Gif || type == Gba)
        return {sprite, formats::index8, settings.dithering};
    if (type == Adafruit || type == TftEspi)
        return {sprite, settings.format == formats::bgr565 ? formats::bgr565 : formats::rgb565,
                settings.dithering};
    if (type == Lvgl || type == LvglSource)
        return {sprite, settings.format.value_or(formats::rgb565), settings.dithering};
    if (settings.format)
        return {sprite, type == Pcx && settings.format->hasAlpha() ? formats::rgb888 : *settings.format,
                settings.dithering};
    if (sprite->indexed() && (type == Png || type == Apng || type == Tga || type == Pcx) &&
        !settings.background) {
        DeviceColours colours(sprite, formats::index8);
        const bool recoloured = settings.recolours();
        if (colours.palette()->clearIndex() ? !(recoloured && colours.palette()->lossy())
                                            : !recoloured && !colours.palette()->needsClear())
            return colours;
    }
    return {sprite, type == Pcx ? formats::rgb888 : formats::argb8888};
}

Notes notesOn(const Export& built, const Sprite& sprite, const DeviceColours& colours,
              const ExportSettings& settings, const SheetPainter::Losses& losses)
{
    const bool recoloured = settings.recolours();
    Notes notes;
    const Sheet& first = built.sheets.front();
    const bool keyed = first.key && !settlesFormat(settings.type) && settings.type != PictureType::Adafruit;
    if (keyed && first.pixels.palette())
        notes.push_back(Message::tr("Clear pixels are index %1, the colour key %2.")
                            .arg(*first.key)
                            .arg(colourText(sprite.colourKey)));
    else if (keyed)
        notes.push_back(Message::tr("Clear pixels are the colour key %1.").arg(colourText(sprite.colourKey)));
    if (losses.nudged > 0)
        notes.push_back(Message::tr("Opaque pixels moved by one step so as not to match the key: %1.")
                            .arg(losses.nudged));
    if (losses.hardened > 0)
        notes.push_back(Message::tr("Pixels whose alpha this format cannot hold: %1.").arg(losses.hardened));
    if (colours.palette() && colours.palette()->lossy() && sprite.gamePalette)
        notes.push_back(Message::tr("Colours that the project's palette lacks become its nearest ones."));
    else if (colours.palette() && colours.palette()->lossy() && (recoloured || !sprite.indexed()))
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
    if (holdsFrames(settings.type))
        return 1;
    // Wesnoth's frames share a sheet only on the way to their own files.
    if (settings.kind == ExportKind::Wesnoth)
        return static_cast<int>(std::ceil(std::sqrt(frames)));
    return settings.columns > 0                                       ? settings.columns
           : hasFixedFormat(settings.kind) && sprite.sheetColumns > 0 ? sprite.sheetColumns
                                                                      : frames;
}

/// A GIF or APNG plays as the sprite or its tag does. The other types list each frame once.
Animation animationOf(const Timeline& timeline, const ExportSettings& settings, FrameRange frames)
{
    const auto tag = std::ranges::find(timeline.tags, frames, &Tag::frames);
    const Tag plain{{}, frames};
    const bool plays = settings.type == PictureType::Gif || settings.type == PictureType::Apng;
    Animation animation{frames.count(), {}};
    for (const int frame : timeline.playOrder(!plays                       ? &plain
                                              : !settings.frames           ? nullptr
                                              : tag != timeline.tags.end() ? &*tag
                                                                           : &plain))
        animation.steps.push_back({frame - frames.first, timeline.frames[frame].duration});
    return animation;
}

/// Keeps the entries in use, in their order, after the clear one.
void compactPalette(Sheet& sheet)
{
    const std::span pixels(sheet.pixels.view().pixels, sheet.pixels.bytes().size());
    std::array<bool, Palette::capacity> used{};
    for (const std::uint8_t index : pixels)
        used[index] = true;
    const Palette& old = *sheet.pixels.palette();
    Palette palette;
    std::array<std::uint8_t, Palette::capacity> moved{};
    if (sheet.key || std::ranges::count(used, false) > 0)
        palette.append(old[static_cast<int>(sheet.key.value_or(0))]);
    for (int index = 0; index < Palette::capacity; ++index)
        if (used[index] && sheet.key != static_cast<Pixel>(index))
            moved[index] = palette.append(old[index]);
    std::ranges::transform(pixels, pixels.begin(), [&](std::uint8_t index) { return moved[index]; });
    sheet.pixels.setPalette(palette);
    sheet.key = sheet.key ? std::optional<Pixel>(0) : std::nullopt;
}

Result<> checkSheet(const Sprite& sprite, const ExportSettings& settings, Size grid)
{
    const auto width = std::int64_t{grid.width} * sprite.size.width * settings.scale;
    const auto height = std::int64_t{grid.height} * sprite.size.height * settings.scale;
    // Frames that are files' own share a picture only on the way there.
    const bool column = holdsFrames(settings.type);
    auto fits = limits::checkImage(width, column ? height / grid.height : height).and_then([&] {
        return limits::checkDecodedBytes(width * height * 4);
    });
    if (!fits && column)
        return fits;
    if (!fits)
        return fail(Message::tr("the sheet is too large with %1 in a row")
                        .arg(grid.width)
                        .because(fits.error().cause));
    constexpr int tileSide = 8;
    if (settings.type == PictureType::Gba && (width % tileSide != 0 || height / grid.height % tileSide != 0))
        return fail(Message::tr("GBA frames are whole tiles of 8x8, and these are %1x%2")
                        .arg(width)
                        .arg(height / grid.height));
    const bool needsTeams = settings.kind == ExportKind::Teams || settings.kind == ExportKind::Ramp ||
                            settings.kind == ExportKind::Mask;
    if (needsTeams && sprite.teams().empty())
        return fail(Message::tr("the sprite has no teams"));

    if (hasFixedFormat(settings.kind) && settings.type != PictureType::Png)
        return fail(Message::tr("%1 files are PNGs").arg(enumText(settings.kind, exportKindNames)));
    return {};
}

std::vector<Sheet> paintTeams(DeviceColours& colours, const ExportSettings& settings, FrameRange frames,
                              Size grid, SheetPainter::Losses& losses)
{
    const Sprite& sprite = colours.sprite();
    std::vector<Sheet> sheets(sprite.teams().size());
    std::vector<SheetPainter::Losses> lost(sheets.size());
    const bool freeToChoose =
        settings.type == PictureType::Png && !settings.format && !settings.background && !sprite.indexed();
    auto indexed = freeToChoose ? indexedTeamSheets(sprite, frames, grid) : std::nullopt;
    const auto paint = [&](std::size_t team) {
        SheetPainter painter(colours, settings, frames, grid);
        sheets[team] =
            indexed ? Sheet{.pixels = std::move((*indexed)[team])} : painter.art(static_cast<int>(team));
        lost[team] = painter.losses();
    };
    // The teams share an 8-bit display's palette, which serves one thread.
    parallelFor(sheets.size(), paint, colours.palette() || indexed ? 1 : freeCores());
    std::set<std::string> taken;
    for (std::size_t team = 0; team < sheets.size(); ++team) {
        sheets[team].suffix = suffixFor(sprite.teams()[team].name, taken);
        losses = {losses.nudged + lost[team].nudged, losses.hardened + lost[team].hardened};
    }
    return sheets;
}

Export paintSheets(const SpritePtr& sprite, const ExportSettings& settings, FrameRange frames, Size grid)
{
    // An imported grey mask goes back into the mask's picture, and the art keeps what lies beneath it.
    const bool beneath =
        settings.kind == ExportKind::Clan && std::ranges::any_of(sprite->layers, &Layer::clanGreys);
    DeviceColours colours = chooseColours(beneath ? artBeneathMask(*sprite) : sprite, settings);
    SheetPainter painter(colours, settings, frames, grid);
    SheetPainter::Losses losses;
    Export built;
    if (settings.kind == ExportKind::Teams) {
        built.sheets = paintTeams(colours, settings, frames, grid, losses);
    } else {
        built.sheets.push_back(
            painter.art(settings.kind == ExportKind::Strip ? settings.team : std::nullopt));
        losses = painter.losses();
    }
    if (settings.kind == ExportKind::Clan)
        built.sheets.push_back(painter.mask(*sprite));

    built.notes = notesOn(built, *sprite, colours, settings, losses);
    return built;
}

} // namespace

Result<Export> buildSheets(const SpritePtr& sprite, const ExportSettings& settings)
{
    const FrameRange frames = settings.frames.value_or(sprite->timeline->allFrames());
    const int columns = std::min(columnsFor(*sprite, settings, frames.count()), frames.count());
    const Size grid{columns, partsCovering(frames.count(), columns)};
    if (const auto possible = checkSheet(*sprite, settings, grid); !possible)
        return fail(possible);

    auto built = hasFixedFormat(settings.kind) ? writeConvention(*sprite, settings, frames, grid)
                                               : paintSheets(sprite, settings, frames, grid);
    if (!built)
        return built;
    const Animation animation = animationOf(*sprite->timeline, settings, frames);
    const bool ownPalette = sprite->indexed() && !settings.recolours();
    if (const int lost = settings.type == PictureType::Gif ? stepsTooShortForGif(animation) : 0; lost > 0)
        built->notes.push_back(Message::tr("Frames too short for a GIF, and left out: %1.").arg(lost));
    PictureTexts kept = *sprite->texts;
    if (settings.kind != ExportKind::Strip || settings.scale != 1 || sprite->frameCount() > 1)
        std::erase_if(kept, describesLayout);
    for (Sheet& sheet : built->sheets) {
        if (sheet.suffix == tableSuffix && hasFixedFormat(settings.kind))
            continue;
        sheet.pixels = enlarged(std::move(sheet.pixels), settings.scale,
                                settings.type == PictureType::Raw ? settings.rows : RowLayout{});
        sheet.animation = animation;
        if (settings.type == PictureType::Gba ? sheet.key != 0U || !ownPalette
                                              : settings.type == PictureType::Gif && !ownPalette)
            compactPalette(sheet);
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

std::string suffixFor(const std::string& name, std::set<std::string>& taken)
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

} // namespace tabard
