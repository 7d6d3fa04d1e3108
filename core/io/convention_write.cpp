#include "core/io/convention_write.h"

#include "core/io/game_sheet.h"
#include "core/io/openra_sheet.h"
#include "core/model/games.h"
#include "core/model/task.h"
#include "core/render/flatten.h"
#include "core/render/repaint.h"
#include "core/surface/convert.h"
#include "core/surface/game_colour.h"

namespace tabard {
namespace {

/// The art as a game with this rule should get it.
std::function<Rgba(Texel)> artFor(GameSheet& sheet, Rule rule)
{
    const Sprite& sprite = sheet.sprite;
    if (sprite.teamSetup->rule == rule)
        return [&sprite](Texel texel) { return sprite.colourOf(texel); };
    return [repainting = std::make_shared<Repainting>(sprite, rule)](Texel texel) {
        return repainting->colourOf(texel);
    };
}

Export writeWesnoth(GameSheet& sheet, Size grid, int frames)
{
    sheet.limitMask(1, false);
    const auto art = artFor(sheet, Rule::Wesnoth);
    const auto accidental = [&](Texel texel) {
        return !texel.mark.masked() && !texel.clear() && isWesnothKey(art(texel));
    };
    const auto colourOf = [&](Texel texel) {
        Rgba colour = art(texel);
        colour.b ^= accidental(texel) ? 1 : 0;
        return texel.mark.masked() ? wesnothKeyFor(colour) : colour;
    };
    std::int64_t moved = 0;
    sheet.texels.forEachRun([&](Texel texel, std::size_t, std::size_t length) {
        moved += accidental(texel) ? static_cast<std::int64_t>(length) : 0;
    });
    sheet.note(Message::tr("Unmasked pixels moved by one step off a key colour: %1."), moved);
    sheet.noteMerged([&](Texel texel) { return colourOf(texel).opaque().bits(); });

    // The game wants a file for each frame.
    const Surface all = sheet.picture(colourOf);
    const Size cell = sheet.sprite.size;
    Export built;
    Steps steps(frames);
    for (int frame = 0; frame < frames; ++frame) {
        steps.next();
        const Point corner{frame % grid.width * cell.width, frame / grid.width * cell.height};
        built.sheets.push_back({frames > 1 ? "-" + std::to_string(frame + 1) : "",
                                converted(all.view().part(Rect::at(corner, cell)), all.format())});
    }
    return built;
}

Export writeWidelands(GameSheet& sheet, Size grid, FrameRange frames, int scale)
{
    sheet.limitMask(1, true);
    Export built;
    built.sheets.push_back({"", sheet.picture(artFor(sheet, Rule::Widelands))});
    built.sheets.push_back({std::string(widelandsSuffix), Surface(sheet.texels.size(), formats::bgr888)});
    forEachPoint(sheet.texels.size(), [&, mask = built.sheets[1].pixels.view()](Point p, std::size_t i) {
        mask.set(p, 0x010101U * sheet.texels[i].mark.coverage);
    });

    const Frame& first = sheet.sprite.timeline->frames[frames.first];
    const Point hotspot =
        first.pivot().value_or(Point{sheet.sprite.size.width / 2, sheet.sprite.size.height / 2});
    if (frames.count() > 1)
        sheet.notes.push_back(
            Message::tr("For init.lua: frames = %1, columns = %2, rows = %3, fps = %4, hotspot = {%5, %6}.")
                .arg(frames.count())
                .arg(grid.width)
                .arg(grid.height)
                .arg(std::max<std::int64_t>(
                    (std::chrono::seconds(1) + first.duration.time() / 2) / first.duration.time(), 1))
                .arg(hotspot.x * scale)
                .arg(hotspot.y * scale));
    return built;
}

Export writeOpenTtd32(GameSheet& sheet)
{
    sheet.limitMask(regionsUnder(Rule::OpenTtd), false);
    const auto art = artFor(sheet, Rule::OpenTtd);
    std::vector<Rgba> base(sheet.texels.count());
    Surface mask(sheet.texels.size(), formats::index8);
    mask.setPalette(openTtdPalette());
    sheet.texels.forEachRun([&](Texel texel, std::size_t first, std::size_t length) {
        Rgba colour = art(texel);
        if (texel.mark.masked()) {
            const CompanyShade shade = companyShadeOf(colour, texel.mark.region);
            colour = Rgba::grey(static_cast<std::uint8_t>(shade.brightness)).withAlpha(colour.a);
            std::fill_n(mask.view().pixels + first, length, companyIndices[texel.mark.region] + shade.step);
        }
        std::fill_n(&base[first], length, colour);
    });
    Export built;
    built.sheets.push_back({"", converted(viewOf(base, mask.size()), formats::abgr8888)});
    built.sheets.push_back({std::string(maskSuffix), std::move(mask)});
    return built;
}

} // namespace

Result<Export> writeConvention(const Sprite& sprite, const ExportSettings& settings, FrameRange frames,
                               Size grid)
{
    GameSheet sheet{
        sprite, TexelImage({grid.width * sprite.size.width, grid.height * sprite.size.height}), {}};
    for (int n = 0; n < frames.count(); ++n)
        sheet.texels.paste(flatten(sprite, frames.first + n), sprite.bounds(),
                           {n % grid.width * sprite.size.width, n / grid.width * sprite.size.height});
    if (sheet.texels.marks().empty())
        sheet.notes.push_back(Message::tr("Nothing is masked, so every team looks the same."));

    const ExportKind kind = settings.kind;
    Result<Export> built = kind == ExportKind::Wesnoth ? writeWesnoth(sheet, grid, frames.count())
                           : kind == ExportKind::Widelands
                               ? writeWidelands(sheet, grid, frames, settings.scale)
                           : kind == ExportKind::OpenTtd32 ? writeOpenTtd32(sheet)
                           : kind == ExportKind::Mask      ? writeForEngines(sheet)
                                                           : writeIndexed(sheet, settings);
    if (!built)
        return built;
    if (kind == ExportKind::OpenRa)
        std::ranges::copy(openRaTexts(sprite, frames, settings.scale),
                          std::back_inserter(built->sheets[0].texts));
    built->notes = std::move(sheet.notes);
    return built;
}

} // namespace tabard
