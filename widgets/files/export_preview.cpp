#include "widgets/files/export_preview.h"

#include "core/render/flatten.h"
#include "core/render/recolouring.h"
#include "core/surface/blit.h"

#include <deque>

namespace tabard {
namespace {

constexpr std::size_t mostPixels = std::size_t{1} << 24;
constexpr int gap = 2;

QImage clearImage(Size size)
{
    QImage image(size.width, size.height, QImage::Format_ARGB32);
    image.fill(Qt::transparent);
    return image;
}

MutableView targetOf(QImage& image)
{
    return {image.bits(), {image.width(), image.height()}, image.bytesPerLine(), formats::argb8888};
}

} // namespace

QImage pictureOfFiles(const std::vector<Sheet>& sheets, PictureType type)
{
    constexpr int widest = 1 << 14;
    std::vector<std::pair<SurfaceView, Point>> placed;
    std::deque<Palette> palettes;
    Rect all;
    for (const Sheet& sheet : sheets) {
        SurfaceView view = sheet.pixels.view();
        if (sheet.key && view.palette && settlesFormat(type)) {
            palettes.emplace_back(*view.palette).set(static_cast<int>(*sheet.key), {});
            view.palette = &palettes.back();
        }
        const Animation frames = holdsFrames(type) ? sheet.animation : Animation{};
        Point at{0, all.empty() ? 0 : all.bottom() + gap};
        for (int frame = 0; frame < frames.frames && at.x < widest && all.size().area() <= mostPixels;
             ++frame, at.x += view.size.width + gap) {
            placed.emplace_back(frames.frameOf(view, frame), at);
            all = all.united(Rect::at(at, placed.back().first.size));
        }
    }
    QImage picture = clearImage(all.size());
    for (const auto& [view, at] : placed)
        blit(targetOf(picture), view, at);
    return picture;
}

QImage pictureInGame(const Export& built, const Sprite& sprite, const ExportSettings& settings)
{
    const auto read =
        conventionOf(settings.kind) == Convention::None || settings.atlas || settings.split != Split::None
            ? nullptr
            : readBack(built, sprite, settings).value_or(nullptr);
    if (!read || read->teams().empty())
        return {};
    // Teams come from a game's rules and not from these files, so the artist's own stand for them.
    Sprite game = *read;
    if (const Rule rule = sprite.teamSetup->rule;
        rule == game.teamSetup->rule && rule != Rule::Ramp && !sprite.teams().empty()) {
        TeamSetup setup = *game.teamSetup;
        setup.teams = sprite.teams();
        game.teamSetup = std::make_shared<const TeamSetup>(std::move(setup));
    }

    // Two rows of teams, in the first frame.
    const auto teams = static_cast<int>(std::clamp<std::size_t>(
        mostPixels / game.size.area(), 1, std::min<std::size_t>(game.teams().size(), 8)));
    const int columns = teams > 3 && 2 * game.size.width > game.size.height ? partsCovering(teams, 2) : teams;
    const Size cell{game.size.width + gap, game.size.height + gap};
    QImage all = clearImage({columns * cell.width - gap, partsCovering(teams, columns) * cell.height - gap});
    const TexelImage texels = flatten(game, 0);
    for (int team = 0; team < teams; ++team)
        blit(targetOf(all), viewOf(Recolouring(game, team).apply(texels), game.size),
             {team % columns * cell.width, team / columns * cell.height});
    return all;
}

} // namespace tabard
