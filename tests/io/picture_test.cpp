#include "core/io/base64.h"
#include "core/io/bmp.h"
#include "core/io/png.h"
#include "core/surface/convert.h"
#include "tests/support/scratch.h"
#include "tests/support/sprites.h"
#include "tests/support/suite.h"
#include "widgets/workspace/bridge.h"

#include <QBuffer>
#include <QtEndian>

#include <SDL.h>
#include <sys/resource.h>
#include <zlib.h>

namespace tabard::test {
namespace {

Surface noise(Dice& dice, const PixelFormat& format)
{
    const Surface colours = pictureOf({dice.between(1, 23), dice.between(1, 6)},
                                      [&](Point) { return Rgba::fromBits(dice.bits()); });
    Surface picture(colours.size(), format, {12, 1});
    if (format.indexed()) {
        Palette palette;
        for (int count = dice.between(1, 256); count > 0; --count)
            palette.append(dice.colour());
        picture.setPalette(palette);
    }
    convert(picture.view(), colours.view());
    return picture;
}

bool nearlyEqual(const std::vector<Rgba>& a, const std::vector<Rgba>& b)
{
    return std::ranges::equal(a, b, [](Rgba x, Rgba y) {
        return std::max(
                   {std::abs(x.r - y.r), std::abs(x.g - y.g), std::abs(x.b - y.b), std::abs(x.a - y.a)}) <= 1;
    });
}

std::vector<Rgba> asSdlReads(const Bytes& file)
{
    SDL_Surface* loaded = SDL_LoadBMP_RW(SDL_RWFromConstMem(file.data(), static_cast<int>(file.size())), 1);
    if (!loaded)
        return {};
    const SurfaceView view{
        static_cast<std::uint8_t*>(loaded->pixels),
        {loaded->w, loaded->h},
        loaded->pitch,
        PixelFormat::fromMasks(loaded->format->BytesPerPixel, {1, 0, 0, 0}).value_or(formats::index8)};
    std::vector<Rgba> colours(view.size.area());
    forEachPoint(view.size, [&](Point p, std::size_t i) {
        SDL_GetRGBA(view.at(p), loaded->format, &colours[i].r, &colours[i].g, &colours[i].b, &colours[i].a);
    });
    SDL_FreeSurface(loaded);
    return colours;
}

std::vector<Rgba> coloursOfImage(const QImage& image)
{
    return coloursOf(pictureOf({image.width(), image.height()}, [&](Point p) {
                         return toRgba(image.pixelColor(p.x, p.y));
                     }).view());
}

/// A bottom-up BMP with a 40-byte header, whose palette entry n is the blue n.
Bytes bmpOf(Size size, int depth, int compression, const Bytes& pixels)
{
    const int colours = 1 << depth;
    const int start = 54 + 4 * colours;
    Bytes file{'B', 'M'};
    const auto put = [&](int value) {
        file.resize(file.size() + 4);
        qToLittleEndian(value, &file[file.size() - 4]);
    };
    for (const int field :
         {0, 0, start, 40, size.width, size.height, depth << 16 | 1, compression, 0, 0, 0, 0, 0})
        put(field);
    for (int index = 0; index < colours; ++index)
        put(index);
    file.insert(file.end(), pixels.begin(), pixels.end());
    return file;
}

Bytes indicesIn(const Bytes& file)
{
    return encodePicture(decodePicture(file).value(), PictureType::Raw);
}

} // namespace

class PictureTest : public QObject {
    Q_OBJECT
private slots:
    void bmpKeepsItsDepthAndSdlReadsIt()
    {
        QVERIFY(holds([](Dice& dice) {
            const Surface picture = noise(dice, dice.pick(displayFormats).format);
            const Bytes file = encodeBmp(picture.view());
            if (file[28] != picture.format().bitsPerPixel() ||
                qFromLittleEndian<quint32>(&file[2]) != file.size())
                return "the depth or the size field is wrong";
            if (!nearlyEqual(asSdlReads(file), coloursOf(picture.view())))
                return "SDL sees other colours";
            return coloursOf(decodePicture(file).value().view()) == coloursOf(picture.view())
                       ? ""
                       : "it reads back differently";
        }));
    }

