#include "core/render/map_display.h"

#include "core/render/colour_census.h"
#include "core/render/exact_palette.h"
#include "core/surface/blit.h"

namespace tabard {

void MapDisplay::adopt(const TileMap& map, const DisplayMode& mode, const Shot& shot)
{
    if (painter_ && painter_->art().suits(map) && painter_->art().device().format == mode.format &&
        palette_ == shot.palette && sprites_ == map.sprites)
        return;
    palette_ = shot.palette;
    sprites_ = map.sprites;
    ArtCache::Device device{mode.format};
    if (mode.format.indexed()) {
        ColourCensus census;
        if (!shot.palette)
            census.add(map);
        device.palette = shot.palette ? *shot.palette : census.palette();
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
    buffer_.reshape(size, mode.format, mode.rows);
    adopt(map, mode, shot);
    MapPainter& painter = *painter_;

    const auto start = std::chrono::steady_clock::now();
    const Rgba background = mode.background.value_or(mode.format.hasAlpha() ? Rgba{} : Rgba::grey(0));
    fill(buffer_.view(), mode.format.indexed() ? painter.device().clear : mode.format.pack(background));
    const MapView view{whole.origin(), shot.time, shot.objects};
    if (const auto camera = shot.camera)
        painter.drawRepeated(buffer_.view(), map, whole,
                             whole.origin() + Point{size.width / 2, size.height / 2} - *camera, {true, true},
                             view);
    else
        painter.draw(buffer_.view(), map, view);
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
