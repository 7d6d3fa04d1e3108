#include "core/render/format_lab.h"

#include "core/surface/convert.h"

#include <algorithm>

namespace tabard {
namespace {

PixelFormat mistaken(PixelFormat format, Misreading mistakes)
{
    constexpr std::array twins{formats::rgb555, formats::rgb565, formats::bgr555, formats::bgr565};
    if (const auto* found = std::ranges::find(twins, format); mistakes.otherGreen && found != twins.end())
        format = twins[(found - twins.begin()) ^ 1];
    PixelFormat::Masks masks = format.masks();
    if (mistakes.swapsRedAndBlue)
        std::swap(masks[0], masks[2]);
    return PixelFormat::fromMasks(format.bytesPerPixel(), masks).value_or(format);
}

} // namespace

Reading::Reading(const Surface& surface, Misreading mistakes)
    : surface_(surface), swapsBytes_(mistakes.swapsBytes), swapsEntries_(mistakes.swapsRedAndBlue),
      format_(mistaken(surface.format(), mistakes)),
      pitch_(std::max<std::ptrdiff_t>(
          (mistakes.ignoresPadding ? RowLayout{}.pitch(surface.size().width, format_) : surface.pitch()) +
              mistakes.pitchError,
          1))
{
}

int Reading::paddingColumns() const
{
    const auto spare = static_cast<int>(pitch_ - RowLayout{}.pitch(surface_.size().width, format_));
    return partsCovering(std::max(spare, 0), format_.bytesPerPixel());
}

std::size_t Reading::offsetOf(Point p) const
{
    return p.y * pitch_ + std::ptrdiff_t{p.x} * format_.bytesPerPixel();
}

std::optional<Pixel> Reading::valueAt(std::size_t offset) const
{
    const std::span<const std::uint8_t> memory = surface_.bytes();
    const int length = format_.bytesPerPixel();
    if (offset + length > memory.size())
        return std::nullopt;
    Pixel value = 0;
    for (int n = 0; n < length; ++n)
        value |= Pixel{memory[offset + n]} << 8 * (swapsBytes_ ? length - 1 - n : n);
    return value;
}

Rgba Reading::colourOf(Pixel value) const
{
    if (!format_.indexed())
        return format_.unpack(value);
    const Rgba entry = (*surface_.palette())[static_cast<int>(value)];
    return swapsEntries_ ? Rgba{entry.b, entry.g, entry.r, entry.a} : entry;
}

Reading::Probe Reading::probe(Point p) const
{
    const std::size_t offset = offsetOf(p);
    const auto rest = surface_.bytes().subspan(std::min(offset, surface_.bytes().size()));
    const auto bytes = rest.first(std::min<std::size_t>(rest.size(), format_.bytesPerPixel()));
    const std::optional<Pixel> value = valueAt(offset);
    return {offset, {bytes.begin(), bytes.end()}, value.value_or(0), value ? colourOf(*value) : Rgba{}};
}

Surface Reading::picture() const
{
    if (!swapsBytes_ && !swapsEntries_ && format_ == surface_.format() && pitch_ == surface_.pitch())
        return converted(surface_.view(), formats::abgr8888);
    Surface picture(surface_.size(), formats::abgr8888);
    forEachPoint(picture.size(), [&, view = picture.view()](Point p, std::size_t) {
        if (const auto value = valueAt(offsetOf(p)))
            view.set(p, colourOf(*value).bits());
    });
    return picture;
}

Difference differenceOf(const SurfaceView& picture, const SurfaceView& exact)
{
    Difference difference{converted(picture, formats::abgr8888)};
    const Surface wanted = converted(exact, formats::abgr8888);
    std::uint8_t* bytes = difference.picture.view().pixels;
    std::int64_t sum = 0;
    for (std::size_t i = 0; i < wanted.bytes().size(); ++i) {
        const bool alpha = i % sizeof(Rgba) == PixelFormat::alphaChannel;
        const int error = alpha ? 0 : std::abs(bytes[i] - wanted.bytes()[i]);
        sum += error;
        difference.largest = std::max(difference.largest, error);
        bytes[i] = static_cast<std::uint8_t>(alpha ? 255 : std::min(error * Difference::gain, 255));
    }
    difference.mean = static_cast<double>(sum) / static_cast<double>(3 * picture.size.area());
    return difference;
}

} // namespace tabard
