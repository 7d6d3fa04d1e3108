#include "core/io/gif.h"

#include "core/io/byte_reader.h"
#include "core/io/picture.h"
#include "core/model/draft.h"
#include "core/model/limits.h"

#include <gif_lib.h>

#include <utility>

namespace tabard {
namespace {

constexpr GraphicsControlBlock noControl{DISPOSAL_UNSPECIFIED, false, 0, NO_TRANSPARENT_COLOR};

/// What one frame draws over those before it.
struct Patch {
    Rect area;
    Palette palette;
    GraphicsControlBlock control = noControl;
    Bytes indices;
};

struct Animation {
    Size screen;
    std::vector<Patch> patches;
};

int feed(GifFileType* gif, GifByteType* to, int count)
{
    const ByteSpan taken = static_cast<ByteReader*>(gif->UserData)->take(count);
    std::ranges::copy(taken, to);
    return static_cast<int>(taken.size());
}

Message causeOfFailure(const ByteReader& input)
{
    return input.overran() ? cutShort() : Message::tr("the GIF is damaged");
}

bool readExtension(GifFileType& gif, GraphicsControlBlock& control)
{
    int code = 0;
    GifByteType* block = nullptr;
    if (DGifGetExtension(&gif, &code, &block) != GIF_OK)
        return false;
    if (code == GRAPHICS_EXT_FUNC_CODE && block)
        DGifExtensionToGCB(block[0], block + 1, &control);
    while (block)
        if (DGifGetExtensionNext(&gif, &block) != GIF_OK)
            return false;
    return true;
}

bool readIndices(GifFileType& gif, Patch& patch)
{
    const Size size = patch.area.size();
    patch.indices.resize(size.area());
    if (patch.indices.empty()) {
        // With no row to ask for, giflib would leave the compressed blocks unread.
        GifByteType* block = nullptr;
        while (DGifGetCodeNext(&gif, &block) == GIF_OK)
            if (!block)
                return true;
        return false;
    }
    using Passes = std::vector<std::pair<int, int>>;
    for (const auto& [first, step] :
         gif.Image.Interlace ? Passes{{0, 8}, {4, 8}, {2, 4}, {1, 2}} : Passes{{0, 1}})
        for (int y = first; y < size.height; y += step)
            if (DGifGetLine(&gif, &patch.indices[std::size_t{1} * y * size.width], size.width) != GIF_OK)
                return false;
    return true;
}

/// `bytes` is what the file has decoded to so far.
Result<Patch> readPatch(GifFileType& gif, const ByteReader& input, std::int64_t& bytes)
{
    if (DGifGetImageHeader(&gif) != GIF_OK)
        return fail(causeOfFailure(input));
    Patch patch{.area = {gif.Image.Left, gif.Image.Top, gif.Image.Width, gif.Image.Height}};
    const std::int64_t count = std::int64_t{patch.area.width} * patch.area.height;
    bytes += count + std::int64_t{gif.SWidth} * gif.SHeight * std::int64_t{sizeof(Texel)};
    if (const auto fits = limits::checkDecodedBytes(bytes); !fits)
        return fail(fits);
    constexpr int longestString = 4096;
    if (count > std::ssize(input.rest()) * longestString)
        return fail(cutShort());

    if (const ColorMapObject* map = gif.Image.ColorMap ? gif.Image.ColorMap : gif.SColorMap)
        for (const GifColorType& colour : std::span(map->Colors, map->ColorCount))
            patch.palette.append({colour.Red, colour.Green, colour.Blue, 255});
    if (!readIndices(gif, patch))
        return fail(causeOfFailure(input));
    return patch;
}

Result<Animation> readAnimation(ByteSpan file)
{
    ByteReader input(file);
    const auto close = [](GifFileType* gif) { DGifCloseFile(gif, nullptr); };
    int error = 0;
    const std::unique_ptr<GifFileType, decltype(close)> gif(DGifOpen(&input, feed, &error), close);
    if (!gif)
        return fail(causeOfFailure(input));
    if (const auto fits = limits::checkImage(gif->SWidth, gif->SHeight); !fits)
        return fail(fits);

    Animation animation{{gif->SWidth, gif->SHeight}, {}};
    GraphicsControlBlock control = noControl;
    std::int64_t bytes = 0;
    for (GifRecordType type{}; DGifGetRecordType(gif.get(), &type) == GIF_OK;) {
        if (type == TERMINATE_RECORD_TYPE)
            return limits::checkFrames(std::ssize(animation.patches)).map([&] {
                return std::move(animation);
            });
        if (type == IMAGE_DESC_RECORD_TYPE) {
            auto patch = limits::checkFrames(std::ssize(animation.patches) + 1).and_then([&] {
                return readPatch(*gif, input, bytes);
            });
            if (!patch)
                return fail(patch);
            patch->control = std::exchange(control, noControl);
            animation.patches.push_back(std::move(*patch));
        } else if (!readExtension(*gif, control)) {
            break;
        }
    }
    return fail(causeOfFailure(input));
}

bool mayShowThrough(const Animation& animation)
{
    const Patch& first = animation.patches.front();
    const Rect screen = Rect::of(animation.screen);
    const auto erases = [&](const Patch& patch) {
        return patch.control.DisposalMode == DISPOSE_BACKGROUND ||
               (patch.control.DisposalMode == DISPOSE_PREVIOUS && &patch == &first);
    };
    return first.area.intersected(screen) != screen ||
           std::ranges::count(first.indices, first.control.TransparentColor) != 0 ||
           std::any_of(animation.patches.begin(), animation.patches.end() - 1, erases);
}

/// The palette of every frame, if there is one. Where it needs a clear entry, that is one which nothing
/// draws with: each frame names its own transparent index, and another frame may use it as a colour.
std::optional<Palette> sharedPalette(const Animation& animation)
{
    Palette palette = animation.patches.front().palette;
    std::array<bool, Palette::capacity> drawn{};
    for (const Patch& patch : animation.patches) {
        if (patch.palette != animation.patches.front().palette)
            return std::nullopt;
        for (const std::uint8_t index : patch.indices)
            drawn[index] = drawn[index] || index != patch.control.TransparentColor;
    }
    for (int index = palette.size(); index < Palette::capacity; ++index)
        if (drawn[index])
            palette.set(index, palette[index]);

    const auto clearing = [&](int index) {
        palette.set(index, palette[index].withAlpha(0));
        return palette;
    };
    for (const Patch& patch : animation.patches)
        if (const int index = patch.control.TransparentColor; index >= 0 && !drawn[index])
            return clearing(index);
    if (!mayShowThrough(animation))
        return palette;
    for (int index = std::min(palette.size(), Palette::capacity - 1); index >= 0; --index)
        if (!drawn[index])
            return clearing(index);
    return std::nullopt;
}

/// The frames as a viewer shows them, one above another. Like browsers, it ignores the background colour.
Surface playOntoSheet(const Animation& animation)
{
    const Size size = animation.screen;
    const std::optional<Palette> palette = sharedPalette(animation);
    const PixelFormat format = palette ? formats::index8 : formats::abgr8888;
    Surface sheet({size.width, size.height * static_cast<int>(animation.patches.size())}, format);
    Surface screen(size, format);
    Pixel clear = 0;
    if (palette) {
        sheet.setPalette(*palette);
        const auto colours = palette->colours();
        clear = static_cast<Pixel>(std::ranges::find(colours, 0, &Rgba::a) - colours.begin());
    }
    const auto erase = [&](Rect area) {
        const MutableView part = screen.view().part(area);
        forEachPoint(part.size, [&](Point p, std::size_t) { part.set(p, clear); });
    };
    const auto draw = [&](const Patch& patch, const MutableView& target) {
        const MutableView part = target.part(patch.area);
        forEachPoint(part.size, [&](Point p, std::size_t) {
            const std::uint8_t index = patch.indices[std::size_t{1} * p.y * patch.area.width + p.x];
            if (index != patch.control.TransparentColor)
                part.set(p, palette ? index : patch.palette[index].bits());
        });
    };

    erase(Rect::of(size));
    int top = 0;
    for (const Patch& patch : animation.patches) {
        const MutableView frame = sheet.view().part(Rect::at({0, top}, size));
        top += size.height;
        std::ranges::copy(screen.bytes(), frame.pixels);
        draw(patch, frame);
        if (patch.control.DisposalMode == DISPOSE_BACKGROUND)
            erase(patch.area);
        else if (patch.control.DisposalMode != DISPOSE_PREVIOUS)
            draw(patch, screen.view());
    }
    return sheet;
}

/// Browsers show a frame with a delay below 20 ms for 100, and files count on that.
Duration durationOf(const Patch& patch)
{
    const int hundredths = patch.control.DelayTime;
    return hundredths < 2 ? Duration{} : Duration{std::min(10 * hundredths, limits::milliseconds)};
}

} // namespace

bool isGif(ByteSpan bytes)
{
    return asText(bytes).starts_with("GIF87a") || asText(bytes).starts_with("GIF89a");
}

Result<Opened> decodeGif(ByteSpan bytes, const Message::Translate& translate)
{
    const auto animation = readAnimation(bytes);
    if (!animation)
        return fail(animation);
    auto sheet = std::make_shared<const Picture>(Picture{playOntoSheet(*animation), {}});
    if (animation->patches.size() == 1)
        return sheet;

    auto imported = importSheet({.art = {sheet, {}}},
                                {.slicing = Slicing{animation->screen, {}, {}}, .translate = translate});
    if (!imported)
        return fail(imported);
    Draft draft(imported->sprite);
    for (std::size_t frame = 0; frame < animation->patches.size(); ++frame)
        draft.timeline().frames[frame].duration = durationOf(animation->patches[frame]);
    return Imported{draft.snapshot(), std::move(imported->notes)};
}

Result<Surface> decodeStillGif(ByteSpan bytes)
{
    return readAnimation(bytes).and_then([](const Animation& animation) -> Result<Surface> {
        if (animation.patches.size() > 1)
            return fail(Message::tr("it is an animation, not a single picture"));
        return playOntoSheet(animation);
    });
}

} // namespace tabard
