#include "core/io/bmp.h"

#include "core/io/bmp_layout.h"
#include "core/io/byte_writer.h"
#include "core/surface/convert.h"

namespace tabard {

Bytes encodeBmp(const SurfaceView& picture)
{
    const int depth = picture.format.bitsPerPixel();
    const PixelFormat format = depth == 24 || depth == 8 ? bmp::plainFormat(depth) : picture.format;
    const bool bitFields = format != bmp::plainFormat(depth);
    const std::uint32_t headerSize = format.hasAlpha() ? bmp::v4HeaderSize : bmp::infoHeaderSize;
    const std::size_t colours = format.indexed() ? picture.palette->size() : 0;
    const std::size_t start =
        bmp::fileHeaderSize + headerSize + (bitFields && !format.hasAlpha() ? 12 : 0) + 4 * colours;
    const std::size_t pitch = bmp::pitch(picture.size.width, depth);
    const std::size_t pixelBytes = pitch * picture.size.height;

    constexpr std::uint32_t pixelsPerMetre = 2835;
    constexpr std::uint32_t srgbTag = 0x73524742;
    ByteWriter head{{'B', 'M'}};
    head.u32(start + pixelBytes, 0, start, headerSize, picture.size.width, picture.size.height);
    head.u16(1, depth);
    head.u32(static_cast<int>(bitFields ? bmp::BitFields : bmp::None), pixelBytes, pixelsPerMetre,
             pixelsPerMetre, colours, 0);
    for (int channel = 0; bitFields && channel < (format.hasAlpha() ? 4 : 3); ++channel)
        head.u32(format.masks()[channel]);
    if (format.hasAlpha())
        head.u32(srgbTag);
    for (int index = 0; index < static_cast<int>(colours); ++index)
        head.u32(formats::rgb888.pack((*picture.palette)[index]));

    Bytes out = std::move(head.bytes);
    out.resize(start + pixelBytes);
    const MutableView rows{&out[start], picture.size, static_cast<std::ptrdiff_t>(pitch), format};
    convert(rows.upsideDown(), picture);
    return out;
}

} // namespace tabard
