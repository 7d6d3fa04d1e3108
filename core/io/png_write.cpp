#include "core/io/png.h"

#include "core/io/animation.h"
#include "core/io/deflate.h"
#include "core/io/png_chunks.h"
#include "core/model/parallel.h"
#include "core/surface/convert.h"

namespace tabard {
namespace {

void appendPalette(Bytes& out, const Palette& palette)
{
    Bytes colours;
    Bytes alphas;
    for (const Rgba colour : palette.colours()) {
        colours.insert(colours.end(), {colour.r, colour.g, colour.b});
        alphas.push_back(colour.a);
    }
    while (!alphas.empty() && alphas.back() == 255)
        alphas.pop_back();
    appendChunk(out, "PLTE", colours);
    if (!alphas.empty())
        appendChunk(out, "tRNS", alphas);
}

PixelFormat storedFormat(const PixelFormat& format)
{
    return format.indexed() ? formats::index8 : format.hasAlpha() ? formats::abgr8888 : formats::bgr888;
}

Bytes packedRows(const SurfaceView& picture, Effort effort = Effort::Usual)
{
    // Each row starts with filter 0, none: pixel art packs smaller and faster unfiltered.
    const PixelFormat stored = storedFormat(picture.format);
    const std::ptrdiff_t pitch = RowLayout{.padding = 1}.pitch(picture.size.width, stored);
    Bytes rows(pitch * picture.size.height);
    convert({&rows[1], picture.size, pitch, stored}, picture);
    return deflated(rows, effort);
}

/// Up to and with the palette.
Bytes headOf(const SurfaceView& picture)
{
    enum ColourType : std::uint8_t { Rgb = 2, Indexed = 3, RgbAlpha = 6 };
    const ColourType type = picture.format.indexed() ? Indexed : picture.format.hasAlpha() ? RgbAlpha : Rgb;
    Bytes header;
    appendBigEndian(header, picture.size.width);
    appendBigEndian(header, picture.size.height);
    header.insert(header.end(), {8, type, 0, 0, 0});

    Bytes out = pngSignature();
    appendChunk(out, "IHDR", header);
    if (type == Indexed)
        appendPalette(out, *picture.palette);
    return out;
}

Bytes wordsOf(std::initializer_list<int> values)
{
    Bytes bytes;
    for (const int value : values)
        appendBigEndian(bytes, value);
    return bytes;
}

Bytes fileOf(const SurfaceView& picture, const PictureTexts& texts, ByteSpan packed)
{
    Bytes out = headOf(picture);
    for (const PictureText& text : texts) {
        const auto [name, data] = pngTextChunk(text);
        appendChunk(out, name, data);
    }
    appendChunk(out, "IDAT", packed);
    appendChunk(out, "IEND", {});
    return out;
}

} // namespace

Bytes encodePng(const SurfaceView& picture, const PictureTexts& texts, Effort effort)
{
    return fileOf(picture, texts, packedRows(picture, effort));
}

Bytes encodePngLike(ByteSpan twin, const SurfaceView& picture, const PictureTexts& texts)
{
    const std::vector<PngChunk> chunks = pngChunks(twin);
    return fileOf(picture, texts, std::ranges::find(chunks, "IDAT", &PngChunk::type)->data);
}

Bytes encodeApng(const SurfaceView& column, const Animation& animation)
{
    std::vector<Bytes> frames(animation.frames);
    parallelFor(frames.size(), [&](std::size_t n) {
        frames[n] = packedRows(animation.frameOf(column, static_cast<int>(n)));
    });
    const SurfaceView first = animation.frameOf(column, 0);
    Bytes out = headOf(first);
    appendChunk(out, "acTL", wordsOf({static_cast<int>(animation.steps.size()), 0}));
    int sequence = 0;
    for (const auto& [frame, duration] : animation.steps) {
        const bool isFirst = sequence == 0;
        Bytes control = wordsOf(
            {sequence++, first.size.width, first.size.height, 0, 0, duration.count << 16 | duration.rate});
        control.resize(control.size() + 2);
        appendChunk(out, "fcTL", control);
        Bytes data = isFirst ? Bytes() : wordsOf({sequence++});
        data.insert(data.end(), frames[frame].begin(), frames[frame].end());
        appendChunk(out, isFirst ? "IDAT" : "fdAT", data);
    }
    appendChunk(out, "IEND", {});
    return out;
}

} // namespace tabard