    void pngIsReadByQtAndKeepsIndices()
    {
        QVERIFY(holds([](Dice& dice) {
            const Surface picture = noise(dice, dice.pick(displayFormats).format);
            const Bytes file = encodePng(picture.view());
            const Surface back = decodePicture(file).value();
            if (coloursOfImage(QImage::fromData(file)) != coloursOf(picture.view()) ||
                coloursOf(back.view()) != coloursOf(picture.view()))
                return "the colours differ";
            return !picture.palette() || *back.palette() == *picture.palette() ? "" : "the palette differs";
        }));
    }

    void readsWhatQtWrites()
    {
        Dice dice(1);
        const QImage source = toImage(noise(dice, formats::argb8888).view());
        for (const char* type : {"PNG", "BMP"}) {
            for (const auto format : {QImage::Format_Mono, QImage::Format_Indexed8, QImage::Format_Grayscale8,
                                      QImage::Format_RGB888}) {
                const QImage image = source.convertToFormat(QImage::Format_RGB32).convertToFormat(format);
                QBuffer buffer;
                QVERIFY(image.save(&buffer, type));
                const Bytes file(buffer.data().begin(), buffer.data().end());
                QVERIFY(coloursOf(decodePicture(file).value().view()) == coloursOfImage(image));
            }
        }
    }

    void readsRunLengthBmps()
    {
        QVERIFY((indicesIn(bmpOf({5, 2}, 8, 1, {2, 9, 0, 3, 1, 2, 3, 0, 0, 0, 0, 2, 3, 0, 2, 7, 0, 1})) ==
                 Bytes{0, 0, 0, 7, 7, 9, 9, 1, 2, 3}));
        QVERIFY(
            (indicesIn(bmpOf({6, 1}, 4, 2, {3, 0x12, 0, 3, 0x34, 0x50, 0, 1})) == Bytes{1, 2, 1, 3, 4, 5}));
        QVERIFY_ERROR(decodePicture(bmpOf({5, 2}, 8, 1, {2, 9, 0, 3, 1})), "cut short");
    }

    void aFileCutAnywhereInItsPixelsIsRefused()
    {
        Dice dice(2);
        const Surface picture = pictureOf({8, 8}, [&](Point) { return dice.colour(); });
        for (const Bytes& file : {encodePng(picture.view()), encodeBmp(picture.view())})
            for (std::size_t length = 4; length < file.size() - 12; ++length)
                QVERIFY_ERROR(decodePicture(ByteSpan(file).first(length)), "cut short");
    }

    void damagedFilesGiveAnErrorOrAUsablePicture()
    {
        QVERIFY(holds([](Dice& dice) {
            const Surface picture = noise(dice, dice.pick(displayFormats).format);
            const Bytes whole = dice.oneIn(4) ? encodePng(picture.view()) : encodeBmp(picture.view());
            for (int attempt = 0; attempt < 40; ++attempt) {
                Bytes file = whole;
                for (int count = dice.between(1, 3); count > 0; --count)
                    file[dice.between(2, std::min(70, static_cast<int>(file.size()) - 1))] =
                        dice.oneIn(2) ? dice.byte() : dice.byte() % 5;
                const auto result = decodePicture(file);
                if (result ? result->size().empty() || (result->palette() && result->palette()->size() == 0)
                           : errorOf(result).isEmpty())
                    return "neither a picture nor an error";
            }
            return "";
        }));
    }

    void sizesPastTheLimitAreRefusedFromTheHeader()
    {
        QVERIFY_ERROR(decodePicture(bmpOf({70000, 1}, 8, 0, {0})), "65535 pixels a side");
        QVERIFY_ERROR(decodePicture(bmpOf({60000, 60000}, 8, 1, {0, 1})), "268435456 pixels a picture");

        Bytes png = encodePng(Surface({8, 8}, formats::argb8888).view());
        qToBigEndian(16000, &png[16]);
        qToBigEndian(16000, &png[20]);
        qToBigEndian(static_cast<quint32>(crc32(0, &png[12], 17)), &png[29]);
        QVERIFY_ERROR(decodePicture(png), "cut short");
    }

