#include "core/io/bmp.h"

#include "core/io/bmp_layout.h"
#include "core/io/picture.h"
#include "core/io/png.h"
#include "core/model/limits.h"
#include "core/surface/convert.h"

namespace tabard {
namespace {

/// A little-endian field; bytes past the end read as 0.
std::uint32_t fieldAt(ByteSpan bytes, std::size_t offset, std::size_t length = 4)
{
    std::uint32_t value = 0;
    if (offset < bytes.size())
        std::memcpy(&value, &bytes[offset], std::min(length, bytes.size() - offset));
    return value;
}

struct Header {
    std::uint32_t size = 0;
    std::uint32_t pixelStart = 0;
    Size picture;
    bool topDown = false;
    int depth = 0;
    std::uint32_t compression = bmp::None;
    std::uint32_t paletteSize = 0;

    bool bitFields() const
    {
        return (compression == bmp::BitFields || compression == bmp::AlphaBitFields) &&
               (depth == 16 || depth == 32);
    }
    // OS/2 uses the number that Windows gives to JPEG for 24-bit runs.
    bool runLength() const
    {
        return (compression == bmp::Rle8 && depth == 8) || (compression == bmp::Rle4 && depth == 4) ||
               (compression == bmp::Jpeg && depth == 24);
    }
};

Result<Header> readHeader(ByteSpan bytes)
{
    Header header{.size = fieldAt(bytes, 14), .pixelStart = fieldAt(bytes, 10)};
    if (bytes.size() < bmp::fileHeaderSize + bmp::coreHeaderSize || header.pixelStart > bytes.size())
        return fail(cutShort());
    if (header.size < bmp::coreHeaderSize ||
        header.pixelStart < std::uint64_t{bmp::fileHeaderSize} + header.size)
        return fail(Message::tr("the BMP header is damaged"));

    const ByteSpan info = bytes.subspan(bmp::fileHeaderSize, header.size);
    const bool core = header.size == bmp::coreHeaderSize;
    const std::int64_t width = static_cast<std::int32_t>(fieldAt(info, 4, core ? 2 : 4));
    const std::int64_t height = static_cast<std::int32_t>(core ? fieldAt(info, 6, 2) : fieldAt(info, 8));
    if (const auto fits = limits::checkImage(width, std::abs(height)); !fits)
        return fail(fits);
    header.picture = {static_cast<int>(width), static_cast<int>(std::abs(height))};
    header.topDown = height < 0;
    header.depth = static_cast<int>(fieldAt(info, core ? 10 : 14, 2));
    header.compression = fieldAt(info, 16);
    header.paletteSize = fieldAt(info, 32);
    return header;
}

Palette readPalette(ByteSpan bytes, const Header& header)
{
    const std::size_t start = bmp::fileHeaderSize + header.size;
    const std::size_t entrySize = header.size == bmp::coreHeaderSize ? 3 : 4;
    const std::size_t stated = header.paletteSize != 0 ? header.paletteSize : 1U << header.depth;
    const std::size_t count =
        std::min({stated, (header.pixelStart - start) / entrySize, std::size_t{Palette::capacity}});
    Palette palette;
    for (std::size_t i = 0; i < count; ++i)
        palette.append(Rgba::hex(fieldAt(bytes, start + i * entrySize, 3)));
    return palette;
}

Result<PixelFormat> readFormat(ByteSpan bytes, const Header& header)
{
    if (header.bitFields()) {
        constexpr std::uint32_t smallestWithAlpha = 56;
        const bool alpha = header.size >= smallestWithAlpha || header.compression == bmp::AlphaBitFields;
        PixelFormat::Masks masks{};
        for (std::size_t channel = 0; channel < (alpha ? 4U : 3U); ++channel) {
            Pixel& mask = masks[channel];
            mask = fieldAt(bytes, bmp::fileHeaderSize + bmp::infoHeaderSize + 4 * channel);
            while (std::popcount(mask) > PixelFormat::maxChannelBits)
                mask &= mask - 1;
        }
        if (const auto format = PixelFormat::fromMasks(header.depth / 8, masks))
            return *format;
        return fail(Message::tr("the BMP's colour masks are damaged"));
    }
    constexpr std::array depths{1, 2, 4, 8, 16, 24, 32};
    if (std::ranges::count(depths, header.depth) == 0 ||
        (header.compression != bmp::None && !header.runLength()))
        return fail(Message::tr("a BMP of %1 bits with compression %2 is not supported")
                        .arg(header.depth)
                        .arg(header.compression));
    return bmp::plainFormat(header.depth);
}

/// Pixel `x` of a row of any depth. Below 8 bits the leftmost pixel is in the highest bits.
Pixel pixelIn(ByteSpan row, std::size_t x, int depth)
{
    if (depth >= 8)
        return fieldAt(row, x * depth / 8, depth / 8);
    return row[x * depth / 8] >> (8 - depth - x * depth % 8) & ((1U << depth) - 1);
}

/// Pixels that the runs skip stay 0.
Result<> expandRuns(const MutableView& target, ByteSpan data, int depth)
{
    enum Escape : std::uint8_t { EndOfRow, EndOfPicture, Skip };
    const auto take = [&](std::size_t count) {
        const ByteSpan taken = count <= data.size() ? data.first(count) : ByteSpan();
        data = taken.empty() ? ByteSpan() : data.subspan(count);
        return taken;
    };
    Point at;
    const auto put = [&](Pixel pixel) {
        if (at.x < target.size.width)
            target.set({at.x++, at.y}, pixel);
    };

    while (at.y < target.size.height) {
        const ByteSpan code = take(!data.empty() && data[0] != 0 && depth == 24 ? 4 : 2);
        if (code.empty())
            break;
        if (code[0] != 0) {
            for (int i = 0; i < code[0]; ++i)
                put(pixelIn(code.subspan(1), depth == 4 ? i % 2 : 0, depth));
        } else if (code[1] == EndOfRow) {
            at = {0, at.y + 1};
        } else if (code[1] == EndOfPicture) {
            return {};
        } else if (code[1] == Skip) {
            if (const ByteSpan by = take(2); !by.empty())
                at = {std::min(at.x + by[0], target.size.width), at.y + by[1]};
        } else {
            const ByteSpan literal = take(std::size_t{2} * partsCovering(code[1] * depth, 16));
            for (int i = 0; i < code[1] && !literal.empty(); ++i)
                put(pixelIn(literal, i, depth));
        }
    }
    const bool complete =
        at.y >= target.size.height || at == Point{target.size.width, target.size.height - 1};
    return complete ? Result<>() : fail(cutShort());
}

/// Some programs keep alpha in the fourth byte with no mask to say so; the rest leave it all 0 or all 255.
bool holdsUndeclaredAlpha(const SurfaceView& pixels)
{
    bool anyVisible = false;
    bool allOpaque = true;
    forEachPoint(pixels.size, [&](Point p, std::size_t) {
        anyVisible |= pixels.address(p)[3] != 0;
        allOpaque &= pixels.address(p)[3] == 255;
    });
    return anyVisible && !allOpaque;
}

} // namespace

bool isBmp(ByteSpan bytes)
{
    return bytes.size() >= 2 && bytes[0] == 'B' && bytes[1] == 'M';
}

Result<Surface> decodeBmp(ByteSpan bytes)
{
    const auto header = readHeader(bytes);
    if (!header)
        return fail(header);
    const ByteSpan data = bytes.subspan(header->pixelStart);
    if (header->compression == bmp::Png)
        return decodePng(data);
    const auto format = readFormat(bytes, *header);
    if (!format)
        return fail(format);

    const Size size = header->picture;
    const int depth = header->depth;
    const std::size_t pitch = bmp::pitch(size.width, depth);
    if (!header->runLength() &&
        data.size() < pitch * (size.height - 1) + partsCovering(size.width * depth, 8))
        return fail(cutShort());
    SurfaceView stored{data.data(), size, static_cast<std::ptrdiff_t>(pitch), *format};
    if (depth == 32 && !header->bitFields() && holdsUndeclaredAlpha(stored))
        stored.format = formats::argb8888;

    Surface picture(size, stored.format);
    const MutableView rows = header->topDown ? picture.view() : picture.view().upsideDown();
    if (header->runLength()) {
        if (const auto expanded = expandRuns(rows, data, depth); !expanded)
            return fail(expanded);
    } else if (depth < 8) {
        forEachPoint(
            size, [&](Point p, std::size_t) { rows.set(p, pixelIn(data.subspan(p.y * pitch), p.x, depth)); });
    } else {
        convert(rows, stored);
    }
    if (format->indexed())
        picture.setPalette(readPalette(bytes, *header));
    return picture;
}

} // namespace tabard
