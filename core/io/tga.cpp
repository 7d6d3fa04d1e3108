#include "core/io/tga.h"
#include "core/io/byte_reader.h"
#include "core/io/byte_writer.h"
#include "core/io/picture.h"
#include "core/model/limits.h"
#include "core/surface/blit.h"
#include "core/surface/convert.h"

#include <utility>

namespace tabard {
namespace {

enum Kind : std::uint8_t { Mapped = 1, TrueColour = 2, Grey = 3, Packed = 8 };
enum Descriptor : std::uint8_t { RightToLeft = 16, TopDown = 32 };
constexpr std::size_t longestPacket = 128;

struct Header {
    explicit Header(ByteReader& in)
        : idLength(in.u8()), hasMap(in.u8()), type(in.u8()), firstEntry(in.u16()), entries(in.u16()),
          entryBits(in.u8()), origin(in.u32()), size{in.u16(), in.u16()}, bits(in.u8()), descriptor(in.u8())
    {
    }

    int kind() const { return type & ~Packed; }

    int idLength;
    int hasMap;
    int type;
    int firstEntry;
    int entries;
    int entryBits;
    std::uint32_t origin;
    Size size;
    int bits;
    int descriptor;
};

bool isColourDepth(int bits)
{
    return bits == 15 || bits == 16 || bits == 24 || bits == 32;
}

PixelFormat formatOf(int bits, bool grey)
{
    // It is read as red, and spread afterwards.
    constexpr PixelFormat greyAndAlpha =
        PixelFormat::fromMasks(2, {0xFF, 0, 0, 0xFF00}).value_or(formats::index8);
    return grey         ? greyAndAlpha
           : bits <= 16 ? formats::rgb555
           : bits == 24 ? formats::rgb888
                        : formats::argb8888;
}

Result<> unpack(ByteReader& in, std::span<std::uint8_t> out, std::size_t each)
{
    while (!out.empty() && !in.overran()) {
        const std::uint8_t head = in.u8();
        const std::size_t length = std::min((head % longestPacket + 1) * each, out.size());
        const ByteSpan given = in.take(head >= longestPacket ? each : length);
        for (std::size_t at = 0; at < length && !given.empty(); at += given.size())
            std::ranges::copy(given, &out[at]);
        out = out.subspan(length);
    }
    return in.overran() ? fail(cutShort()) : Result<>();
}

void dropUnusedAlpha(std::span<Rgba> colours)
{
    if (std::ranges::all_of(colours, [](Rgba colour) { return colour.a == 0; }))
        std::ranges::transform(colours, colours.begin(), &Rgba::opaque);
}

std::vector<Rgba> readMap(ByteReader& in, const Header& header)
{
    const PixelFormat format = formatOf(header.entryBits, false);
    const ByteSpan stored = in.take(header.hasMap * header.entries * partsCovering(header.entryBits, 8));
    if (header.kind() != Mapped || stored.empty())
        return {};
    std::vector<Rgba> map(header.firstEntry + header.entries, Rgba::grey(0));
    const std::span<Rgba> given = std::span(map).subspan(header.firstEntry);
    convert(mutableViewOf(given, {header.entries, 1}),
            {stored.data(), {header.entries, 1}, std::ssize(stored), format});
    dropUnusedAlpha(given);
    return map;
}

Surface inColours(const Surface& stored, const Header& header, const std::vector<Rgba>& map)
{
    std::vector<Rgba> colours(header.size.area());
    if (header.kind() == Mapped) {
        forEachPoint(header.size, [&, view = stored.view()](Point p, std::size_t i) {
            colours[i] = view.at(p) < map.size() ? map[view.at(p)] : Rgba::grey(0);
        });
    } else {
        convert(mutableViewOf(colours, header.size), stored.view());
        for (Rgba& colour : header.kind() == Grey ? colours : std::span<Rgba>())
            colour = Rgba::grey(colour.r).withAlpha(colour.a);
        dropUnusedAlpha(colours);
    }
    return converted(viewOf(colours, header.size), formats::abgr8888);
}

void pack(ByteWriter& out, ByteSpan row, std::size_t each)
{
    const std::size_t count = row.size() / each;
    const auto repeats = [&](std::size_t n) {
        return n + 1 < count && std::memcmp(&row[n * each], &row[(n + 1) * each], each) == 0;
    };
    for (std::size_t first = 0, length = 1; first < count; first += std::exchange(length, 1)) {
        const bool run = repeats(first);
        while (length < longestPacket && first + length < count &&
               (run ? repeats(first + length - 1) : !repeats(first + length)))
            ++length;
        out.u8(length - 1 + (run ? longestPacket : 0));
        out.append(row.subspan(first * each, run ? each : length * each));
    }
}

} // namespace

bool isTga(ByteSpan bytes)
{
    ByteReader in(bytes);
    const Header header(in);
    const bool depthFits =
        header.kind() == TrueColour ? isColourDepth(header.bits) : header.bits == 8 || header.bits == 16;
    return !in.overran() && header.kind() >= Mapped && header.kind() <= Grey && depthFits &&
           !header.size.empty() && header.descriptor < 64 &&
           (header.hasMap == 1 ? isColourDepth(header.entryBits)
                               : header.hasMap == 0 && header.kind() != Mapped);
}

Result<Surface> decodeTga(ByteSpan bytes)
{
    ByteReader in(bytes);
    const Header header(in);
    in.take(header.idLength);
    const std::vector<Rgba> map = readMap(in, header);
    const PixelFormat format =
        header.bits == 8 ? formats::index8 : formatOf(header.bits, header.kind() == Grey);
    const bool packed = (header.type & Packed) != 0;
    const std::size_t length = header.size.area() * format.bytesPerPixel();
    if (const auto fits = limits::checkImage(header.size.width, header.size.height); !fits)
        return fail(fits);
    if (in.overran() || length > in.rest().size() * (packed ? longestPacket : 1))
        return fail(cutShort());

    Surface stored(header.size, format);
    if (!packed)
        std::ranges::copy(in.take(length), stored.view().pixels);
    else if (const auto done = unpack(in, {stored.view().pixels, length}, format.bytesPerPixel()); !done)
        return fail(done);
    Surface picture(header.size, format);
    blit(
        picture.view(), stored.view(), {},
        static_cast<Flip>((header.descriptor & RightToLeft ? 1 : 0) | (header.descriptor & TopDown ? 0 : 2)));

    if (!format.indexed())
        return format.hasAlpha() || header.kind() == Mapped ? inColours(picture, header, map)
                                                            : std::move(picture);
    picture.setPalette(header.kind() == Grey ? Palette::ofGreys() : Palette(map));
    return picture;
}

Bytes encodeTga(const SurfaceView& picture)
{
    const PixelFormat format = picture.format.indexed() || picture.format == formats::rgb555 ? picture.format
                               : picture.format.hasAlpha() ? formats::argb8888
                                                           : formats::rgb888;
    const std::span<const Rgba> entries =
        format.indexed() ? picture.palette->colours() : std::span<const Rgba>();
    const PixelFormat entryFormat = std::ranges::any_of(entries, [](Rgba entry) { return entry.a != 255; })
                                        ? formats::argb8888
                                        : formats::rgb888;
    ByteWriter out;
    out.u8(0, format.indexed() ? 1 : 0, Packed | (format.indexed() ? Mapped : TrueColour));
    out.u16(0, entries.size());
    out.u8(format.indexed() ? entryFormat.bitsPerPixel() : 0);
    out.u16(0, 0, picture.size.width, picture.size.height);
    out.u8(format.bitsPerPixel(), TopDown | (format.hasAlpha() || entryFormat.hasAlpha() ? 8 : 0));
    for (const Rgba entry : entries)
        out.put(entryFormat.bytesPerPixel(), entryFormat.pack(entry));
    const Surface pixels = converted(picture, format);
    for (int y = 0; y < picture.size.height; ++y)
        pack(out, pixels.bytes().subspan(y * pixels.pitch(), pixels.pitch()), format.bytesPerPixel());
    return std::move(out.bytes);
}

} // namespace tabard
