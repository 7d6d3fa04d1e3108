#include "core/io/recording.h"

#include "core/io/animation.h"
#include "core/model/task.h"
#include "core/render/exact_palette.h"
#include "core/render/quantise.h"
#include "core/surface/blit.h"
#include "core/surface/convert.h"

namespace tabard {
namespace {

/// Entry 0 is clear.
Surface quantised(const SurfaceView& colours)
{
    constexpr std::size_t samples = 1 << 20;
    TexelTally tally;
    const std::size_t stride = colours.size.area() / samples | 1;
    for (std::size_t n = 0; n < colours.size.area(); n += stride)
        ++tally[{colours
                     .colourAt(
                         {static_cast<int>(n % colours.size.width), static_cast<int>(n / colours.size.width)})
                     .opaque(),
                 {}}];
    std::vector<WeightedColour> weighted;
    for (const auto& [texel, count] : tally.entries())
        weighted.push_back({texel.value, count});
    std::vector<Rgba> entries = quantise(weighted, Palette::capacity - 1);
    entries.insert(entries.begin(), Rgba{});
    Surface indices(colours.size, formats::index8);
    indices.setPalette(Palette(entries));
    convert(indices.view(), colours);
    return indices;
}

} // namespace

Result<Bytes> encodeRecording(ScenePlayer& player, const Recording& recording, const SceneShot& shot,
                              PictureType type, int scale)
{
    constexpr Ticks frameTime{2};
    recording.start ? player.resume(*recording.start) : player.restart();
    const Ticks first = player.state().tick;
    Animation animation{std::max((recording.steps.back().until - first) / frameTime, 1), {}};
    const Size screen = shot.mode.resolution.value_or(player.cast().scene.screen);
    if (const auto fits =
            limits::checkImage(std::int64_t{screen.width} * scale, std::int64_t{screen.height} * scale);
        !fits)
        return fail(fits);
    const Size size{screen.width * scale, screen.height * scale};
    if (const std::size_t most = limits::imagePixels / size.area(); std::cmp_greater(animation.frames, most))
        return fail(Message::tr("at this size a recording lasts at most %1 ms")
                        .arg(std::chrono::floor<Milliseconds>(most * frameTime).count()));

    Surface column({size.width, size.height * animation.frames}, formats::argb8888);
    auto step = recording.steps.begin();
    Steps steps(animation.frames);
    for (int frame = 0; frame < animation.frames; ++frame) {
        steps.next();
        for (const Ticks due = first + frame * frameTime; player.state().tick < due;) {
            while (step->until <= player.state().tick)
                ++step;
            player.runTo(std::min(due, step->until), step->input);
        }
        if (const auto drawn = player.draw(shot); !drawn)
            return fail(drawn);
        zoom(column.view().part(Rect::at({0, frame * size.height}, size)),
             converted(player.display().backBuffer().view(), column.format()).view(), scale);
        animation.steps.push_back({frame, {frameTime.count(), Scene::ticksPerSecond}});
    }

    Surface indices(column.size(), formats::index8);
    if (ExactPalette exact; exact.index(indices.view(), column.view()))
        indices.setPalette(exact.palette());
    else if (type == PictureType::Gif)
        indices = quantised(column.view());
    else
        return encodeApng(column.view(), animation);
    return type == PictureType::Gif ? encodeGif(indices.view(), indices.palette()->find(Rgba{}), animation)
                                    : encodeApng(indices.view(), animation);
}

} // namespace tabard
