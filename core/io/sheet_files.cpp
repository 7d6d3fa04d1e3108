#include "core/io/aseprite.h"
#include "core/io/embedded.h"
#include "core/io/png.h"
#include "core/io/sheet_export.h"
#include "core/model/parallel.h"
#include "core/model/spelling.h"
#include <set>

namespace tabard {
namespace {

Bytes bytesOf(std::string_view text)
{
    return {text.begin(), text.end()};
}

Result<Bytes> encodeSheet(const Sheet& sheet, const ExportSettings& settings)
{
    using enum PictureType;
    const std::string name = settings.name + sheet.suffix;
    const SurfaceView view = sheet.pixels.view();
    switch (settings.type) {
    case Gif:
        return encodeGif(view, sheet.key, sheet.animation);
    case Apng:
        return encodeApng(view, sheet.animation);
    case Adafruit:
    case TftEspi:
        return bytesOf(arduinoHeader(sheet, settings.type, name));
    case Lvgl:
    case LvglSource:
        return lvglImage(sheet, settings.type, settings.format.value_or(formats::rgb565), settings.rows,
                         name);
    case Gba:
        return bytesOf(gbaHeader(sheet, name));
    default:
        break;
    }
    Bytes bytes = encodePicture(sheet.pixels, settings.type, sheet.texts);
    forEachPoint(settings.type == Raw && settings.bigEndian ? view.size : Size{}, [&](Point p, std::size_t) {
        std::ranges::reverse(
            std::span(bytes).subspan(view.address(p) - view.pixels, view.format.bytesPerPixel()));
    });
    return bytes;
}

bool differOnlyInPalette(const std::vector<Sheet>& sheets)
{
    return sheets.size() > 1 && std::ranges::all_of(sheets, [&first = sheets[0].pixels](const Sheet& sheet) {
               return sheet.pixels.format().indexed() && sheet.pixels.size() == first.size() &&
                      std::ranges::equal(sheet.pixels.bytes(), first.bytes());
           });
}

} // namespace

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

Result<std::vector<OutputFile>> encodeExport(const Export& built, const Path& base,
                                             const ExportSettings& settings)
{
    if (built.layered)
        return std::vector<OutputFile>{{base, encodeAseprite(*built.layered)}};
    std::vector<Result<Bytes>> encoded(built.sheets.size());
    const bool twins = settings.type == PictureType::Png && differOnlyInPalette(built.sheets);
    parallelFor(twins ? 1 : encoded.size(),
                [&](std::size_t i) { encoded[i] = encodeSheet(built.sheets[i], settings); });
    for (std::size_t i = 1; twins && i < encoded.size(); ++i)
        encoded[i] = encodePngLike(*encoded[0], built.sheets[i].pixels.view(), built.sheets[i].texts);

    std::vector<OutputFile> files;
    for (std::size_t i = 0; i < encoded.size(); ++i) {
        if (!encoded[i])
            return fail(encoded[i]);
        files.push_back({sheetPath(base, built.sheets[i].suffix), std::move(*encoded[i])});
    }
    for (const TextFile& file : built.textFiles)
        files.push_back(
            {base.parent_path() / pathFromText(pathText(base.stem()) + file.ending), bytesOf(file.text)});
    std::set<std::string> names;
    for (const OutputFile& file : files)
        if (!names.insert(lowerCase(pathText(file.path))).second)
            return fail(Message::tr("two of the files would be called %1; rename a tag, layer or team")
                            .arg(pathText(file.path.filename())));
    return files;
}

} // namespace tabard
