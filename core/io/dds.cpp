#include "core/io/dds.h"
#include "core/io/byte_writer.h"
#include "core/surface/convert.h"

namespace tabard {

Bytes encodeDds(const SurfaceView& picture)
{
    constexpr int headerSize = 124;
    constexpr int fieldsPresent = 0x100F;
    constexpr int rgb = 0x40;
    constexpr int texture = 0x1000;
    const PixelFormat format = picture.format.indexed() ? formats::argb8888 : picture.format;
    const Surface pixels = converted(picture, format);
    ByteWriter out;
    out.append("DDS ");
    out.u32(headerSize, fieldsPresent, picture.size.height, picture.size.width, pixels.pitch());
    out.zeros(52);
    out.u32(32, rgb | (format.hasAlpha() ? 1 : 0), 0, format.bitsPerPixel());
    for (const Pixel mask : format.masks())
        out.u32(mask);
    out.u32(texture, 0, 0, 0, 0);
    out.append(pixels.bytes());
    return std::move(out.bytes);
}

} // namespace tabard
