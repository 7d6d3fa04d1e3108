#include "widgets/files/export_preview.h"

#include "core/render/flatten.h"
#include "core/render/recolouring.h"
#include "core/surface/blit.h"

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

QImage pictureOfFiles(const std::vector<Sheet>& sheets)
{
    Size size{0, -gap};
    for (const Sheet& sheet : sheets)
        if (size.area() == 0 || size.area() + sheet.pixels.size().area() <= mostPixels)
            size = {std::max(size.width, sheet.pixels.size().width),
                    size.height + gap + sheet.pixels.size().height};
    QImage all = clearImage(size);
    int top = 0;
    for (const Sheet& sheet : sheets) {
        blit(targetOf(all), sheet.pixels.view(), {0, top});
        top += sheet.pixels.size().height + gap;
    }
    return all;
}

QImage pictureInGame(const Export& built, const Sprite& sprite, const ExportSettings& settings)
{
    const auto read = conventionOf(settings.kind) == Convention::None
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
