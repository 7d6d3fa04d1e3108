#include "tests/bench/peers.h"
#include "tests/bench/sdl.h"
#include "widgets/workspace/bridge.h"

#include <QPainter>
#include <libyuv.h>
#include <numbers>
#include <pixman.h>

namespace tabard::bench {
namespace {

using PixmanImage = std::shared_ptr<pixman_image_t>;

std::uint8_t* pixelsOf(const SurfaceView& view)
{
    return const_cast<std::uint8_t*>(view.pixels);
}

int pitchOf(const SurfaceView& view)
{
    return static_cast<int>(view.pitch);
}

std::size_t numberOf(const PixelFormat& format)
{
    return std::ranges::find(displayFormats, format, &NamedFormat::format) - displayFormats.begin();
}

// Neither pixman nor QPainter draws on a palette, so they take indices for 8-bit colours, which copy alike.
PixmanImage asPixman(const SurfaceView& view)
{
    constexpr std::array formats{PIXMAN_r3g3b2,   PIXMAN_x1r5g5b5, PIXMAN_x1b5g5r5, PIXMAN_r5g6b5,
                                 PIXMAN_b5g6r5,   PIXMAN_r8g8b8,   PIXMAN_b8g8r8,   PIXMAN_x8r8g8b8,
                                 PIXMAN_x8b8g8r8, PIXMAN_a8r8g8b8};
    return {pixman_image_create_bits(formats.at(numberOf(view.format)), view.size.width, view.size.height,
                                     reinterpret_cast<std::uint32_t*>(pixelsOf(view)), pitchOf(view)),
            pixman_image_unref};
}

/// Null for a format that Qt lacks.
QImage asQt(const SurfaceView& view)
{
    using enum QImage::Format;
    constexpr std::array formats{Format_Grayscale8, Format_RGB555, Format_Invalid, Format_RGB16,
                                 Format_Invalid,    Format_BGR888, Format_RGB888,  Format_RGB32,
                                 Format_RGBX8888,   Format_ARGB32};
    return {pixelsOf(view), view.size.width, view.size.height, view.pitch, formats.at(numberOf(view.format))};
}

QImage withColourTable(const SurfaceView& view)
{
    QImage image = asQt(view);
    image.reinterpretAsFormat(QImage::Format_Indexed8);
    image.setColorCount(Palette::capacity);
    for (int index = 0; index < Palette::capacity; ++index)
        image.setColor(index, formats::argb8888.pack((*view.palette)[index]));
    return image;
}

/// The sprites with premultiplied alpha in place of their key. `indexAs` says what an index is as a colour.
std::vector<QImage> premultiplied(const DrawList& list, Rgba (*indexAs)(Pixel))
{
    std::vector<QImage> images;
    for (const Surface& surface : list.sprites) {
        const SurfaceView sprite = surface.view();
        QImage image(sprite.size.width, sprite.size.height, QImage::Format_ARGB32);
        forEachPoint(sprite.size, [&](Point p, std::size_t) {
            const Rgba colour = sprite.format.indexed() ? indexAs(sprite.at(p)) : sprite.colourAt(p);
            image.setPixel(p.x, p.y, sprite.at(p) == list.key ? 0 : formats::argb8888.pack(colour));
        });
        images.push_back(image.convertToFormat(QImage::Format_ARGB32_Premultiplied));
    }
    return images;
}

std::vector<QImage> qtSprites(const DrawList& list)
{
    return premultiplied(list, [](Pixel index) { return Rgba::grey(static_cast<std::uint8_t>(index)); });
}

std::vector<PixmanImage> pixmanSprites(const DrawList& list)
{
    const auto asRgb332 = [](Pixel index) {
        return PixelFormat::fromMasks(1, {0xE0, 0x1C, 0x03, 0}).value_or(formats::index8).unpack(index);
    };
    std::vector<PixmanImage> sprites;
    for (const QImage& image : premultiplied(list, asRgb332)) {
        const PixmanImage made = asPixman(
            {image.constBits(), {image.width(), image.height()}, image.bytesPerLine(), formats::argb8888});
        sprites.emplace_back(made.get(), [made, image](pixman_image_t*) {});
    }
    return sprites;
}

/// The list is clipped beforehand.
Entrant sdlDrawing(const Sdl& sdl, const char* way, const MutableView& target,
                   const std::vector<Sdl::ImagePtr>& sprites, const std::function<Size(int)>& sizeOf,
                   const std::vector<Placement>& placements)
{
    struct Blit {
        Sdl::Image* sprite;
        Rect from;
        Rect to;
    };
    std::vector<Blit> blits;
    for (const auto& [sprite, at] : placements) {
        const Rect shown = Rect::at(at, sizeOf(sprite)).intersected(Rect::of(target.size));
        blits.push_back({sprites[sprite].get(), shown.translated(Point{} - at), shown});
    }
    return {sdl.name + way, [blit = sdl.blit, screen = sdl.borrow(target), sprites, blits] {
                for (const Blit& each : blits)
                    blit(each.sprite, &each.from, screen.get(), &each.to);
            }};
}

void addQt(std::vector<Entrant>& peers, const MutableView& target,
           const std::function<void(QPainter&)>& paint)
{
    if (!asQt(target).isNull())
        peers.push_back({"QPainter", [target, paint] {
                             QImage screen = asQt(target);
                             QPainter painter(&screen);
                             paint(painter);
                         }});
}

void addQtDrawing(std::vector<Entrant>& peers, const MutableView& target, const std::vector<QImage>& sprites,
                  const std::vector<Placement>& placements)
{
    addQt(peers, target, [sprites, &placements](QPainter& painter) {
        for (const Placement& placed : placements)
            painter.drawImage(placed.at.x, placed.at.y, sprites[placed.sprite]);
    });
}

void addQtCopy(std::vector<Entrant>& peers, const MutableView& target, const QImage& source)
{
    if (!source.isNull())
        addQt(peers, target, [source](QPainter& painter) {
            painter.setCompositionMode(QPainter::CompositionMode_Source);
            painter.drawImage(painter.viewport(), source);
        });
}

std::vector<Entrant> paletteSetters(const MutableView& target, std::span<const SurfaceView> sprites,
                                    const std::vector<Placement>& placements, int shades)
{
    const int first = Palette::capacity - shades;
    // For each sprite, the first that has the same art.
    std::vector<std::size_t> art;
    for (const SurfaceView& sprite : sprites)
        art.push_back(std::ranges::find(sprites, sprite.pixels, &SurfaceView::pixels) - sprites.begin());
    std::vector<Entrant> peers;
    for (const Sdl& sdl : Sdl::installed()) {
        std::vector<Sdl::ImagePtr> images;
        for (const SurfaceView& sprite : sprites)
            sdl.setKey(images.emplace_back(sdl.borrow(sprite)).get(), 1, 0);
        peers.push_back({sdl.name, [=, &sdl, &placements, screen = sdl.borrow(target)] {
                             for (const auto& [sprite, at] : placements) {
                                 const Rect from = Rect::of(sprites[sprite].size);
                                 const Rect to = from.translated(at);
                                 Sdl::Image* image = images[art[sprite]].get();
                                 sdl.setColours(sdl.paletteOf(image),
                                                &sprites[sprite].palette->entries()[first], first, shades);
                                 sdl.blit(image, &from, screen.get(), &to);
                             }
                         }});
    }
    const auto images = std::make_shared<std::vector<QImage>>();
    for (const SurfaceView& sprite : sprites)
        images->emplace_back(withColourTable(sprite)).setColor(0, 0);
    if (!target.format.indexed())
        addQt(peers, target, [=, &placements](QPainter& painter) {
            for (const auto& [sprite, at] : placements) {
                QImage& image = (*images)[art[sprite]];
                for (int index = first; index < Palette::capacity; ++index)
                    image.setColor(index, toQt((*sprites[sprite].palette)[index]).rgb());
                painter.drawImage(at.x, at.y, image);
            }
        });
    return peers;
}

using YuvFunction = int (*)(const std::uint8_t*, int, std::uint8_t*, int, int, int);

/// Null if libyuv has none. It calls the bytes B, G, R "RGB24" and R, G, B "RAW".
YuvFunction yuvFunctionFor(const PixelFormat& from, const PixelFormat& to)
{
    const auto redFirst = [](const PixelFormat& format) { return (format.masks()[0] & 1) != 0; };
    const auto bitsOf = [](const PixelFormat& format) {
        return format.bytesPerPixel() == 2 ? std::popcount(format.colourBits()) : format.bitsPerPixel();
    };
    using namespace libyuv;
    const std::vector<std::tuple<int, int, YuvFunction, YuvFunction>> functions{
        {15, 32, to.hasAlpha() ? nullptr : ARGB1555ToARGB, nullptr},
        {16, 32, RGB565ToARGB, nullptr},
        {24, 32, RGB24ToARGB, RAWToARGB},
        {24, 24, nullptr, RAWToRGB24},
        {32, 15, ARGBToARGB1555, nullptr},
        {32, 16, ARGBToRGB565, nullptr},
        {32, 24, ARGBToRGB24, ARGBToRAW},
        {32, 32, nullptr, ARGBToABGR}};
    for (const auto& [fromBits, toBits, same, swapped] : functions)
        if (fromBits == bitsOf(from) && toBits == bitsOf(to))
            return redFirst(from) == redFirst(to) ? same : swapped;
    return nullptr;
}

} // namespace

std::vector<Entrant> spritePeers(const MutableView& target, const DrawList& list)
{
    std::vector<Entrant> peers;
    for (const Sdl& sdl : Sdl::installed()) {
        for (const bool runLength : {true, false}) {
            std::vector<Sdl::ImagePtr> sprites;
            sprites.reserve(list.sprites.size());
            for (const Surface& sprite : list.sprites)
                sprites.push_back(sdl.sprite(sprite.view(), list.key, runLength));
            peers.push_back(sdlDrawing(
                sdl, runLength ? " RLE" : "", target, sprites,
                [&](int sprite) { return list.sprites[sprite].size(); }, list.placements));
        }
    }
    peers.push_back({"pixman", [screen = asPixman(target), sprites = pixmanSprites(list), &list] {
                         for (const auto& [sprite, at] : list.placements) {
                             const Size size = list.sprites[sprite].size();
                             pixman_image_composite32(PIXMAN_OP_OVER, sprites[sprite].get(), nullptr,
                                                      screen.get(), 0, 0, 0, 0, at.x, at.y, size.width,
                                                      size.height);
                         }
                     }});
    addQtDrawing(peers, target, qtSprites(list), list.placements);
    return peers;
}

std::vector<Entrant> recolouringPeers(const MutableView& target, std::span<const SurfaceView> sprites,
                                      const std::vector<Placement>& placements, std::optional<int> shades)
{
    if (shades)
        return paletteSetters(target, sprites, placements, *shades);
    std::vector<Entrant> peers;
    for (const Sdl& sdl : Sdl::installed()) {
        std::vector<Sdl::ImagePtr> images;
        for (const SurfaceView& sprite : sprites)
            sdl.setKey(images.emplace_back(sdl.borrow(sprite)).get(), 1, 0);
        peers.push_back(sdlDrawing(
            sdl, " palettes", target, images, [&](int sprite) { return sprites[sprite].size; }, placements));
    }
    std::vector<QImage> images;
    for (const SurfaceView& sprite : sprites)
        images.emplace_back(withColourTable(sprite)).setColor(0, 0);
    if (!target.format.indexed())
        addQtDrawing(peers, target, images, placements);
    return peers;
}

std::vector<Entrant> rotationPeers(const MutableView& target, const DrawList& list, double degrees)
{
    const Size size = list.sprites[0].size();
    const QRect around = QTransform()
                             .rotate(degrees)
                             .mapRect(QRectF(-size.width / 2.0, -size.height / 2.0, size.width, size.height))
                             .toAlignedRect();
    const double angle = degrees * std::numbers::pi / 180;
    pixman_transform_t back;
    pixman_transform_init_rotate(&back, pixman_double_to_fixed(std::cos(angle)),
                                 pixman_double_to_fixed(-std::sin(angle)));
    pixman_transform_translate(&back, nullptr, pixman_int_to_fixed(size.width / 2),
                               pixman_int_to_fixed(size.height / 2));
    const std::vector<PixmanImage> turned = pixmanSprites(list);
    for (const PixmanImage& sprite : turned)
        pixman_image_set_transform(sprite.get(), &back);
    std::vector<Entrant> peers{{"pixman", [screen = asPixman(target), turned, around, &list] {
                                    for (const auto& [sprite, at] : list.placements)
                                        pixman_image_composite32(
                                            PIXMAN_OP_OVER, turned[sprite].get(), nullptr, screen.get(),
                                            around.x(), around.y(), 0, 0, at.x + around.x(),
                                            at.y + around.y(), around.width(), around.height());
                                }}};
    addQt(peers, target, [sprites = qtSprites(list), degrees, size, &list](QPainter& painter) {
        for (const auto& [sprite, at] : list.placements) {
            painter.setTransform(QTransform::fromTranslate(at.x, at.y).rotate(degrees));
            painter.drawImage(-size.width / 2, -size.height / 2, sprites[sprite]);
        }
    });
    return peers;
}

std::vector<Entrant> conversionPeers(const MutableView& target, const SurfaceView& source)
{
    const Size size = source.size;
    std::vector<Entrant> peers;
    addQtCopy(peers, target, source.palette ? withColourTable(source) : asQt(source));
    for (const Sdl& sdl : Sdl::installed()) {
        const Sdl::ImagePtr from = sdl.borrow(source);
        sdl.setBlending(from.get(), 0);
        peers.push_back({sdl.name, [blit = sdl.blit, from, to = sdl.borrow(target), all = Rect::of(size)] {
                             blit(from.get(), &all, to.get(), &all);
                         }});
    }
    if (source.palette)
        return peers;
    peers.push_back({"pixman", [from = asPixman(source), to = asPixman(target), size] {
                         pixman_image_composite32(PIXMAN_OP_SRC, from.get(), nullptr, to.get(), 0, 0, 0, 0, 0,
                                                  0, size.width, size.height);
                     }});
    if (const YuvFunction function = yuvFunctionFor(source.format, target.format))
        peers.push_back({"libyuv", [=] {
                             function(source.pixels, pitchOf(source), target.pixels, pitchOf(target),
                                      size.width, size.height);
                         }});
    return peers;
}

std::vector<Entrant> fillPeers(const MutableView& target, const std::vector<Rect>& areas, Rgba colour)
{
    const Pixel value = target.format.pack(colour);
    std::vector<Entrant> peers;
    for (const Sdl& sdl : Sdl::installed())
        peers.push_back({sdl.name, [fill = sdl.fill, areas, value, screen = sdl.borrow(target)] {
                             for (const Rect& area : areas)
                                 fill(screen.get(), &area, value);
                         }});
    if (target.format.bytesPerPixel() != 3)
        peers.push_back({"pixman", [=] {
                             for (const Rect area : areas)
                                 pixman_fill(reinterpret_cast<std::uint32_t*>(target.pixels),
                                             pitchOf(target) / 4, target.format.bitsPerPixel(), area.x,
                                             area.y, area.width, area.height, value);
                         }});
    addQt(peers, target, [=](QPainter& painter) {
        for (const Rect area : areas)
            painter.fillRect(toQt(area), toQt(colour));
    });
    return peers;
}

std::vector<Entrant> zoomPeers(const MutableView& target, const SurfaceView& source)
{
    std::vector<Entrant> peers{{"libyuv", [=] {
                                    libyuv::ARGBScale(source.pixels, pitchOf(source), source.size.width,
                                                      source.size.height, target.pixels, pitchOf(target),
                                                      target.size.width, target.size.height,
                                                      libyuv::kFilterNone);
                                }}};
    addQtCopy(peers, target, asQt(source));
    for (const Sdl& sdl : Sdl::installed())
        peers.push_back(
            {sdl.name, [stretch = sdl.stretch, from = sdl.borrow(source), to = sdl.borrow(target)] {
                 stretch(from.get(), nullptr, to.get(), nullptr, 0);
             }});
    return peers;
}

} // namespace tabard::bench
