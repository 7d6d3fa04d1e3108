
#include "core/io/bmp.h"

#include "core/io/png.h"
#include "core/io/sheet_export.h"

#include "core/surface/convert.h"
#include "tests/bench/contest.h"
#include "tests/support/dice.h"
#include "widgets/files/file_actions.h"
#include "widgets/workspace/bridge.h"

#include <QBuffer>

namespace tabard::bench {
namespace {

/// A 2048x2048 sheet of the sample's frames, in random teams and slightly random places.
std::shared_ptr<const Surface> sheetOfSprites(const PixelFormat& format)
{
    const SpritePtr sample = FileActions::sample();
    const Export strips = buildExport(sample, {.kind = ExportKind::Teams, .format = format}).value();
    auto sheet = std::make_shared<Surface>(Size{2048, 2048}, format);
    if (format.indexed())
        sheet->setPalette(*strips.sheets[0].pixels.palette());
    test::Dice dice(1);
    forEachPoint({40, 40}, [&](Point cell, std::size_t) {
        const Rect frame =
            Rect::at({dice.between(0, sample->frameCount() - 1) * sample->size.width, 0}, sample->size);
        blit(sheet->view(), strips.sheets[dice.between(0, 7)].pixels.view().part(frame),
             Point{51 * cell.x, 51 * cell.y} + dice.pointIn({3, 3}), static_cast<Flip>(dice.between(0, 3)));
    });
    return sheet;
}

bool samePixels(const QImage& a, const QImage& b)
{
    return a.convertToFormat(QImage::Format_ARGB32) == b.convertToFormat(QImage::Format_ARGB32);
}

Contest writingPng(const PixelFormat& format)
{
    const auto sheet = sheetOfSprites(format);
    const QImage image = QImage::fromData(encodePng(sheet->view()));
    const auto file = std::make_shared<Bytes>();
    const auto qt = [image, file] {
        QBuffer buffer;
        image.save(&buffer, "PNG");
        file->assign(buffer.data().begin(), buffer.data().end());
    };
    qt();
    // Speed bought with a larger file would be no gain.
    const auto check = [sheet, file, largest = file->size()](const auto& run, bool) {
        run();
        return file->size() <= largest && samePixels(QImage::fromData(*file), toImage(sheet->view()));
    };
    return {1, [sheet, file] { *file = encodePng(sheet->view()); }, {{"Qt", qt}}, check};
}

Contest reading(const PixelFormat& format, Bytes (*encode)(const SurfaceView&))
{
    const auto sheet = sheetOfSprites(format);
    const auto file = std::make_shared<const Bytes>(encode(sheet->view()));
    const auto ours = std::make_shared<Surface>();
    const auto theirs = std::make_shared<QImage>();
    const auto check = [=](const auto& run, bool isOurs) {
        run();
        return samePixels(isOurs ? toImage(ours->view()) : *theirs, toImage(sheet->view()));
    };
    return {1,
            [=] { *ours = decodePicture(*file).value(); },
            {{"Qt", [=] { *theirs = QImage::fromData(*file); }}},
            check};
}

} // namespace

std::vector<Case> fileCases()
{
    return {

        {"write PNG 2048x2048, RGBA", {2.5}, [] { return writingPng(formats::argb8888); }},
        {"write PNG 2048x2048, indexed", {2.5}, [] { return writingPng(formats::index8); }},
        {"read PNG 2048x2048, RGBA",
         {},
         [] { return reading(formats::argb8888, [](const SurfaceView& view) { return encodePng(view); }); }},
        {"read PNG 2048x2048, indexed",
         {},
         [] { return reading(formats::index8, [](const SurfaceView& view) { return encodePng(view); }); }},
        {"read BMP 2048x2048, 24-bit", {}, [] { return reading(formats::rgb888, encodeBmp); }}};
}

} // namespace tabard::bench
