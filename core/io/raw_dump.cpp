#include "core/io/raw_dump.h"

#include "core/model/limits.h"
#include "core/surface/convert.h"

namespace tabard {

Result<Picture> decodeRaw(ByteSpan bytes, const RawLayout& layout)
{
    const std::ptrdiff_t row = RowLayout{}.pitch(layout.size.width, layout.format);
    const std::ptrdiff_t pitch = layout.pitch > 0 ? layout.pitch : row;
    if (pitch < row)
        return fail(Message::tr("a pitch of %1 is less than a row's %2 bytes").arg(pitch).arg(row));
    // The last row needs no padding.
    const std::ptrdiff_t rows = (std::ssize(bytes) - layout.skip + pitch - row) / pitch;
    const std::ptrdiff_t height = layout.size.height > 0 ? layout.size.height : rows;
    if (rows < std::max<std::ptrdiff_t>(height, 1))
        return fail(cutShort());
    if (const auto fits = limits::checkImage(layout.size.width, height); !fits)
        return fail(fits);

    const Palette greys = Palette::ofGreys();
    Picture picture{converted({&bytes[layout.skip],
                               {layout.size.width, static_cast<int>(height)},
                               pitch,
                               layout.format,
                               &greys},
                              layout.format),
                    {}};
    // Converting would rewrite the unused bits, which are other bits the other way round.
    forEachPoint(layout.bigEndian ? picture.size() : Size{}, [&, each = layout.format.bytesPerPixel()](
                                                                 Point p, std::size_t) {
        std::ranges::reverse_copy(bytes.subspan(layout.skip + p.y * pitch + std::ptrdiff_t{p.x} * each, each),
                                  picture.view().address(p));
    });
    return picture;
}

} // namespace tabard
