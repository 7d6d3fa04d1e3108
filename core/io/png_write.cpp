#include "core/io/png.h"

#include "core/surface/convert.h"

#include <libdeflate.h>

namespace tabard {
namespace {

void appendBigEndian(Bytes& out, std::size_t value)
{
    for (int shift = 24; shift >= 0; shift -= 8)
        out.push_back(static_cast<std::uint8_t>(value >> shift));
}

void appendChunk(Bytes& out, std::string_view type, ByteSpan data)
{
    appendBigEndian(out, data.size());
    const std::size_t start = out.size();
    out.insert(out.end(), type.begin(), type.end());
    out.insert(out.end(), data.begin(), data.end());
    appendBigEndian(out, libdeflate_crc32(0, &out[start], out.size() - start));
}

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

void appendPixels(Bytes& out, ByteSpan rows)
{
    constexpr int level = 6;
    // Setting a compressor up costs more than packing a small cel.
    thread_local const std::unique_ptr<libdeflate_compressor, void (*)(libdeflate_compressor*)> compressor(
        libdeflate_alloc_compressor(level), libdeflate_free_compressor);
    if (!compressor)
        throw std::bad_alloc();
    const std::size_t room = libdeflate_zlib_compress_bound(compressor.get(), rows.size());
    const auto packed = std::make_unique_for_overwrite<std::uint8_t[]>(room);
    const std::size_t length =
        libdeflate_zlib_compress(compressor.get(), rows.data(), rows.size(), packed.get(), room);
    appendChunk(out, "IDAT", {packed.get(), length});
}

} // namespace

Bytes encodePng(const SurfaceView& picture, const PictureTexts& texts)
{
    enum ColourType : std::uint8_t { Rgb = 2, Indexed = 3, RgbAlpha = 6 };
    const ColourType type = picture.format.indexed() ? Indexed : picture.format.hasAlpha() ? RgbAlpha : Rgb;
    const PixelFormat stored = type == Indexed ? formats::index8
                               : type == Rgb   ? formats::bgr888
                                               : formats::abgr8888;

    // Each row starts with filter 0, none: pixel art packs smaller and faster unfiltered.
    const std::ptrdiff_t pitch = RowLayout{.padding = 1}.pitch(picture.size.width, stored);
    Bytes rows(pitch * picture.size.height);
    convert({&rows[1], picture.size, pitch, stored}, picture);

    Bytes header;
    appendBigEndian(header, picture.size.width);
    appendBigEndian(header, picture.size.height);
    header.insert(header.end(), {8, type, 0, 0, 0});

    Bytes out{0x89, 'P', 'N', 'G', '\r', '\n', 0x1A, '\n'};
    appendChunk(out, "IHDR", header);
    if (type == Indexed)
        appendPalette(out, *picture.palette);
    for (const PictureText& text : texts) {
        const auto [name, data] = pngTextChunk(text);
        appendChunk(out, name, data);
    }
    appendPixels(out, rows);
    appendChunk(out, "IEND", {});
    return out;
}

} // namespace tabard
