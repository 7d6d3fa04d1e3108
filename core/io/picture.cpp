#include "core/io/picture.h"

#include "core/io/bmp.h"
#include "core/io/dds.h"
#include "core/io/gif.h"
#include "core/io/pcx.h"
#include "core/io/photo.h"
#include "core/io/png.h"
#include "core/io/tga.h"
#include "core/model/spelling.h"

namespace tabard {
namespace {

struct Decoder {
    bool (*recognises)(ByteSpan);
    Result<Surface> (*decode)(ByteSpan);
};

constexpr std::array decoders{Decoder{isPng, decodePng},      Decoder{isBmp, decodeBmp},
                              Decoder{isGif, decodeStillGif}, Decoder{isPhoto, decodePhoto},
                              Decoder{isPcx, decodePcx},      Decoder{isTga, decodeTga}};

/// Indices past the palette's end show as black, and must go on doing so when it is written again.
Surface withCompletePalette(Surface picture)
{
    if (picture.palette() && !picture.palette()->full()) {
        Palette palette = *picture.palette();
        const std::uint8_t highest = std::ranges::max(picture.bytes());
        palette.set(highest, palette[highest]);
        picture.setPalette(palette);
    }
    return picture;
}

} // namespace

bool isPicture(ByteSpan bytes)
{
    return std::ranges::any_of(decoders, [&](const Decoder& decoder) { return decoder.recognises(bytes); });
}

const std::string* Picture::text(std::string_view key) const
{
    const auto found = std::ranges::find(texts, key, &PictureText::key);
    return found != texts.end() ? &found->value : nullptr;
}

Result<Picture> decodePicture(ByteSpan bytes)
{
    for (const Decoder& decoder : decoders)
        if (decoder.recognises(bytes))
            return decoder.decode(bytes).map([&](Surface pixels) {
                return Picture{withCompletePalette(std::move(pixels)),
                               isPng(bytes) ? pngTexts(bytes) : PictureTexts()};
            });
    return fail(Message::tr("it is not a PNG, BMP, GIF, TGA, PCX, JPEG or PSD picture"));
}

Result<Picture> readPicture(const Path& path)
{
    auto picture = withinMemory([&] { return readFile(path).and_then(decodePicture); });
    if (!picture)
        return fail(picture, pathText(path));
    return picture;
}

Result<PictureType> pictureTypeOf(const Path& path)
{
    if (const auto type = parseEnum<PictureType>(
            extensionOf(path) == ".ase" ? ".aseprite" : extensionOf(path), pictureExtensions))
        return *type;
    return fail(Message::tr("the name must end in .png, .bmp, .tga, .pcx, .dds, .raw, .gif, .apng, "
                            ".aseprite, .h, .c or .bin"),
                pathText(path));
}

Bytes encodePicture(const Surface& picture, PictureType type, const PictureTexts& texts, Effort effort)
{
    switch (type) {
    case PictureType::Png:
        return encodePng(picture.view(), texts, effort);
    case PictureType::Bmp:
        return encodeBmp(picture.view());
    case PictureType::Tga:
        return encodeTga(picture.view());
    case PictureType::Pcx:
        return encodePcx(picture.view());
    case PictureType::Dds:
        return encodeDds(picture.view());
    default:
        break;
    }
    return {picture.bytes().begin(), picture.bytes().end()};
}

Result<> writePicture(const Path& path, const Surface& picture, Effort effort)
{
    const auto type = pictureTypeOf(path);
    if (!type || !isStill(*type))
        return fail(Message::tr("a picture's name must end in .png, .bmp, .tga, .pcx, .dds or .raw"),
                    pathText(path));
    return writeFile(path, encodePicture(picture, *type, {}, effort));
}

Message cutShort()
{
    return Message::tr("the file is cut short");
}

} // namespace tabard
