#include "core/io/cel_codec.h"

#include "core/io/base64.h"
#include "core/io/png.h"
#include "core/model/cel_draft.h"
#include "core/surface/convert.h"

namespace tabard {
namespace {

/// A TeamMark in memory, as a pixel: coverage is red and the region is green.
constexpr PixelFormat markFormat = *PixelFormat::fromMasks(sizeof(TeamMark), {0x00FF, 0xFF00, 0, 0});

Result<> decodeInto(const MutableView& target, const std::string& text)
{
    const auto bytes = decodeBase64(text);
    if (!bytes)
        return fail(Message::tr("its picture is not valid base64"));
    const auto picture = decodePng(*bytes);
    if (!picture)
        return fail(picture);
    if (picture->size() != target.size)
        return fail(Message::tr("its picture is not of the stated size"));
    convert(target, picture->view());
    return {};
}

} // namespace

StoredCel storeCel(const Cel& cel, Rect area)
{
    StoredCel stored{.area = area};
    const TexelImage image = cel.read(stored.area);
    const Size size = image.size();
    stored.art = encodeBase64(encodePng(viewOf(image.values(), size)));
    if (!image.marks().empty()) {
        const auto* marks = reinterpret_cast<const std::uint8_t*>(image.marks().data());
        stored.mask =
            encodeBase64(encodePng({marks, size, RowLayout{}.pitch(size.width, markFormat), markFormat}));
    }
    return stored;
}

Result<CelPtr> restoreCel(const StoredCel& stored, const Sprite& sprite)
{
    const Size size = stored.area.size();
    TexelImage image(size);
    if (const auto art = decodeInto(mutableViewOf(image.values(), size), stored.art); !art)
        return fail(art);

    for (Rgba& value : sprite.indexed() ? image.values() : std::span<Rgba>()) {
        if (value.a != 0 && value.r >= sprite.palette->size())
            return fail(Message::tr("it uses index %1, which the palette lacks").arg(value.r));
        value = value.a == 0 ? Rgba{} : sprite.texelOf(PaletteIndex{value.r}).value;
    }

    std::vector<TeamMark> marks(stored.mask.empty() ? 0 : image.count());
    if (!marks.empty()) {
        auto* bytes = reinterpret_cast<std::uint8_t*>(marks.data());
        if (const auto mask =
                decodeInto({bytes, size, RowLayout{}.pitch(size.width, markFormat), markFormat}, stored.mask);
            !mask)
            return fail(mask);
    }
    for (std::size_t i = 0; i < marks.size(); ++i) {
        if (!marks[i].masked())
            continue;
        if (marks[i].region >= sprite.teamSetup->regions.size())
            return fail(Message::tr("its mask uses region %1, which is not defined").arg(marks[i].region));
        image.set(i, {image[i].value, marks[i]});
    }
    return makeCel(sprite.size, image, image.bounds(), stored.area.origin());
}

std::int64_t restoredBytes(Rect area, Size canvas)
{
    const ChunkGrid grid{canvas};
    const Rect chunks = grid.area(grid.indexAt(area.origin()))
                            .united(grid.area(grid.indexAt({area.right() - 1, area.bottom() - 1})));
    return static_cast<std::int64_t>(chunks.size().area() * sizeof(Texel));
}

} // namespace tabard
