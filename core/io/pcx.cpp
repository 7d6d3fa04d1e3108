#include "core/io/pcx.h"
#include "core/io/byte_reader.h"
#include "core/io/byte_writer.h"
#include "core/io/picture.h"
#include "core/model/limits.h"
#include "core/surface/convert.h"

#include <utility>

namespace tabard {
namespace {

constexpr std::size_t headerSize = 128;
constexpr std::uint8_t runMark = 0xC0;
constexpr std::size_t longestRun = 63;
constexpr std::uint8_t paletteMark = 12;
constexpr std::size_t paletteBytes = std::size_t{3} * Palette::capacity;

Palette paletteOf(ByteSpan levels)
{
    Palette palette;
    for (std::size_t at = 0; at + 2 < levels.size(); at += 3)
        palette.append({levels[at], levels[at + 1], levels[at + 2], 255});
    return palette;
}

/// Runs may cross rows.
Result<Bytes> unpack(ByteReader& in, std::size_t length, bool packed)
{
    if (length > in.rest().size() * (packed ? longestRun : 1))
        return fail(cutShort());
    Bytes rows(length + longestRun);
    for (std::size_t at = 0; at < length && !in.overran();) {
        const std::uint8_t head = in.u8();
        const bool run = packed && head >= runMark;
        std::fill_n(&rows[at], run ? head - runMark : 1, run ? in.u8() : head);
        at += run ? head - runMark : 1;
    }
    return in.overran() ? Result<Bytes>(fail(cutShort())) : rows;
}

Result<Palette> paletteFor(int bits, ByteSpan inHeader, ByteSpan afterPixels)
{
    if (bits == 1)
        return Palette(std::array{Rgba::grey(0), Rgba::grey(255)});
    if (bits < 8)
        return paletteOf(inHeader.first(std::size_t{3} << bits));
    if (afterPixels.size() > paletteBytes &&
        afterPixels[afterPixels.size() - paletteBytes - 1] == paletteMark)
        return paletteOf(afterPixels.last(paletteBytes));
    if (!afterPixels.empty() && afterPixels.front() == paletteMark)
        return afterPixels.size() > paletteBytes
                   ? Result<Palette>(paletteOf(afterPixels.subspan(1, paletteBytes)))
                   : fail(cutShort());
    return Palette::ofGreys();
}

} // namespace

bool isPcx(ByteSpan bytes)
{
    return bytes.size() >= 4 && bytes[0] == 10 && bytes[1] <= 5 && bytes[2] <= 1 &&
           std::has_single_bit(bytes[3]) && bytes[3] <= 8;
}

Result<Surface> decodePcx(ByteSpan bytes)
{
    ByteReader in(bytes);
    ByteReader header(in.take(headerSize));
    header.take(2);
    const bool packed = header.u8() == 1;
    const int bits = header.u8();
    const Point first{header.u16(), header.u16()};
    const Size size{header.u16() - first.x + 1, header.u16() - first.y + 1};
    header.take(4);
    const ByteSpan smallPalette = header.take(48);
    header.take(1);
    const int planes = header.u8();
    const std::size_t stride = header.u16();
    if (in.overran())
        return fail(cutShort());
    const bool indexed = planes == 1 || (bits == 1 && planes <= 4);
    if (size.empty() || planes == 0 || std::cmp_less(8 * stride, size.width * bits) ||
        (!indexed && (bits != 8 || (planes != 3 && planes != 4))))
        return fail(Message::tr("the PCX is damaged"));
    const auto rows = limits::checkImage(size.width, size.height).and_then([&] {
        return unpack(in, stride * planes * size.height, packed);
    });
    if (!rows)
        return fail(rows);

    Surface picture(size, indexed ? formats::index8 : planes == 3 ? formats::bgr888 : formats::abgr8888);
    forEachPoint(size, [&, view = picture.view()](Point p, std::size_t) {
        Pixel value = 0;
        for (int plane = 0; plane < planes; ++plane) {
            const std::uint8_t byte =
                (*rows)[(static_cast<std::size_t>(p.y) * planes + plane) * stride + p.x * bits / 8];
            value |= static_cast<Pixel>(byte >> (8 - bits - p.x * bits % 8) & ((1 << bits) - 1))
                     << plane * bits;
        }
        view.set(p, value);
    });
    if (!indexed)
        return picture;
    return paletteFor(bits * planes, smallPalette, in.rest()).map([&](const Palette& palette) {
        picture.setPalette(palette);
        return std::move(picture);
    });
}

Bytes encodePcx(const SurfaceView& picture)
{
    const Surface pixels = converted(picture, picture.format.indexed() ? formats::index8 : formats::bgr888);
    const int planes = pixels.format().bytesPerPixel();
    // Rows are of an even length, if that fits the field.
    const int stride = std::min(picture.size.width + picture.size.width % 2, limits::side);
    ByteWriter out;
    out.u8(10, 5, 1, 8);
    out.u16(0, 0, picture.size.width - 1, picture.size.height - 1, 72, 72);
    out.zeros(49);
    out.u8(planes);
    out.u16(stride, 1);
    out.zeros(headerSize - out.bytes.size());
    for (int line = 0; line < picture.size.height * planes; ++line) {
        const auto at = [&, row = pixels.view().row(line / planes)](int x) {
            return row[std::min(x, picture.size.width - 1) * planes + line % planes];
        };
        for (int x = 0, length = 1; x < stride; x += std::exchange(length, 1)) {
            while (std::cmp_less(length, longestRun) && x + length < stride && at(x + length) == at(x))
                ++length;
            if (length > 1 || at(x) >= runMark)
                out.u8(runMark + length);
            out.u8(at(x));
        }
    }
    if (picture.format.indexed()) {
        out.u8(paletteMark);
        for (const Rgba entry : picture.palette->entries())
            out.u8(entry.r, entry.g, entry.b);
    }
    return std::move(out.bytes);
}

} // namespace tabard
