#include "core/commands/load.h"

#include "core/io/open_file.h"
#include "core/io/picture.h"
#include "core/model/limits.h"
#include "core/surface/convert.h"

namespace tabard {
namespace {

/// A sheet of several pictures, one above another: indexed if they all have one palette.
Result<PicturePtr> stack(const PicturePtr& first, std::span<const Path> files)
{
    const Size size = first->size();
    const auto height = size.height * static_cast<std::int64_t>(files.size());
    if (const auto fits = limits::checkFrames(std::ssize(files)).and_then([&] {
            return limits::checkDecodedBytes(height * size.width * std::int64_t{sizeof(Rgba)});
        });
        !fits)
        return fail(fits, pathText(files.back()));

    std::vector<PicturePtr> pictures{first};
    bool indexed = first->palette() != nullptr;
    for (const Path& file : files.subspan(1)) {
        auto picture = readPicture(file);
        if (!picture)
            return fail(picture);
        if (picture->size() != size)
            return fail(Message::tr("it is %1x%2, but the first frame is %3x%4")
                            .arg(picture->size().width)
                            .arg(picture->size().height)
                            .arg(size.width)
                            .arg(size.height),
                        pathText(file));
        indexed = indexed && picture->palette() && *picture->palette() == *first->palette();
        pictures.push_back(std::make_shared<const Surface>(std::move(*picture)));
    }

    Surface sheet({size.width, static_cast<int>(height)}, indexed ? formats::index8 : formats::abgr8888);
    if (indexed)
        sheet.setPalette(*first->palette());
    for (int i = 0; i < std::ssize(pictures); ++i)
        convert(sheet.view().part(Rect::at({0, i * size.height}, size)), pictures[i]->view());
    return std::make_shared<const Surface>(std::move(sheet));
}

Result<Slicing> slicingFor(const SurfaceView& sheet, const ReadOptions& options, std::optional<Rgba> key)
{
    const bool guessed = options.guess && !options.frames && !options.cell;
    Slicing slicing = guessed ? guessSlicing(sheet, key) : Slicing{};
    slicing.offset = options.offset.value_or(slicing.offset);
    slicing.spacing = options.spacing.value_or(slicing.spacing);
    if (guessed || options.cell) {
        slicing.cell = options.cell.value_or(slicing.cell);
        return slicing;
    }

    const int frames = options.frames.value_or(1);
    slicing = slicing.dividedInto({frames, 1}, sheet.size);
    // What is left over may be a margin like the one on the left, or one more gap.
    const int spare = sheet.size.width - slicing.cellAt({frames - 1, 0}).right();
    if (spare != 0 && spare != slicing.offset.x && spare != slicing.spacing.x)
        return fail(Message::tr("its width of %1 does not divide evenly by the frame count, %2")
                        .arg(sheet.size.width)
                        .arg(frames));
    return slicing;
}

Result<Imported> importPictures(PicturePtr sheet, std::span<const Path> files, const ReadOptions& options)
{
    ImportSettings settings{.key = !options.key && options.guess ? guessKey(sheet->view()) : options.key,
                            .skipEmptyCells = options.skipEmpty,
                            .tagRows = options.tagRows,
                            .convention = options.from.value_or(Convention::None),
                            .teamIndices = options.teamIndices.value_or(IndexRange{})};
    if (files.size() > 1) {
        settings.slicing = Slicing{sheet->size(), {}, {}};
        const auto stacked = stack(sheet, files);
        if (!stacked)
            return fail(stacked);
        sheet = *stacked;
    } else {
        const auto slicing = slicingFor(sheet->view(), options, settings.key);
        if (!slicing)
            return fail(slicing, pathText(files.front()));
        settings.slicing = *slicing;
    }

    const NamedPicture art{sheet->view(), pathText(files.front())};
    if (!options.mask)
        return importSheet(art, std::nullopt, settings);
    return readPicture(*options.mask).and_then([&](const Surface& mask) {
        return importSheet(art, NamedPicture{mask.view(), pathText(*options.mask)}, settings);
    });
}

} // namespace

Result<Imported> loadSprite(std::span<const Path> files, const ReadOptions& options)
{
    const auto opened = openFile(files.front());
    if (!opened)
        return fail(opened);
    if (const auto* picture = std::get_if<PicturePtr>(&*opened))
        return importPictures(*picture, files, options);
    if (files.size() > 1 || options.any())
        return fail(
            Message::tr("it is a sprite already, so it cannot be cut, keyed or joined like a picture"),
            pathText(files.front()));
    if (const auto* imported = std::get_if<Imported>(&*opened))
        return *imported;
    return Imported{std::get<SpritePtr>(*opened), {}};
}

} // namespace tabard
