#include "tests/bench/peers.h"

#include "widgets/workspace/bridge.h"

#include <QPainter>

#include <SDL.h>
#include <libyuv.h>
#include <pixman.h>

namespace tabard::bench {
namespace {

using SdlSurface = std::shared_ptr<SDL_Surface>;
using PixmanImage = std::shared_ptr<pixman_image_t>;

std::uint8_t* pixelsOf(const SurfaceView& view)
{
    return const_cast<std::uint8_t*>(view.pixels);
}

int pitchOf(const SurfaceView& view)
{
    return static_cast<int>(view.pitch);
}

SdlSurface asSdl(const SurfaceView& view)
{
    const PixelFormat::Masks& masks = view.format.masks();
    SdlSurface surface(SDL_CreateRGBSurfaceFrom(pixelsOf(view), view.size.width, view.size.height,
                                                view.format.bitsPerPixel(), pitchOf(view), masks[0], masks[1],
                                                masks[2], masks[3]),
                       SDL_FreeSurface);
    if (view.palette)
        SDL_SetPaletteColors(surface->format->palette,
                             reinterpret_cast<const SDL_Color*>(view.palette->entries().data()), 0,
                             Palette::capacity);
    return surface;
}

// Neither pixman nor QPainter draws on a palette, so they take indices for 8-bit colours, which copy alike.
PixmanImage asPixman(const SurfaceView& view)
{
    constexpr std::array byDepth{PIXMAN_r3g3b2, PIXMAN_r5g6b5, PIXMAN_r8g8b8, PIXMAN_x8r8g8b8};
    const auto format = view.format.hasAlpha() ? PIXMAN_a8r8g8b8 : byDepth[view.format.bytesPerPixel() - 1];
    return {pixman_image_create_bits(format, view.size.width, view.size.height,
                                     reinterpret_cast<std::uint32_t*>(pixelsOf(view)), pitchOf(view)),
            pixman_image_unref};
}

QImage asQt(const SurfaceView& view)
{
    constexpr std::array byDepth{QImage::Format_Grayscale8, QImage::Format_RGB16, QImage::Format_BGR888,
                                 QImage::Format_RGB32};
    return {pixelsOf(view), view.size.width, view.size.height, view.pitch,
            view.format.hasAlpha() ? QImage::Format_ARGB32 : byDepth[view.format.bytesPerPixel() - 1]};
}

/// The sprite with premultiplied alpha in place of its key. `indexAs` says what an index is as a colour.
QImage premultiplied(const SurfaceView& sprite, std::optional<Pixel> key,
                     const std::function<Rgba(Pixel)>& indexAs)
{
    QImage image(sprite.size.width, sprite.size.height, QImage::Format_ARGB32);
    forEachPoint(sprite.size, [&](Point p, std::size_t) {
        const Rgba colour = sprite.format.indexed() ? indexAs(sprite.at(p)) : sprite.colourAt(p);
        image.setPixel(p.x, p.y, sprite.at(p) == key ? 0 : formats::argb8888.pack(colour));
    });
    return image.convertToFormat(QImage::Format_ARGB32_Premultiplied);
}

Entrant sdlSprites(const MutableView& target, const DrawList& list, bool runLength)
{
    const SdlSurface screen = asSdl(target);
    std::vector<SdlSurface> sprites;
    for (const Surface& sprite : list.sprites) {
        sprites.emplace_back(SDL_DuplicateSurface(asSdl(sprite.view()).get()), SDL_FreeSurface);
        if (list.key)
            SDL_SetColorKey(sprites.back().get(), SDL_TRUE, *list.key);
        SDL_SetSurfaceBlendMode(sprites.back().get(), list.key ? SDL_BLENDMODE_NONE : SDL_BLENDMODE_BLEND);
        SDL_SetSurfaceRLE(sprites.back().get(), runLength ? 1 : 0);
    }
    return {runLength ? "SDL2 RLE" : "SDL2", [screen, sprites, &list] {
                for (const Placement& placed : list.placements) {
                    SDL_Surface* sprite = sprites[placed.sprite].get();
                    SDL_Rect from{0, 0, sprite->w, sprite->h};
                    SDL_Rect to{placed.at.x, placed.at.y, sprite->w, sprite->h};
                    SDL_LowerBlit(sprite, &from, screen.get(), &to);
                }
            }};
}

Entrant pixmanSprites(const MutableView& target, const DrawList& list)
{
    const auto asRgb332 = [](Pixel index) {
        return PixelFormat::fromMasks(1, {0xE0, 0x1C, 0x03, 0}).value_or(formats::index8).unpack(index);
    };
    std::vector<QImage> pixels;
    std::vector<PixmanImage> sprites;
    for (const Surface& sprite : list.sprites) {
        pixels.push_back(premultiplied(sprite.view(), list.key, asRgb332));
        sprites.push_back(asPixman(
            {pixels.back().constBits(), sprite.size(), pixels.back().bytesPerLine(), formats::argb8888}));
    }
    return {"pixman", [screen = asPixman(target), pixels, sprites, &list] {
                for (const Placement& placed : list.placements) {
                    const Size size = list.sprites[placed.sprite].size();
                    pixman_image_composite32(PIXMAN_OP_OVER, sprites[placed.sprite].get(), nullptr,
                                             screen.get(), 0, 0, 0, 0, placed.at.x, placed.at.y, size.width,
                                             size.height);
                }
            }};
}

Entrant qtSprites(const MutableView& target, const DrawList& list)
{
    std::vector<QImage> sprites(list.sprites.size());
    std::ranges::transform(list.sprites, sprites.begin(), [&](const Surface& sprite) {
        return premultiplied(sprite.view(), list.key,
                             [](Pixel index) { return Rgba::grey(static_cast<std::uint8_t>(index)); });
    });
    return {"QPainter", [target, sprites, &list] {
                QImage screen = asQt(target);
                QPainter painter(&screen);
                for (const Placement& placed : list.placements)
                    painter.drawImage(placed.at.x, placed.at.y, sprites[placed.sprite]);
            }};
}

Entrant qtCopy(const MutableView& target, const QImage& source)
{
    return {"QPainter", [target, source] {
                QImage screen = asQt(target);
                QPainter painter(&screen);
                painter.setCompositionMode(QPainter::CompositionMode_Source);
                painter.drawImage(screen.rect(), source);
            }};
}

} // namespace

std::vector<Entrant> spritePeers(const MutableView& target, const DrawList& list)
{
    return {sdlSprites(target, list, true), sdlSprites(target, list, false), pixmanSprites(target, list),
            qtSprites(target, list)};
}

std::vector<Entrant> conversionPeers(const MutableView& target, const SurfaceView& source)
{
    const Size size = source.size;
    QImage image = asQt(source);
    if (source.palette) {
        image.reinterpretAsFormat(QImage::Format_Indexed8);
        image.setColorCount(Palette::capacity);
        for (int index = 0; index < Palette::capacity; ++index)
            image.setColor(index, formats::argb8888.pack((*source.palette)[index]));
    }
    std::vector<Entrant> peers{qtCopy(target, image), {"SDL2", [from = asSdl(source), to = asSdl(target)] {
                                                           SDL_BlitSurface(from.get(), nullptr, to.get(),
                                                                           nullptr);
                                                       }}};
    if (source.palette)
        return peers;

    peers.push_back({"pixman", [from = asPixman(source), to = asPixman(target), size] {
                         pixman_image_composite32(PIXMAN_OP_SRC, from.get(), nullptr, to.get(), 0, 0, 0, 0, 0,
                                                  0, size.width, size.height);
                     }});
    const auto function = source.format == formats::rgb565   ? libyuv::RGB565ToARGB
                          : source.format == formats::rgb888 ? libyuv::RGB24ToARGB
                          : target.format == formats::rgb565 ? libyuv::ARGBToRGB565
                                                             : libyuv::ARGBToRGB24;
    peers.push_back({"libyuv", [=] {
                         function(source.pixels, pitchOf(source), target.pixels, pitchOf(target), size.width,
                                  size.height);
                     }});
    return peers;
}

std::vector<Entrant> fillPeers(const MutableView& target, const std::vector<Rect>& areas, Rgba colour)
{
    const Pixel value = target.format.pack(colour);
    const auto sdl = [areas, value, screen = asSdl(target)] {
        for (const Rect area : areas) {
            const SDL_Rect rect{area.x, area.y, area.width, area.height};
            SDL_FillRect(screen.get(), &rect, value);
        }
    };
    const auto pixman = [=] {
        for (const Rect area : areas)
            pixman_fill(reinterpret_cast<std::uint32_t*>(target.pixels), pitchOf(target) / 4,
                        target.format.bitsPerPixel(), area.x, area.y, area.width, area.height, value);
    };
    const auto qt = [=] {
        QImage screen = asQt(target);
        QPainter painter(&screen);
        for (const Rect area : areas)
            painter.fillRect(toQt(area), toQt(colour));
    };
    return {{"SDL2", sdl}, {"pixman", pixman}, {"QPainter", qt}};
}

std::vector<Entrant> zoomPeers(const MutableView& target, const SurfaceView& source)
{
    return {qtCopy(target, asQt(source)),
            {"SDL2", [from = asSdl(source),
                      to = asSdl(target)] { SDL_SoftStretch(from.get(), nullptr, to.get(), nullptr); }},
            {"libyuv", [=] {
                 libyuv::ARGBScale(source.pixels, pitchOf(source), source.size.width, source.size.height,
                                   target.pixels, pitchOf(target), target.size.width, target.size.height,
                                   libyuv::kFilterNone);
             }}};
}

} // namespace tabard::bench
