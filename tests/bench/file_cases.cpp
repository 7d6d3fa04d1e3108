#include "core/edit/map_operations.h"
#include "core/io/bmp.h"
#include "core/io/map_file.h"
#include "core/io/png.h"
#include "core/io/sheet_export.h"
#include "core/io/tiled_write.h"
#include "core/surface/convert.h"
#include "tests/bench/contest.h"
#include "tests/support/dice.h"
#include "widgets/files/file_actions.h"
#include "widgets/workspace/bridge.h"

#include <QBuffer>
#include <QCoreApplication>
#include <QFileInfo>
#include <QProcess>
#include <QTemporaryDir>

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

/// Blending may round either way.
bool nearlySame(const QImage& a, const QImage& b)
{
    const QImage x = a.convertToFormat(QImage::Format_ARGB32_Premultiplied);
    const QImage y = b.convertToFormat(QImage::Format_ARGB32_Premultiplied);
    return !x.isNull() && std::ranges::equal(std::span(x.constBits(), x.sizeInBytes()),
                                             std::span(y.constBits(), y.sizeInBytes()),
                                             [](int p, int q) { return std::abs(p - q) <= 2; });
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
    const auto check = [sheet, file, largest = file->size() * 101 / 100](const auto& run, bool) {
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

/// Whole processes, on three layers of the sample's tiles, translucent shadows among them.
Contest renderingMap()
{
    constexpr int side = 256;
    const auto folder = std::make_shared<QTemporaryDir>();
    const auto in = [folder](const char* name) { return folder->filePath(name); };
    QFile::copy(TABARD_SOURCE_DIR "/resources/samples/village.png", in("tiles.png"));
    TileMap map = *newMap({.size = {side, side}}, false, "Ground").value();
    if (!addTileset(map, {.name = "tiles", .tile = {16, 16}},
                    {readMapPicture(toPath(in("tiles.png"))).value()}))
        qFatal("The tileset was refused");
    map.layers.resize(3, map.layers[0]);
    test::Dice dice(3);
    for (int layer = 0; const int percent : {100, 40, 15}) {
        CellDraft cells;
        forEachPoint({side, side}, [&](Point p, std::size_t) {
            if (dice.between(1, 100) <= percent)
                cells.set(p, Cell::of(0, dice.between(0, layer == 0 ? 15 : 127)));
        });
        map.editLayer(layer++).cells = cells.freeze();
    }
    if (!writeFile(toPath(in("map.tmx")), encodeTiledMap(map, toPath(in("map.tmx")))))
        qFatal("The map was not written");
    const auto check = [in](const auto& run, bool isOurs) {
        run();
        return isOurs || (QFileInfo(in("ours.png")).size() <= QFileInfo(in("tiled.png")).size() &&
                          nearlySame(QImage(in("ours.png")), QImage(in("tiled.png"))));
    };
    return {
        1,
        [in] {
            QProcess::execute(QCoreApplication::applicationDirPath() + "/tabard-cli",
                              {"render", in("map.tmx"), "-o", in("ours.png")});
        },
        {{"tmxrasterizer",
          [in] { QProcess::execute("tmxrasterizer", {"--no-smoothing", in("map.tmx"), in("tiled.png")}); }}},
        check};
}

} // namespace

std::vector<Case> fileCases()
{
    return {
        {"render a map of 256x256 cells", 4, false, renderingMap},
        {"write PNG 2048x2048, RGBA", 0, false, [] { return writingPng(formats::argb8888); }},
        {"write PNG 2048x2048, indexed", 0, false, [] { return writingPng(formats::index8); }},
        {"read PNG 2048x2048, RGBA", 0, false,
         [] { return reading(formats::argb8888, [](const SurfaceView& view) { return encodePng(view); }); }},
        {"read PNG 2048x2048, indexed", 0, false,
         [] { return reading(formats::index8, [](const SurfaceView& view) { return encodePng(view); }); }},
        {"read BMP 2048x2048, 24-bit", 0, false, [] { return reading(formats::rgb888, encodeBmp); }}};
}

} // namespace tabard::bench
