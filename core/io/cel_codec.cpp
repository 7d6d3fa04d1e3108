#include "core/io/cel_codec.h"

#include "core/io/base64.h"
#include "core/io/png.h"
#include "core/model/cel_draft.h"
#include "core/model/parallel.h"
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

/// The art and the mask of a large cel are worth a thread each.
std::size_t threadsFor(Size cel)
{
    return cel.area() >= 1 << 18 ? freeCores() : 1;
}

} // namespace

StoredCel storeCel(const Cel& cel, Rect area)
{
    StoredCel stored{.area = area};
    const TexelImage image = cel.read(stored.area);
    const Size size = image.size();
    const auto* marks = reinterpret_cast<const std::uint8_t*>(image.marks().data());
    const std::array planes{viewOf(image.values(), size),
                            SurfaceView{marks, size, RowLayout{}.pitch(size.width, markFormat), markFormat}};
    parallelFor(
        image.marks().empty() ? 1 : 2,
        [&](std::size_t n) { (n == 0 ? stored.art : stored.mask) = encodeBase64(encodePng(planes[n])); },
        threadsFor(size));
    return stored;
}

Result<CelPtr> restoreCel(const StoredCel& stored, const Sprite& sprite)
{
    const Size size = stored.area.size();
    TexelImage image(size);
    std::vector<TeamMark> marks(stored.mask.empty() ? 0 : image.count());
    const std::array planes{mutableViewOf(image.values(), size),
                            MutableView{reinterpret_cast<std::uint8_t*>(marks.data()), size,
                                        RowLayout{}.pitch(size.width, markFormat), markFormat}};
    std::array<Result<>, 2> decoded;
    parallelFor(
        marks.empty() ? 1 : 2,
        [&](std::size_t n) { decoded[n] = decodeInto(planes[n], n == 0 ? stored.art : stored.mask); },
        threadsFor(size));
    for (const Result<>& plane : decoded)
        if (!plane)
            return fail(plane);

    for (Rgba& value : sprite.indexed() ? image.values() : std::span<Rgba>()) {
        if (value.a != 0 && value.r >= sprite.palette->size())
            return fail(Message::tr("it uses index %1, which the palette lacks").arg(value.r));
        value = value.a == 0 ? Rgba{} : sprite.texelOf(PaletteIndex{value.r}).value;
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
