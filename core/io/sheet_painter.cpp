#include "core/io/sheet_painter.h"

#include "core/model/task.h"
#include "core/render/flatten.h"
#include "core/render/mask_pictures.h"
#include "core/surface/blit.h"
#include "core/surface/convert.h"

namespace tabard {
namespace {

bool solid(std::uint8_t alpha)
{
    return Rgba{}.withAlpha(alpha).solid();
}

bool holdsAlpha(PictureType type)
{
    return type == PictureType::Png || type == PictureType::Apng || type == PictureType::Lvgl ||
           type == PictureType::LvglSource;
}

/// Those types hold alpha whatever depth its colours were reduced to.
Surface withAlphas(const Surface& colours, const std::vector<std::uint8_t>& alphas)
{
    Surface result = converted(colours.view(), formats::abgr8888);
    const MutableView view = result.view();
    forEachPoint(view.size,
                 [&](Point p, std::size_t i) { view.address(p)[PixelFormat::alphaChannel] = alphas[i]; });
    return result;
}

} // namespace

SheetPainter::SheetPainter(DeviceColours& colours, const ExportSettings& settings, FrameRange frames,
                           Size grid)
    : colours_(colours), sprite_(colours.sprite()), settings_(settings), frames_(frames),
      columns_(grid.width), size_{grid.width * sprite_.size.width, grid.height * sprite_.size.height}
{
}

Rect SheetPainter::cellOf(int frame) const
{
    const int number = frame - frames_.first;
    return Rect::at({number % columns_ * sprite_.size.width, number / columns_ * sprite_.size.height},
                    sprite_.size);
}

Sheet SheetPainter::art(TeamChoice team)
{
    const PixelFormat& format = colours_.format();
    Sheet sheet{.pixels = Surface(size_, format)};
    const MutableView view = sheet.pixels.view();
    const bool blended = settings_.background && !format.indexed();
    if (blended)
        fill(view, format.pack(*settings_.background));
    Alphas alphas(blended || format.hasAlpha() ? 0 : size_.area());

    Steps steps(frames_.count());
    for (int frame = frames_.first; frame <= frames_.last; ++frame) {
        steps.next();
        const TexelImage image = flatten(sprite_, frame);
        const Rect cell = cellOf(frame);
        if (blended)
            blitAlpha(view, viewOf(colours_.coloursOf(image, team), image.size()), cell.origin());
        else
            colours_.encode(view.part(cell), image, team);
        if (alphas.empty())
            continue;
        forEachPoint(cell.size(), [&](Point p, std::size_t i) {
            alphas[static_cast<std::size_t>(cell.y + p.y) * size_.width + cell.x + p.x] =
                sprite_.colourOf(image[i]).a;
        });
    }

    if (format.indexed())
        keyIndexed(sheet, alphas);
    else if (!alphas.empty())
        keyDirect(sheet, alphas);
    return sheet;
}

void SheetPainter::keyDirect(Sheet& sheet, const Alphas& alphas)
{
    if (std::ranges::min(alphas) == 255)
        return;
    if (holdsAlpha(settings_.type)) {
        sheet.pixels = withAlphas(sheet.pixels, alphas);
        return;
    }
    const MutableView view = sheet.pixels.view();
    const Pixel key = view.format.pack(sprite_.colourKey);
    const Pixel nextToKey = key ^ Pixel { 1 } << view.format.channel(2).shift;
    sheet.key = key;
    forEachPoint(size_, [&](Point p, std::size_t i) {
        losses_.hardened += alphas[i] != 0 && alphas[i] != 255 ? 1 : 0;
        if (!solid(alphas[i])) {
            view.set(p, key);
        } else if (view.at(p) == key) {
            view.set(p, nextToKey);
            ++losses_.nudged;
        }
    });
}

void SheetPainter::keyIndexed(Sheet& sheet, const Alphas& alphas)
{
    const MutableView view = sheet.pixels.view();
    const bool keepsAlpha =
        (holdsAlpha(settings_.type) || settings_.type == PictureType::Tga) && !settings_.background;
    // An indexed sprite's own picture keeps its own palette: a game's fixed one must come out intact.
    const bool recoloured = settings_.recolours();
    Palette palette = sprite_.indexed() && !recoloured && !sprite_.gamePalette
                          ? *sprite_.palette
                          : colours_.palette()->palette();
    const auto clear = colours_.palette()->clearIndex();

    std::array<std::int64_t, Palette::capacity> uses{};
    bool anyClear = sprite_.transparentIndex || sprite_.gamePalette;
    forEachPoint(size_, [&](Point p, std::size_t i) {
        std::uint8_t& index = *view.address(p);
        const bool exact = keepsAlpha && palette[index].a == alphas[i];
        losses_.hardened += !exact && alphas[i] != 0 && alphas[i] != 255 ? 1 : 0;
        if (exact || solid(alphas[i])) {
            ++uses[index];
        } else if (clear) {
            index = *clear;
            anyClear = true;
        } else {
            ++losses_.hardened;
        }
    });

    if (clear && anyClear && keepsAlpha) {
        palette.set(*clear, palette[*clear].withAlpha(0));
    } else if (clear && anyClear && settings_.background) {
        palette.set(*clear, settings_.background->opaque());
    } else if (clear && anyClear && settlesFormat(settings_.type)) {
        sheet.key = *clear;
        palette.set(*clear, palette[*clear]);
    } else if (clear && anyClear) {
        // Games find the key by its colour, so no other entry may have it.
        const Rgba key = sprite_.colourKey;
        for (int index = 0; index < palette.size(); ++index) {
            if (index != *clear && palette[index].opaque() == key && (uses[index] > 0 || index < *clear)) {
                palette.set(index, {key.r, key.g, static_cast<std::uint8_t>(key.b ^ 1), 255});
                losses_.nudged += uses[index];
            }
        }
        palette.set(*clear, key);
        sheet.key = *clear;
    }
    sheet.pixels.setPalette(palette);
}

Sheet SheetPainter::mask(const Sprite& masked) const
{
    // Opaque in a PNG: a mask has nothing to keep in an alpha channel.
    const bool dropAlpha = colours_.format().hasAlpha() && settings_.type == PictureType::Png;
    Sheet sheet{.suffix = std::string(maskSuffix),
                .pixels = Surface(size_, dropAlpha ? formats::rgb888 : colours_.format())};
    if (colours_.format().indexed()) {
        sheet.pixels.setPalette(Palette::ofGreys());
    } else {
        fill(sheet.pixels.view(), sheet.pixels.format().pack(Rgba::grey(0)));
    }
    for (int frame = frames_.first; frame <= frames_.last; ++frame)
        convert(sheet.pixels.view().part(cellOf(frame)),
                viewOf(clanMask(masked, flatten(masked, frame)), sprite_.size));
    return sheet;
}

} // namespace tabard
