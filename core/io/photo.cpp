#include "core/io/photo.h"
#include "core/io/byte_reader.h"
#include "core/io/picture.h"
#include "core/model/limits.h"
#include "core/surface/convert.h"
#include <stb_image.h>

namespace tabard {
namespace {

// stb_image reads zeros past the end of a file, so the reader that feeds it keeps watch.
constexpr stbi_io_callbacks feeding{
    [](void* user, char* to, int wanted) {
        auto& in = *static_cast<ByteReader*>(user);
        const ByteSpan given = in.take(std::clamp<std::size_t>(in.rest().size(), 1, std::max(wanted, 1)));
        std::ranges::copy(given, to);
        return static_cast<int>(given.size());
    },
    [](void* user, int count) { static_cast<ByteReader*>(user)->take(count); },
    [](void* user) { return static_cast<ByteReader*>(user)->rest().empty() ? 1 : 0; }};

} // namespace

bool isPhoto(ByteSpan bytes)
{
    return asText(bytes).starts_with("\xFF\xD8\xFF") || asText(bytes).starts_with("8BPS");
}

Result<Surface> decodePhoto(ByteSpan bytes)
{
    const auto failure = [](const ByteReader& in) {
        return fail(
            in.overran()
                ? cutShort()
                : Message::tr("this kind of JPEG or PSD cannot be read (%1)").arg(stbi_failure_reason()));
    };
    Size size;
    int channels = 0;
    ByteReader head(bytes);
    if (stbi_info_from_callbacks(&feeding, &head, &size.width, &size.height, &channels) == 0)
        return failure(head);
    if (const auto fits = limits::checkImage(size.width, size.height); !fits)
        return fail(fits);
    // No coding in either format spends less than a bit on this many pixels.
    constexpr std::size_t mostPixelsInAByte = 2048;
    if (size.area() / mostPixelsInAByte > bytes.size())
        return fail(cutShort());

    ByteReader in(bytes);
    const std::unique_ptr<stbi_uc, void (*)(void*)> pixels(
        stbi_load_from_callbacks(&feeding, &in, &size.width, &size.height, &channels, 4), stbi_image_free);
    if (!pixels || in.overran())
        return failure(in);
    return converted(
        {pixels.get(), size, RowLayout{}.pitch(size.width, formats::abgr8888), formats::abgr8888},
        formats::abgr8888);
}

} // namespace tabard
