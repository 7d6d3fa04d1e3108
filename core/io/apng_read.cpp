#include "core/io/apng_read.h"

#include "core/io/png.h"
#include "core/io/png_chunks.h"
#include "core/model/draft.h"
#include "core/model/limits.h"
#include "core/render/blend.h"
#include "core/surface/convert.h"

namespace tabard {
namespace {

/// What one frame draws over those before it.
struct Patch {
    enum class Disposal : std::uint8_t { Keep, Clear, Restore };

    Rect area;
    Duration duration;
    Disposal disposal = Disposal::Keep;
    bool blends = false;
    /// A PNG of just this.
    Bytes file;
};

Duration durationOf(int count, int rate)
{
    rate = rate == 0 ? 100 : rate;
    if (count > 0 && std::ranges::count(Duration::tickRates, rate) > 0)
        return {count, rate};
    return {std::clamp((count * Duration::millisecondRate + rate / 2) / rate, 1, limits::milliseconds)};
}

Result<std::vector<Patch>> patchesOf(const std::vector<PngChunk>& chunks, Size size)
{
    constexpr std::size_t controlLength = 26;
    const auto damaged = fail(Message::tr("the PNG is damaged (%1)").arg("fcTL"));
    std::vector<Patch> patches;
    Bytes colours;
    for (const auto& [type, data] : chunks) {
        if ((type == "PLTE" || type == "tRNS") && colours.size() + data.size() < 2048) {
            appendChunk(colours, type, data);
        } else if (type == "fcTL") {
            if (data.size() != controlLength || data[24] > 2 || patches.size() == limits::frames)
                return damaged;
            const auto number = [control = data](int at, int length = 4) {
                return static_cast<int>(
                    std::min<std::uint32_t>(bigEndian(control.subspan(at, length)), limits::side + 1));
            };
            const Rect area{number(12), number(16), number(4), number(8)};
            if (area.empty() || area.intersected(Rect::of(size)) != area)
                return damaged;
            Bytes header(chunks[0].data.begin(), chunks[0].data.end());
            std::ranges::copy(data.subspan(4, 8), header.begin());
            patches.push_back({area, durationOf(number(20, 2), number(22, 2)),
                               static_cast<Patch::Disposal>(data[24]), data[25] != 0, pngSignature()});
            appendChunk(patches.back().file, "IHDR", header);
        } else if (!patches.empty() && (type == "IDAT" || (type == "fdAT" && data.size() >= 4))) {
            Bytes& file = patches.back().file;
            if (constexpr std::size_t justHeader = 33; file.size() == justHeader)
                file.insert(file.end(), colours.begin(), colours.end());
            appendChunk(file, "IDAT", data.subspan(type == "IDAT" ? 0 : 4));
        }
    }
    if (chunks.back().type != "IEND" || patches.empty())
        return fail(cutShort());
    return patches;
}

Result<Surface> playOntoSheet(const std::vector<Patch>& patches, Size size)
{
    const bool whole = std::ranges::all_of(
        patches, [&](const Patch& patch) { return !patch.blends && patch.area == Rect::of(size); });
    Surface sheet;
    Surface screen(whole ? Size{} : size, formats::abgr8888);
    int top = 0;
    for (const Patch& patch : patches) {
        const auto picture = decodePicture(patch.file);
        if (!picture)
            return fail(picture);
        if (top == 0)
            sheet = Surface({size.width, size.height * static_cast<int>(patches.size())},
                            whole ? picture->format() : screen.format());
        if (whole && picture->palette() &&
            (!sheet.palette() || top == 0 || sheet.palette()->size() < picture->palette()->size()))
            sheet.setPalette(*picture->palette());
        const MutableView frame = sheet.view().part(Rect::at({0, top}, size));
        top += size.height;
        if (whole) {
            convert(frame, picture->view());
            continue;
        }
        convert(frame, screen.view());
        forEachPoint(patch.area.size(), [&](Point p, std::size_t) {
            const Point at = patch.area.origin() + p;
            const Rgba colour = picture->view().colourAt(p);
            frame.set(at,
                      (patch.blends ? blend({frame.colourAt(at), {}}, {colour, {}}).value : colour).bits());
            if (patch.disposal != Patch::Disposal::Restore)
                screen.view().set(at, patch.disposal == Patch::Disposal::Keep ? frame.at(at) : 0);
        });
    }
    return sheet;
}

} // namespace

bool isApng(ByteSpan bytes)
{
    const std::vector<PngChunk> chunks = isPng(bytes) ? pngChunks(bytes) : std::vector<PngChunk>();
    const auto control = std::ranges::find(chunks, "acTL", &PngChunk::type);
    return control != chunks.end() && control->data.size() == 8 && bigEndian(control->data.first(4)) > 1 &&
           chunks[0].type == "IHDR" && chunks[0].data.size() == 13;
}

Result<Imported> decodeApng(ByteSpan bytes, const Message::Translate& translate)
{
    const std::vector<PngChunk> chunks = pngChunks(bytes);
    const std::int64_t width = bigEndian(chunks[0].data.first(4));
    const std::int64_t height = bigEndian(chunks[0].data.subspan(4, 4));
    const Size size{static_cast<int>(width), static_cast<int>(height)};
    const auto patches = limits::checkImage(width, height).and_then([&] { return patchesOf(chunks, size); });
    if (!patches)
        return fail(patches);
    auto imported =
        limits::checkDecodedBytes(width * height * std::ssize(*patches) * std::int64_t{sizeof(Texel)})
            .and_then([&] { return playOntoSheet(*patches, size); })
            .and_then([&](Surface sheet) {
                return importSheet(
                    {.art = {std::make_shared<const Picture>(Picture{std::move(sheet), pngTexts(bytes)}),
                             {}}},
                    {.slicing = Slicing{size, {}, {}}, .translate = translate});
            });
    if (!imported)
        return imported;
    Draft draft(imported->sprite);
    for (std::size_t frame = 0; frame < patches->size(); ++frame)
        draft.timeline().frames[frame].duration = (*patches)[frame].duration;
    return Imported{draft.snapshot(), std::move(imported->notes)};
}

} // namespace tabard
