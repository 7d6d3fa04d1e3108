#include "core/render/map_display.h"

#include "core/render/exact_palette.h"
#include "core/render/flatten.h"
#include "core/render/quantise.h"
#include "core/render/recolouring.h"
#include "core/surface/blit.h"

namespace tabard {
namespace {

/// Entry 0 is clear.
Palette paletteOf(const TileMap& map)
{
    TexelTally tally;
    const auto add = [&](const Sprite& sprite, const TexelTally& texels, TeamChoice team) {
        Recolouring colours(sprite, team);
        for (const auto& [texel, count] : texels.entries())
            if (const Rgba colour = colours.colourOf(texel); colour.solid())
                tally[{colour.opaque(), {}}] += count;
    };
    for (const MapPicture& picture : map.pictures)
        if (picture.sprite)
            add(*picture.sprite, tallyTexels(*picture.sprite), std::nullopt);
    for (const auto& [file, sprite] : map.sprites) {
        const TexelTally texels = sprite ? tallyTexels(*sprite) : TexelTally();
        for (int team = -1; sprite && team < std::ssize(sprite->teams()); ++team)
            add(*sprite, texels, team < 0 ? TeamChoice() : team);
    }
    std::vector<WeightedColour> weighted;
    for (const auto& [texel, count] : tally.entries())
        weighted.push_back({texel.value, count});
    std::vector<Rgba> colours = quantise(weighted, Palette::capacity - 1);
    sortByHue(colours);
    colours.insert(colours.begin(), Rgba{});
    return Palette(colours);
}

} // namespace

void MapDisplay::adopt(const TileMap& map, const DisplayMode& mode, const Shot& shot)
{
    if (painter_ && painter_->art().suits(map) && painter_->art().device().format == mode.format &&
        palette_ == shot.palette && sprites_ == map.sprites)
        return;
    palette_ = shot.palette;
    sprites_ = map.sprites;
    ArtCache::Device device{mode.format};
    if (mode.format.indexed()) {
        device.palette = shot.palette ? *shot.palette : paletteOf(map);
        device.clear = clearEntryOf(device.palette, Sprite().colourKey);
        device.grows = !shot.palette;
    }
    painter_ = std::make_unique<MapPainter>(device);
}

Result<> MapDisplay::draw(const TileMap& map, const DisplayMode& mode, const Shot& shot)
{
    const Rect whole = shot.camera ? map.geometry.pixelsOf(map.usedCells()) : map.pixelBounds();
    const Size size = mode.resolution.value_or(whole.size());
    if (auto fits = limits::checkImage(size.width, size.height); !fits)
        return fits;
    if (buffer_.size() != size || buffer_.format() != mode.format ||
        buffer_.pitch() != mode.rows.pitch(size.width, mode.format))
        buffer_ = Surface(size, mode.format, mode.rows);
    adopt(map, mode, shot);
    MapPainter& painter = *painter_;

    const auto start = std::chrono::steady_clock::now();
    const Rgba background = mode.background.value_or(mode.format.hasAlpha() ? Rgba{} : Rgba::grey(0));
    fill(buffer_.view(), mode.format.indexed() ? painter.device().clear : mode.format.pack(background));
    const Point corner =
        shot.camera ? *shot.camera - Point{size.width / 2, size.height / 2} - whole.origin() : Point{};
    const Size period = shot.camera ? whole.size() : size;
    for (int y = -wrappedIn(corner.y, period.height); y < size.height; y += period.height) {
        for (int x = -wrappedIn(corner.x, period.width); x < size.width; x += period.width) {
            const Point skipped{std::max(-x, 0), std::max(-y, 0)};
            const Point camera = whole.origin() + Point{size.width / 2 - x, size.height / 2 - y};
            painter.draw(
                buffer_.view().part(Rect::at({x, y}, period)), map,
                {whole.origin() + skipped, shot.time, shot.objects,
                 shot.camera ? std::optional(Position{1.0 * camera.x, 1.0 * camera.y}) : std::nullopt});
        }
    }
    drawTime_ = std::chrono::steady_clock::now() - start;
    if (mode.format.indexed()) {
        Palette palette = painter.art().device().palette;
        palette.set(painter.device().clear, background.opaque());
        buffer_.setPalette(palette);
    }
    return {};
}

std::optional<Surface> drawExactlyIndexed(const TileMap& map, const MapDisplay::Shot& shot)
{
    const Rect whole = map.pixelBounds();
    if (!limits::checkImage(whole.width, whole.height))
        return std::nullopt;
    MapPainter painter;
    Surface picture(whole.size(), formats::index8);
    ExactPalette palette;
    // In bands, which stay in the cache and let it give up early.
    Surface band({whole.width, 64}, formats::argb8888);
    for (int y = 0; y < whole.height; y += band.size().height) {
        const MutableView indices = picture.view().part(Rect::at({0, y}, band.size()));
        const MutableView colours = band.view().part(Rect::of(indices.size));
        fill(colours, 0);
        painter.draw(colours, map, {whole.origin() + Point{0, y}, shot.time, shot.objects});
        if (!palette.index(indices, colours))
            return std::nullopt;
    }
    picture.setPalette(palette.palette());
    return picture;
}

} // namespace tabard
