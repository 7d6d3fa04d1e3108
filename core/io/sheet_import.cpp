#include "core/io/sheet_import.h"

#include "core/io/convention_read.h"
#include "core/io/openra_sheet.h"
#include "core/model/draft.h"
#include "core/model/parallel.h"
#include "core/model/spelling.h"
#include "core/model/texel_map.h"
#include "core/render/quantise.h"
#include "core/render/region_fit.h"
#include "core/surface/convert.h"

#include <utility>

namespace tabard {
namespace {

/// The first clear or keyed entry becomes the transparent index. Any others keep their indices too,
/// with an alpha of 0.
TexelImage readIndexed(const SurfaceView& sheet, std::optional<Rgba> key, Sprite& sprite)
{
    Palette palette = *sheet.palette;
    Palette texelValues;
    for (int index = 0; index < palette.size(); ++index) {
        const Rgba colour = palette[index];
        if (colour.a == 0 || colour.opaque() == key) {
            palette.set(index, colour.withAlpha(sprite.transparentIndex ? 0 : 255));
            sprite.transparentIndex = sprite.transparentIndex.value_or(index);
        }
        texelValues.append(sprite.texelOf(static_cast<PaletteIndex>(index)).value);
    }
    sprite.palette = std::make_shared<const Palette>(palette);
    // If no other entry has its colour, the transparent one can be the key, and exports keep the palette.
    if (const auto index = sprite.transparentIndex;
        index && std::ranges::count(palette.colours(), palette[*index]) == 1)
        sprite.colourKey = palette[*index];

    TexelImage image(sheet.size);
    convert(mutableViewOf(image.values(), sheet.size),
            {sheet.pixels, sheet.size, sheet.pitch, sheet.format, &texelValues});
    return image;
}

/// Swatches for an RGBA sprite: its own colours, or for painted art a few that stand for them.
Palette swatchesOf(const TexelImage& image)
{
    constexpr int reducedCount = 64;
    constexpr std::size_t mostSamples = 1 << 12;
    TexelTally tally;
    // Once there are too many colours to keep, a sparse sample is enough.
    const std::span<const Rgba> values = image.values();
    for (std::size_t i = 0, step = 1; i < values.size(); i += step) {
        if (values[i].a == 0 || (i > 0 && values[i] == values[i - 1]))
            continue;
        ++tally[Texel{values[i].opaque(), {}}];
        step = tally.size() > Palette::capacity ? values.size() / mostSamples + 1 : 1;
    }
    std::vector<WeightedColour> colours;
    for (const auto& [texel, count] : tally.entries())
        colours.push_back({texel.value, count});
    std::vector<Rgba> swatches =
        quantise(colours, colours.size() > Palette::capacity ? reducedCount : Palette::capacity);
    sortByHue(swatches);
    return Palette(swatches);
}

TexelImage readRgba(const SurfaceView& sheet, std::optional<Rgba> key, Sprite& sprite)
{
    TexelImage image(sheet.size);
    convert(mutableViewOf(image.values(), sheet.size), sheet);
    if (key)
        std::ranges::replace_if(image.values(), [&](Rgba colour) { return colour.opaque() == key; }, Rgba{});
    sprite.palette = std::make_shared<const Palette>(swatchesOf(image));
    return image;
}

bool showsAnything(const Sprite& sprite, const std::vector<TexelImage>& layers, Rect cell)
{
    for (const TexelImage& image : layers)
        for (int y = cell.y; y < cell.bottom(); ++y)
            for (int x = cell.x; x < cell.right(); ++x)
                if (sprite.colourOf(image.at({x, y})).a != 0)
                    return true;
    return false;
}

std::vector<Tag> rowTags(const std::vector<Rect>& cells, const Message::Translate& translate)
{
    std::vector<Tag> tags;
    for (int frame = 0; frame < std::ssize(cells); ++frame) {
        if (frame == 0 || cells[frame].y != cells[frame - 1].y)
            tags.push_back({Message::tr("row %1").arg(tags.size() + 1).text(translate), {frame, frame}});
        tags.back().frames.last = frame;
    }
    return tags.size() > 1 && tags.size() < cells.size() ? tags : std::vector<Tag>();
}

SpritePtr cutIntoFrames(const Sprite& outline, const std::vector<TexelImage>& layers,
                        const std::vector<Rect>& cells, std::optional<Point> pivot,
                        const ImportSettings& settings)
{
    Draft draft(outline);
    Frame each{settings.duration, {}};
    if (pivot)
        each.markers.push_back({Marker::Kind::Pivot, {}, Rect::at(*pivot, {1, 1})});
    draft.timeline().frames.assign(cells.size(), each);
    if (settings.tagRows)
        draft.timeline().tags = rowTags(cells, settings.translate);
    std::vector<CelPtr> cels(layers.size() * cells.size());
    parallelFor(cels.size(), [&](std::size_t n) {
        cels[n] = makeCel(outline.size, layers[n / cells.size()], cells[n % cells.size()]);
    });
    for (std::size_t n = 0; n < cels.size(); ++n)
        draft.layer(static_cast<int>(n / cells.size())).cels.set(static_cast<int>(n % cells.size()), cels[n]);
    fitRegions(draft);
    return draft.snapshot();
}

/// Camera and editing records, which may name people, places and files. They must not travel on unseen.
bool isEmbeddedProfile(const PictureText& text)
{
    return std::ranges::any_of(std::array{"Raw profile type", "XML:", "exif:", "date:"},
                               [&](const char* start) { return text.key.starts_with(start); });
}

Result<SheetArt> readArt(const SheetFiles& files, Size cell, const ImportSettings& settings)
{
    const Picture& picture = *files.art.picture;
    SurfaceView view = picture.view();
    const auto palette = view.palette ? paletteInGame(picture, settings) : Palette();
    if (!palette)
        return fail(palette);
    view.palette = view.palette ? &*palette : nullptr;

    const bool indexed =
        view.palette && (!files.mask.picture || settings.convention == Convention::Widelands);
    SheetArt sheet{Sprite::blank(cell, indexed ? ColourMode::Indexed : ColourMode::Rgba,
                                 Message::tr("Art").text(settings.translate))};
    Sprite& sprite = sheet.sprite;
    sprite.colourKey = settings.key.value_or(sprite.colourKey);
    sheet.layers.push_back((indexed ? readIndexed : readRgba)(view, keyIn(view, settings.key), sprite));
    if (settings.palette && !indexed)
        sprite.palette = std::make_shared<const Palette>(*settings.palette);
    PictureTexts texts = picture.texts;
    // A picture that stays whole is still what its texts say.
    const bool whole = settings.convention == Convention::None && cell == picture.size();
    std::erase_if(texts, [&](const PictureText& text) {
        return isEmbeddedProfile(text) || (!whole && describesLayout(text));
    });
    sprite.texts = std::make_shared<const PictureTexts>(std::move(texts));

    const auto isClear = [&](Rgba value) { return sprite.colourOf(Texel{value, {}}).a == 0; };
    if (settings.key && std::ranges::none_of(sheet.layers[0].values(), isClear))
        sheet.notes.push_back(Message::tr("No pixel has the key colour %1.").arg(colourText(*settings.key)));
    return readConvention(sheet, files, settings).map([&] { return std::move(sheet); });
}

} // namespace

Result<Imported> importSheet(SheetFiles files, const ImportSettings& settings)
{
    OpenRaSheet layout{files.art.picture,
                       settings.slicing.value_or(Slicing{files.art.picture->size(), {}, {}})};
    if (settings.convention == Convention::OpenRa) {
        const auto described = readOpenRaSheet(files.art.picture);
        if (!described && !settings.slicing)
            return fail(described, files.art.file);
        if (described && (!settings.slicing || described->slicing == settings.slicing))
            layout = *described;
        else
            layout.pivot = openRaPivot(*files.art.picture, layout.slicing.cell);
    }
    const PicturePtr original = std::exchange(files.art.picture, layout.picture);
    const Slicing slicing = layout.slicing;
    const Size size = layout.picture->size();
    auto cells = slicing.cellsIn(size);
    if (!cells)
        return fail(cells, files.art.file);
    auto sheet = readArt(files, slicing.cell, settings);
    if (!sheet)
        return fail(sheet, files.art.file);

    if (const Size grid = slicing.gridIn(size); settings.convention > Convention::Ramp && grid.height > 1 &&
                                                grid.width > 1 && files.art.picture == original)
        sheet->sprite.sheetColumns = grid.width;
    const auto shows = [&](Rect area) { return showsAnything(sheet->sprite, sheet->layers, area); };
    const Point past = Point{cells->back().right(), cells->back().bottom()} + slicing.spacing;
    if (shows({past.x, 0, size.width - past.x, size.height}) ||
        shows({0, past.y, size.width, size.height - past.y}))
        sheet->notes.push_back(
            Message::tr("Art to the right of the last whole cell, or below it, is left out."));
    // A game that counts its frames needs the empty ones too.
    if (layout.frames) {
        cells->resize(*layout.frames);
    } else if (settings.skipEmptyCells) {
        const Rect first = cells->front();
        std::erase_if(*cells, [&](Rect cell) { return !shows(cell); });
        if (cells->empty())
            cells->push_back(first);
    }
    return Imported{cutIntoFrames(sheet->sprite, sheet->layers, *cells, layout.pivot, settings),
                    std::move(sheet->notes)};
}

} // namespace tabard
