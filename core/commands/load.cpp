#include "core/commands/load.h"

#include "core/io/open_file.h"
#include "core/io/palette_file.h"
#include "core/io/picture.h"
#include "core/io/sprite_finder.h"
#include "core/model/limits.h"
#include "core/model/spelling.h"
#include "core/surface/convert.h"

#include <utility>

namespace tabard {
namespace {

/// Several pictures, one above another: indexed if they all have one palette.
Result<NamedPicture> stack(const std::vector<NamedPicture>& parts)
{
    const Picture& first = *parts.front().picture;
    const Size size = first.size();
    bool indexed = first.palette() != nullptr;
    for (const auto& [picture, file] : parts) {
        if (picture->size() != size)
            return fail(Message::tr("it is %1x%2, but the first frame is %3x%4")
                            .arg(picture->size().width)
                            .arg(picture->size().height)
                            .arg(size.width)
                            .arg(size.height),
                        file);
        indexed = indexed && picture->palette() && *picture->palette() == *first.palette();
    }
    Picture sheet{Surface({size.width, size.height * static_cast<int>(parts.size())},
                          indexed ? formats::index8 : formats::abgr8888),
                  first.texts};
    if (indexed)
        sheet.setPalette(*first.palette());
    for (int i = 0; i < std::ssize(parts); ++i)
        convert(sheet.view().part(Rect::at({0, i * size.height}, size)), parts[i].picture->view());
    return NamedPicture{std::make_shared<const Picture>(std::move(sheet)), parts.front().file};
}

/// `first` with the other files' art and masks below its own.
Result<SheetFiles> withFurtherFrames(SheetFiles first, std::span<const Path> files, Convention convention,
                                     std::vector<Path>& companions)
{
    const auto bytes =
        static_cast<std::int64_t>(first.art.picture->size().area() * files.size() * sizeof(Rgba));
    if (const auto fits =
            limits::checkFrames(std::ssize(files)).and_then([&] { return limits::checkDecodedBytes(bytes); });
        !fits)
        return fail(fits, pathText(files.back()));

    std::vector<NamedPicture> arts{first.art};
    std::vector<NamedPicture> masks{first.mask};
    for (const Path& file : files.subspan(1)) {
        const auto next = readPicture(file).and_then([&](Picture picture) {
            return withCompanions(std::make_shared<const Picture>(std::move(picture)), file, convention,
                                  std::nullopt);
        });
        if (!next)
            return fail(next);
        arts.push_back(next->art);
        masks.push_back(next->mask);
        companions.push_back(pathFromText(next->mask.file));
        // Before more are read.
        if (next->art.picture->size() != first.art.picture->size())
            break;
    }
    const auto art = stack(arts);
    if (!art)
        return fail(art);
    first.art = *art;
    if (!std::ranges::all_of(masks, [](const NamedPicture& mask) { return mask.picture != nullptr; }))
        return first;
    return stack(masks).map(
        [&](const NamedPicture& mask) { return SheetFiles{first.art, mask, first.table}; });
}

Result<Slicing> slicingFor(const SurfaceView& sheet, const ReadOptions& options,
                           const ImportSettings& settings)
{
    const bool guessed = options.guess && !options.frames && !options.cell;
    Slicing slicing = guessed ? guessSlicing(sheet, settings.key, settings.convention) : Slicing{};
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

Result<Opened> openRaw(const Path& file, Size size, RawLayout layout)
{
    layout.size = size;
    auto picture = readFile(file).and_then([&](const Bytes& bytes) { return decodeRaw(bytes, layout); });
    if (!picture)
        return fail(picture, pathText(file));
    return std::make_shared<const Picture>(std::move(*picture));
}

Result<Imported> importPictures(const PicturePtr& picture, std::span<const Path> files,
                                const ReadOptions& options, const Message::Translate& translate)
{
    const Convention recognised =
        !options.from && !options.findSprites && (options.guess || options.recognise)
            ? recogniseConvention(*picture, files.front())
            : Convention::None;
    ImportSettings settings{.skipEmptyCells = options.skipEmpty,
                            .tagRows = options.tagRows,
                            .convention = options.from.value_or(recognised),
                            .teamIndices = options.teamIndices,
                            .translate = translate};
    settings.key = !options.key && options.guess && mayBeKeyed(settings.convention)
                       ? guessKey(picture->view())
                       : options.key;
    if (options.palette) {
        const auto palette = readPalette(*options.palette);
        if (!palette)
            return fail(palette);
        settings.palette = *palette;
    }

    auto sheet = withCompanions(picture, files.front(), settings.convention, options.mask);
    std::vector<Path> companions;
    if (sheet)
        companions = {pathFromText(sheet->mask.file), pathFromText(sheet->table.file)};
    if (sheet && files.size() > 1) {
        settings.slicing = Slicing{picture->size(), {}, {}};
        sheet = withFurtherFrames(*sheet, files, settings.convention, companions);
    } else if (sheet && options.findSprites) {
        const auto regular = gatherSprites(*picture, settings.key);
        if (!regular)
            return fail(regular, sheet->art.file);
        sheet->art.picture = regular->picture;
        settings.slicing = regular->slicing;
        settings.skipEmptyCells = true;
    } else if (settings.convention != Convention::OpenRa || options.frames || options.cell) {
        const auto slicing = slicingFor(picture->view(), options, settings);
        if (!slicing)
            return fail(slicing, pathText(files.front()));
        settings.slicing = *slicing;
    }
    auto imported = sheet.and_then([&](const SheetFiles& all) { return importSheet(all, settings); });
    if (imported)
        imported->companions = std::move(companions);
    if (imported && recognised != Convention::None)
        imported->notes.insert(imported->notes.begin(),
                               Message::tr("Read as --from %1.").arg(enumText(recognised, conventionNames)));
    return imported;
}

} // namespace

Result<Imported> loadSprite(std::span<const Path> files, const ReadOptions& options,
                            const Message::Translate& translate)
{
    const auto opened = options.raw ? openRaw(files.front(), *options.raw, options.rawLayout)
                                    : openFile(files.front(), translate);
    if (!opened)
        return fail(opened);
    if (const auto* picture = std::get_if<PicturePtr>(&*opened))
        return importPictures(*picture, files, options, translate);
    if (files.size() > 1)
        return fail(Message::tr("only pictures can be joined as frames; sprites go in an atlas, or in a "
                                "project each to an output with {name}"),
                    pathText(files.front()));
    if (options.any())
        return fail(
            Message::tr("it is a sprite already, so it cannot be cut, keyed or joined like a picture"),
            pathText(files.front()));
    if (const auto* imported = std::get_if<Imported>(&*opened))
        return *imported;
    return Imported{.sprite = std::get<SpritePtr>(*opened), .native = true};
}

std::vector<Path> asSequence(std::vector<Path> files)
{
    // What is before the number at the end of the name, and the number.
    const auto partsOf = [](const Path& file) {
        const std::string stem = pathText(file.stem());
        const std::size_t start = stem.find_last_not_of("0123456789") + 1;
        return std::pair(file.parent_path() / pathFromText(stem.substr(0, start) + extensionOf(file)),
                         parseInt(stem.substr(start)));
    };
    // Widelands keeps a mask beside each frame.
    std::erase_if(files, [](const Path& file) { return pathText(file.stem()).ends_with(widelandsSuffix); });
    std::ranges::sort(files, {}, partsOf);
    const auto belongs = [&](const Path& file) {
        return partsOf(file).second && partsOf(file).first == partsOf(files[0]).first;
    };
    return files.size() > 1 && std::ranges::all_of(files, belongs) ? files : std::vector<Path>();
}

Result<SpritePtr> loadTwin(const Path& file, const Sprite& sprite)
{
    const auto spriteOf = [](const Imported& imported) { return imported.sprite; };
    return openFile(file).and_then([&](const Opened& opened) -> Result<SpritePtr> {
        if (const auto* imported = std::get_if<Imported>(&opened))
            return imported->sprite;
        const auto* picture = std::get_if<PicturePtr>(&opened);
        if (!picture)
            return std::get<SpritePtr>(opened);
        const std::optional<Rgba> key = guessKey((*picture)->view());
        const Slicing guessed = guessSlicing((*picture)->view(), key);
        const Slicing slicing = guessed.cell == sprite.size ? guessed : Slicing{sprite.size, {}, {}};
        const bool tooMany = std::cmp_greater(slicing.gridIn((*picture)->size()).area(), sprite.frameCount());
        return importSheet(
                   {.art = {*picture, pathText(file)}},
                   {.slicing = slicing, .key = tooMany ? key : std::nullopt, .skipEmptyCells = tooMany})
            .map(spriteOf);
    });
}

} // namespace tabard
