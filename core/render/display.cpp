#include "core/render/display.h"

#include "core/model/diff.h"
#include "core/model/limits.h"

namespace tabard {
namespace {

/// The columns of the grid that fits the screen best.
int columnsFor(int count, Size cell, Size screen)
{
    int best = count;
    double bestFit = 0;
    for (int columns = count; columns >= 1; --columns) {
        const double across = static_cast<double>(screen.width) / cell.width / columns;
        const double down = static_cast<double>(screen.height) / cell.height / partsCovering(count, columns);
        // Among grids that fit at all, those with full rows look tidier.
        const double fit =
            std::min(across, down) * (count % columns == 0 && std::min(across, down) >= 1 ? 1.5 : 1);
        if (fit > bestFit) {
            bestFit = fit;
            best = columns;
        }
    }
    return best;
}

} // namespace

Lineup everyTeam(const Sprite& sprite)
{
    Lineup lineup(std::max<std::size_t>(sprite.teams().size(), 1));
    for (int team = 0; team < std::ssize(sprite.teams()); ++team)
        lineup[team] = team;
    return lineup;
}

void EmulatedDisplay::adopt(const SpritePtr& sprite, const DisplayMode& mode)
{
    const PixelFormat& format = mode.format;
    const bool sameFormat = colours_ && colours_->format() == format && dithering_ == mode.dithering;
    if (sameFormat && sprite == sprite_)
        return;
    const SpriteDiff changes = sameFormat ? diff(*sprite_, *sprite) : SpriteDiff::everything();
    // At 8 bits, an edit to one frame can change the palette of all.
    if (changes.structure || changes.palette || changes.teams || format.indexed())
        frames_.clear();
    for (const auto& change : changes.cels)
        if (const auto tiles = frames_.find(change.place.frame); tiles != frames_.end())
            std::erase_if(tiles->second, [&](const auto& tile) {
                return !Rect{tile.first.first, tile.first.second, tileSide_, tileSide_}
                            .intersected(change.area)
                            .empty();
            });
    colours_ = std::make_shared<DeviceColours>(sprite, format, mode.dithering);
    dithering_ = mode.dithering;
    // Dithering runs over the whole frame.
    tileSide_ = colours_->dithering() == Dithering::None ? 256 : limits::side;
    sprite_ = sprite;
}

EmulatedDisplay::Tiles& EmulatedDisplay::loaded(int frame, std::size_t copies)
{
    constexpr std::size_t mostPixelsKept = std::size_t{1} << 25;
    if (!frames_.contains(frame) && frames_.size() * sprite_->size.area() * copies > mostPixelsKept)
        frames_.clear();
    Tiles& tiles = frames_[frame];
    for (int y = 0; y < sprite_->size.height; y += tileSide_)
        for (int x = 0; x < sprite_->size.width; x += tileSide_)
            tiles.try_emplace({x, y}, colours_, frame,
                              Rect{x, y, tileSide_, tileSide_}.intersected(sprite_->bounds()));
    return tiles;
}

Pixel EmulatedDisplay::prepareBackground(const DisplayMode& mode, bool uncovered)
{
    const Rgba colour = mode.background.value_or(mode.format.hasAlpha() ? Rgba{} : Rgba::grey(0));
    const DisplayPalette* source = colours_->palette();
    if (!source)
        return mode.format.pack(colour);

    // The entry that is the colour key in an export is the background here, so the indices agree.
    Palette palette;
    for (const Rgba entry : source->palette().colours())
        palette.append(entry.opaque());
    const auto clear = source->clearIndex();
    if (clear && (uncovered || source->needsClear()))
        palette.set(*clear, colour.opaque());
    buffer_.setPalette(palette);
    return clear ? *clear : PaletteMatcher(palette).nearest(colour.opaque());
}

Result<> EmulatedDisplay::draw(const SpritePtr& sprite, const DisplayMode& mode, int frame,
                               const Lineup& lineup)
{
    const auto count = static_cast<int>(lineup.size());
    const Size cell = sprite->size;
    const int columns =
        columnsFor(count, cell, mode.resolution.value_or(Size{2 * limits::side, limits::side}));
    const Size grid{columns * cell.width, partsCovering(count, columns) * cell.height};
    const Size size = mode.resolution.value_or(grid);
    if (auto fits = limits::checkImage(size.width, size.height); !fits)
        return fits;

    buffer_.reshape(size, mode.format, mode.rows);
    adopt(sprite, mode);
    const Pixel background = prepareBackground(mode, mode.resolution.has_value());
    Tiles& tiles = loaded(frame, lineup.size());
    for (auto& tile : tiles)
        for (const TeamChoice team : lineup)
            tile.second.prepare(team);

    const auto start = std::chrono::steady_clock::now();
    fill(buffer_.view(), background);
    const Point corner{(size.width - grid.width) / 2, (size.height - grid.height) / 2};
    for (int n = 0; n < count; ++n)
        for (auto& [at, tile] : tiles)
            tile.draw(buffer_.view(),
                      corner +
                          Point{n % columns * cell.width + at.first, n / columns * cell.height + at.second},
                      lineup[n]);
    drawTime_ = std::chrono::steady_clock::now() - start;
    return {};
}

} // namespace tabard
