#include "core/io/animation.h"
#include "core/model/parallel.h"
#include <gif_lib.h>

namespace tabard {
namespace {

using Centiseconds = std::chrono::duration<std::int64_t, std::centi>;
constexpr Centiseconds shortestDelay{2};

struct Shown {
    int frame = 0;
    Centiseconds delay{};
};

std::vector<Shown> scheduleOf(const Animation& animation)
{
    std::vector<Shown> shown;
    Flicks end{};
    Centiseconds written{};
    for (const Animation::Step& step : animation.steps) {
        end += step.duration.time();
        if (const Centiseconds delay = std::chrono::round<Centiseconds>(end) - written;
            delay >= shortestDelay) {
            shown.push_back({step.frame, delay});
            written += delay;
        }
    }
    if (shown.empty())
        return {{animation.steps.front().frame, shortestDelay}};
    shown.back().delay += std::chrono::round<Centiseconds>(end) - written;
    return shown;
}

/// The smallest area outside which `same(point)` holds; one pixel if it holds everywhere.
template <class Same>
Rect areaWhereNot(Size size, const Same& same)
{
    Rect area;
    for (int y = 0; y < size.height; ++y) {
        int left = 0;
        int right = size.width;
        while (left < right && same(Point{left, y}))
            ++left;
        while (left < right && same(Point{right - 1, y}))
            --right;
        area = area.united({left, y, right - left, 1});
    }
    return area.empty() ? Rect{0, 0, 1, 1} : area;
}

void check(int status)
{
    // Into memory, with valid sizes, that is all that can go wrong.
    if (status != GIF_OK)
        throw std::bad_alloc();
}

void putHead(GifFileType* gif, Size size, const Palette& palette, int background)
{
    const int count = std::max(static_cast<int>(std::bit_ceil(static_cast<unsigned>(palette.size()))), 2);
    std::vector<GifColorType> colours(count);
    std::ranges::transform(palette.entries().first(count), colours.begin(),
                           [](Rgba c) { return GifColorType{c.r, c.g, c.b}; });
    const ColorMapObject map{count, GifBitSize(count), false, colours.data()};
    EGifSetGifVersion(gif, true);
    check(EGifPutScreenDesc(gif, size.width, size.height, 8, background, &map));

    constexpr std::string_view application = "NETSCAPE2.0";
    constexpr std::array<std::uint8_t, 3> forEver{1, 0, 0};
    check(EGifPutExtensionLeader(gif, APPLICATION_EXT_FUNC_CODE));
    check(EGifPutExtensionBlock(gif, application.size(), application.data()));
    check(EGifPutExtensionBlock(gif, forEver.size(), forEver.data()));
    check(EGifPutExtensionTrailer(gif));
}

void putFrame(GifFileType* gif, const SurfaceView& frame, Rect area, std::optional<Pixel> clear,
              Centiseconds delay)
{
    const GraphicsControlBlock control{clear ? DISPOSE_BACKGROUND : DISPOSE_DO_NOT, false,
                                       static_cast<int>(delay.count()),
                                       clear ? static_cast<int>(*clear) : NO_TRANSPARENT_COLOR};
    std::array<GifByteType, 4> block{};
    check(EGifPutExtension(gif, GRAPHICS_EXT_FUNC_CODE,
                           static_cast<int>(EGifGCBToExtension(&control, block.data())), block.data()));
    check(EGifPutImageDesc(gif, area.x, area.y, area.width, area.height, false, nullptr));
    Bytes row(area.width);
    for (int y = area.y; y < area.bottom(); ++y) {
        std::copy_n(frame.address({area.x, y}), area.width, row.begin());
        check(EGifPutLine(gif, row.data(), area.width));
    }
}

using Encoder = std::unique_ptr<GifFileType, void (*)(GifFileType*)>;

Encoder encoderInto(Bytes& out)
{
    const auto append = [](GifFileType* file, const GifByteType* bytes, int count) {
        auto& to = *static_cast<Bytes*>(file->UserData);
        to.insert(to.end(), bytes, bytes + count);
        return count;
    };
    Encoder gif(EGifOpen(&out, append, nullptr), [](GifFileType* file) { EGifCloseFile(file, nullptr); });
    check(gif ? GIF_OK : GIF_ERROR);
    return gif;
}

} // namespace

int stepsTooShortForGif(const Animation& animation)
{
    return static_cast<int>(animation.steps.size() - scheduleOf(animation).size());
}

Bytes encodeGif(const SurfaceView& column, std::optional<Pixel> clear, const Animation& animation)
{
    const std::vector<Shown> schedule = scheduleOf(animation);
    const Size size = animation.frameOf(column, 0).size;
    // Each frame is packed by an encoder of its own, which has to be given the file's head too.
    std::vector<Bytes> parts(schedule.size());
    parallelFor(parts.size(), [&](std::size_t n) {
        Bytes& out = parts[n];
        Encoder gif = encoderInto(out);
        putHead(gif.get(), size, *column.palette, static_cast<int>(clear.value_or(0)));
        if (n > 0)
            out.clear();
        // With clear pixels each frame is wiped after it shows. Without, it need only hold what changed.
        const SurfaceView frame = animation.frameOf(column, schedule[n].frame);
        const Rect area =
            n == 0
                ? Rect::of(size)
                : areaWhereNot(size, [&, last = animation.frameOf(column, schedule[n - 1].frame)](Point p) {
                      return frame.row(p.y)[p.x] == clear.value_or(last.row(p.y)[p.x]);
                  });
        putFrame(gif.get(), frame, area, clear, schedule[n].delay);
        const std::size_t length = out.size();
        gif.reset();
        // Closing adds the trailer.
        if (n + 1 < parts.size())
            out.resize(length);
    });
    Bytes file;
    for (const Bytes& part : parts)
        file.insert(file.end(), part.begin(), part.end());
    return file;
}

} // namespace tabard
