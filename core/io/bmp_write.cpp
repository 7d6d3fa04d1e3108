#include "core/io/bmp.h"

#include "core/io/bmp_layout.h"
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

    Bytes out{'B', 'M'};
    const auto put = [&](std::size_t value, int bytes = 4) {
        for (int i = 0; i < bytes; ++i)
            out.push_back(static_cast<std::uint8_t>(value >> 8 * i));
    };
    constexpr std::uint32_t pixelsPerMetre = 2835;
    constexpr std::uint32_t srgbTag = 0x73524742;
    put(start + pixelBytes);
    put(0);
    put(start);
    put(headerSize);
    put(picture.size.width);
    put(picture.size.height);
    put(1, 2);
    put(depth, 2);
    put(bitFields ? bmp::BitFields : bmp::None);
    put(pixelBytes);
    put(pixelsPerMetre);
    put(pixelsPerMetre);
    put(colours);
    put(0);
    for (int channel = 0; bitFields && channel < (format.hasAlpha() ? 4 : 3); ++channel)
        put(format.masks()[channel]);
    if (format.hasAlpha())
        put(srgbTag);
    for (int index = 0; index < static_cast<int>(colours); ++index)
        put(formats::rgb888.pack((*picture.palette)[index]));

    out.resize(start + pixelBytes);
    const MutableView rows{&out[start], picture.size, static_cast<std::ptrdiff_t>(pitch), format};
    convert(rows.upsideDown(), picture);
    return out;
}

} // namespace tabard