    void base64MatchesQts()
    {
        QVERIFY(holds([](Dice& dice) {
            Bytes bytes(dice.between(0, 40));
            std::ranges::generate(bytes, [&] { return dice.byte(); });
            const std::string text = encodeBase64(bytes);
            return text == QByteArrayView(bytes).toByteArray().toBase64().toStdString() &&
                           decodeBase64(text) == bytes
                       ? ""
                       : "differs";
        }));
        QVERIFY(!decodeBase64("ab*d"));
    }

    void aFailedWriteLeavesEveryFileAsItWas()
    {
        const Scratch folder;
        QVERIFY(writeFile("a.bin", {1}) && writeFile("b.bin", {2}));
        const std::array files{OutputFile{"a.bin", {3}}, OutputFile{"b.bin", Bytes(100000)}};

        rlimit usual{};
        getrlimit(RLIMIT_FSIZE, &usual);
        const rlimit small{4096, usual.rlim_max};
        setrlimit(RLIMIT_FSIZE, &small);
        const auto result = writeFiles(files);
        setrlimit(RLIMIT_FSIZE, &usual);

        QVERIFY_ERROR(result, "b.bin: cannot be written");
        QVERIFY(bytesOf("a.bin") == Bytes{1} && bytesOf("b.bin") == Bytes{2});
        QCOMPARE(folder.files(), QStringList({"a.bin", "b.bin"}));
        QVERIFY_ERROR(writeFile("missing/c.bin", {1}), "no such file or folder");
    }

    void writingFollowsALinkAndKeepsPermissions()
    {
        namespace fs = std::filesystem;
        const Scratch folder;
        QVERIFY(writeFile("real.bin", {1}));
        fs::permissions("real.bin", fs::perms::owner_read | fs::perms::owner_write);
        fs::create_symlink("real.bin", "link.bin");
        QVERIFY(writeFile("link.bin", {2}));
        QVERIFY(fs::is_symlink("link.bin") && bytesOf("real.bin") == Bytes{2});
        QVERIFY(fs::status("real.bin").permissions() == (fs::perms::owner_read | fs::perms::owner_write));
    }

    void sdlsKeyedBlitLeavesOutJustTheClearPixels()
    {
        const Scratch folder;
        const std::array colours{red, Rgba{}, magenta, Rgba::hex(0xFA02FA)};
        QVERIFY(writePicture("in.png", pictureOf({4, 1}, [&](Point p) { return colours[p.x]; })));
        for (const QString format : {"index8", "rgb555", "rgb565", "bgr565", "rgb888", "xrgb8888"}) {
            QVERIFY_CLI("convert in.png -o o.bmp --format " + format);
            using Owned = std::unique_ptr<SDL_Surface, decltype(&SDL_FreeSurface)>;
            const Owned sprite(SDL_LoadBMP("o.bmp"), SDL_FreeSurface);
            std::array<std::uint32_t, colours.size()> pixels{};
            const Owned screen(SDL_CreateRGBSurfaceWithFormatFrom(pixels.data(), 4, 1, 32, sizeof pixels,
                                                                  SDL_PIXELFORMAT_ARGB8888),
                               SDL_FreeSurface);
            SDL_SetColorKey(sprite.get(), SDL_TRUE, SDL_MapRGB(sprite->format, 255, 0, 255));
            QCOMPARE(SDL_BlitSurface(sprite.get(), nullptr, screen.get(), nullptr), 0);
            QVERIFY2(pixels[1] == 0 && std::ranges::count(pixels, 0U) == 1, qPrintable(format));
        }
    }
};

TABARD_SUITE(PictureTest)

} // namespace tabard::test

#include "picture_test.moc"
