#include "core/surface/convert.h"
#include "core/surface/prepared_sprite.h"
#include "core/surface/team_blit.h"
#include "core/surface/tile_blit.h"
#include "core/surface/warp.h"
#include "tests/bench/screen.h"
#include "tests/support/dice.h"
#include "tests/support/reference.h"

#include <fmt/core.h>
#include <numbers>

namespace tabard::bench {
namespace {

namespace reference = test::reference;
using test::Dice;

constexpr int spriteCount = 32;
constexpr int teamCount = 8;

/// How far a pixel lies inside blob `seed`: a wavy disc with holes that covers about 55 % of its square.
double depthInBlob(Point p, int side, int seed)
{
    const double x = (p.x + 0.5) / side - 0.5;
    const double y = (p.y + 0.5) / side - 0.5;
    const double radius = 0.44 + 0.06 * std::sin((3 + seed % 4) * std::atan2(y, x) + seed);
    const auto fromHole = [&](double turn) {
        return std::hypot(x - 0.2 * std::cos(turn), y - 0.2 * std::sin(turn)) - 0.09;
    };
    return side * std::min({radius - std::hypot(x, y), fromHole(seed), fromHole(seed + 2.5)});
}

/// The key is black, or index 0.
Surface blob(const PixelFormat& format, int side, int seed)
{
    Surface sprite = noise({side, side}, format, {}, seed);
    forEachPoint(sprite.size(),
                 [view = sprite.view(), key = format.fillerBits(), side, seed](Point p, std::size_t) {
                     view.set(p, depthInBlob(p, side, seed) > 0 ? view.at(p) | 1 : key);
                 });
    return sprite;
}

std::shared_ptr<DrawList> blobs(const PixelFormat& format, int side)
{
    auto list = std::make_shared<DrawList>(
        DrawList{{},
                 format.hasAlpha() ? std::nullopt : std::optional(format.fillerBits()),
                 scatter(side, spriteCount)});
    for (int seed = 0; seed < spriteCount; ++seed)
        list->sprites.push_back(blob(format, side, seed));
    return list;
}

void drawReference(const MutableView& wanted, const DrawList& list)
{
    for (const Placement& placed : list.placements) {
        const SurfaceView sprite = list.sprites[placed.sprite].view();
        reference::draw(wanted, sprite.size, placed.at, Flip::None, [&](Point p, Pixel old) {
            if (list.key)
                return sprite.at(p) == list.key ? old : sprite.at(p);
            return sprite.at(p) >> 24 == 0 ? old : reference::blended(old, wanted.format, sprite.colourAt(p));
        });
    }
}

Contest spriteContest(const PixelFormat& format, const std::shared_ptr<DrawList>& list,
                      const std::function<void(const MutableView&)>& ours)
{
    const auto screen = std::make_shared<Screen>(format);
    drawReference(screen->wanted.view(), *list);
    const MutableView target = screen->pixels.view();
    return contestOn(
        screen, static_cast<int>(list->placements.size()), [ours, target, list] { ours(target); },
        spritePeers(target, *list));
}

using Prepared = std::shared_ptr<std::vector<PreparedSprite>>;

Prepared prepare(const DrawList& list, const PixelFormat& format)
{
    auto sprites = std::make_shared<std::vector<PreparedSprite>>();
    for (const Surface& sprite : list.sprites)
        sprites->push_back(list.key ? PreparedSprite::keyed(sprite.view(), *list.key)
                                    : PreparedSprite::blended(sprite.view(), format));
    return sprites;
}

void drawEach(const MutableView& target, const Prepared& sprites, std::span<const Placement> placements)
{
    for (const Placement& placed : placements)
        (*sprites)[placed.sprite].draw(target, placed.at);
}

Contest prepared(const PixelFormat& format, const std::shared_ptr<DrawList>& list)
{
    return spriteContest(format, list, [sprites = prepare(*list, format), list](const MutableView& target) {
        drawEach(target, sprites, list->placements);
    });
}

/// Peers get their sprites prepared, and mirrored ones ready-made; Tabard mirrors as it draws.
Contest unprepared(const PixelFormat& format, const std::shared_ptr<DrawList>& list, Flip flip)
{
    const auto owned = std::make_shared<std::vector<Surface>>();
    std::vector<SurfaceView> sprites;
    for (const Surface& sprite : list->sprites) {
        sprites.push_back(owned->emplace_back(converted(sprite.view(), sprite.format())).view());
        blit(owned->back().view(), sprite.view(), {}, flip);
    }
    return spriteContest(format, list, [owned, sprites, flip, list](const MutableView& target) {
        for (const std::optional<Pixel> key = list->key; const auto& [sprite, at] : list->placements)
            key ? blitKeyed(target, sprites[sprite], at, *key, flip)
                : blitAlpha(target, sprites[sprite], at, flip);
    });
}

/// Each has a quarter of it over one of the screen's edges.
std::shared_ptr<DrawList> clippedBlobs(const PixelFormat& format, int side)
{
    auto list = blobs(format, side);
    for (int n = 0; Placement & placed : list->placements) {
        const bool across = ++n % 2 == 0;
        (across ? placed.at.x : placed.at.y) =
            n % 4 < 2 ? -side / 4 : (across ? screenSize.width : screenSize.height) - side * 3 / 4;
    }
    return list;
}

/// Opaque, but for a soft edge of one pixel.
std::shared_ptr<DrawList> smoothBlobs(int side)
{
    auto list = blobs(formats::argb8888, side);
    for (int seed = 0; Surface & sprite : list->sprites) {
        forEachPoint(sprite.size(), [&, view = sprite.view()](Point p, std::size_t) {
            view.address(p)[PixelFormat::alphaChannel] =
                static_cast<std::uint8_t>(255 * std::clamp(depthInBlob(p, side, seed), 0.0, 1.0));
        });
        ++seed;
    }
    return list;
}

/// Both sides recolour as they draw, from one copy of the art. Its lower half takes the team's eight shades.
Contest teamColoured(const PixelFormat& format, bool peersKeepPalettes)
{
    constexpr int side = 32;
    constexpr int shades = 8;
    constexpr int firstShade = Palette::capacity - shades;
    struct Assets {
        std::vector<Palette> palettes = std::vector(teamCount, variedPalette());
        std::vector<ShadeTable> teams;
        std::vector<Surface> surfaces;
        std::vector<TeamArt> arts;
        std::vector<SurfaceView> indexed;
        DrawList baked;
    };
    const auto assets = std::make_shared<Assets>();
    const Palette palette = variedPalette();
    const Pixel key = format.fillerBits();
    for (int team = 0; team < teamCount; ++team) {
        std::array<Pixel, shades> pixels{};
        for (int shade = 0; shade < shades; ++shade) {
            const int index = 1 + team * shades + shade;
            assets->palettes[team].set(firstShade + shade, palette[index]);
            pixels[shade] = format.indexed() ? index : format.pack(palette[index]);
        }
        assets->teams.emplace_back(pixels);
    }
    assets->baked = {{}, key, scatter(side, spriteCount * teamCount)};
    for (int seed = 0; seed < spriteCount; ++seed) {
        const MutableView indices = assets->surfaces.emplace_back(blob(formats::index8, side, seed)).view();
        const MutableView mask = assets->surfaces.emplace_back(indices.size, formats::index8).view();
        forEachPoint(indices.size, [&](Point p, std::size_t i) {
            const bool masked = indices.at(p) != 0 && p.y > side / 2;
            mask.set(p, masked ? 1 + i % shades : 0);
            indices.set(p, masked ? firstShade + i % shades : std::min<Pixel>(indices.at(p), firstShade - 1));
        });
        assets->arts.push_back({assets->surfaces.emplace_back(converted(indices, format)).view(), mask, key});
        for (const Palette& team : assets->palettes) {
            assets->indexed.push_back({indices.pixels, indices.size, indices.pitch, indices.format, &team});
            convert(assets->baked.sprites.emplace_back(converted(indices, format)).view(),
                    assets->indexed.back());
        }
    }
    const auto screen = std::make_shared<Screen>(format);
    drawReference(screen->wanted.view(), assets->baked);
    const MutableView target = screen->pixels.view();
    const auto ours = [assets, target] {
        for (const auto& [sprite, at] : assets->baked.placements)
            blitShades(target, assets->arts[sprite / teamCount], at, assets->teams[sprite % teamCount]);
    };
    return contestOn(screen, static_cast<int>(assets->baked.placements.size()), ours,
                     recolouringPeers(target, assets->indexed, assets->baked.placements,
                                      peersKeepPalettes ? std::nullopt : std::optional(shades)));
}

Contest rotated(const PixelFormat& format, int side, double degrees)
{
    const auto list = blobs(format, side);
    const auto screen = std::make_shared<Screen>(format);
    // Where a pixel's centre falls on a boundary, a peer may take its neighbour.
    screen->leeway = 0.03;
    const Pixel key = format.fillerBits();
    const Point middle{side / 2, side / 2};
    const double cosine = std::cos(degrees * std::numbers::pi / 180);
    const double sine = std::sin(degrees * std::numbers::pi / 180);
    for (Placement& placed : list->placements) {
        placed.at = placed.at + middle;
        const SurfaceView sprite = list->sprites[placed.sprite].view();
        reference::draw(
            screen->wanted.view(), {2 * side, 2 * side}, placed.at - Point{side, side}, Flip::None,
            [&](Point p, Pixel old) {
                const double x = p.x - side + 0.5;
                const double y = p.y - side + 0.5;
                const Point from = middle + Point{static_cast<int>(std::floor(x * cosine + y * sine)),
                                                  static_cast<int>(std::floor(y * cosine - x * sine))};
                return Rect::of(sprite.size).contains(from) && sprite.at(from) != key ? sprite.at(from) : old;
            });
    }
    const MutableView target = screen->pixels.view();
    const auto ours = [=] {
        for (const auto& [sprite, at] : list->placements)
            blitWarped(target, list->sprites[sprite].view(), at, middle, {degrees}, key);
    };
    return contestOn(screen, static_cast<int>(list->placements.size()), ours,
                     rotationPeers(target, *list, degrees));
}

/// A screen of opaque ground under two keyed layers, 40 and 15 % full, and so many sprites of 32x32 over it.
/// Peers blit tile by tile. Both sides have each sprite baked for eight teams.
Contest tiled(const PixelFormat& format, int side, int actors = 0, bool sorted = false)
{
    const Pixel key = format.fillerBits();
    const auto list = std::make_shared<DrawList>(DrawList{{}, key, {}});
    const auto bank = std::make_shared<TileBank>(Size{side, side}, format);
    for (int seed = 0; seed < 2 * spriteCount; ++seed) {
        const MutableView tile = list->sprites.emplace_back(blob(format, side, seed)).view();
        if (seed < spriteCount)
            forEachPoint(tile.size, [&](Point p, std::size_t) { tile.set(p, tile.at(p) | 1); });
        bank->add(tile, key);
    }
    const Size size{screenSize.width / side, screenSize.height / side};
    std::vector<TileBank::Number> numbers;
    Dice dice(5);
    for (const int percent : {100, 40, 15}) {
        forEachPoint(size, [&](Point p, std::size_t) {
            const int tile = dice.between(0, spriteCount - 1) + (percent < 100 ? spriteCount : 0);
            numbers.push_back(dice.between(1, 100) <= percent ? tile + 1 : 0);
            if (numbers.back() != 0)
                list->placements.push_back({tile, {p.x * side, p.y * side}});
        });
    }
    const std::size_t firstActor = list->placements.size();
    for (int n = 0; actors > 0 && n < spriteCount * teamCount; ++n)
        list->sprites.push_back(blob(format, 32, n));
    for (int n = 0; n < actors; ++n)
        list->placements.push_back({2 * spriteCount + dice.between(0, spriteCount * teamCount - 1),
                                    dice.pointIn({screenSize.width - 32, screenSize.height - 32})});
    if (sorted)
        std::ranges::sort(std::span(list->placements).subspan(firstActor), {},
                          [](const Placement& placed) { return placed.at.y; });
    Contest contest =
        spriteContest(format, list, [=, sprites = prepare(*list, format)](const MutableView& target) {
            const std::array layers{numbers.data(), &numbers[size.area()], &numbers[2 * size.area()]};
            drawTiles(target, *bank, {size, layers}, {});
            drawEach(target, sprites, std::span(list->placements).subspan(firstActor));
        });
    contest.repeats = 1;
    return contest;
}

} // namespace

std::vector<Case> spriteCases()
{
    using namespace formats;
    using enum Case::Kind;
    using Goals = std::vector<std::pair<PixelFormat, Goal>>;
    std::vector<Case> cases;
    const auto add = [&](const std::string& name, Case::Kind kind, const Goals& goals,
                         const std::function<Contest(const PixelFormat&)>& contest) {
        for (const auto& [format, goal] : goals)
            cases.push_back(
                {caseName(name, format), goal, [contest, format = format] { return contest(format); }, kind});
    };
    const auto all = [](Goal goal) { return Goals{{index8, goal}, {rgb565, goal}, {xrgb8888, goal}}; };
    const Goals parity{{index8, {1}}, {rgb565, {1}}, {rgb888, {1}}, {xrgb8888, {1}}};
    const Goals small{{index8, {3, 2}}, {rgb565, {3, 2}}, {rgb888, {1}}, {xrgb8888, {2, 1.2}}};
    const Goals blended{{rgb565, {3.5, 1.5}}, {xrgb8888, {2, 1.7}}};
    const auto keyed = [](int side) { return [side](const auto& f) { return prepared(f, blobs(f, side)); }; };
    const auto translucent = [](const auto& f) { return prepared(f, blobs(argb8888, 32)); };

    add("scene of 1000 sprites", Headline, all({3.5, 2.5}), [](const auto& f) { return tiled(f, 16, 1000); });
    const Goals crowded{{index8, {3, 2.5}}, {rgb565, {3, 2.5}}, {xrgb8888, {2, 1.5}}};
    add("scene of 10000 sprites", Headline, crowded, [](const auto& f) { return tiled(f, 16, 10'000); });
    add("scene of 10000 sprites, back to front", Kernel, crowded,
        [](const auto& f) { return tiled(f, 16, 10'000, true); });
    add("map of 16x16 tiles", Headline, all({4, 3}), [](const auto& f) { return tiled(f, 16); });
    add("map of 32x32 tiles", Kernel, all({}), [](const auto& f) { return tiled(f, 32); });
    const Goals recoloured{{index8, {10, 8}}, {rgb565, {10, 8}}, {xrgb8888, {5, 3}}};
    add("team 32x32", Headline, recoloured, [](const auto& f) { return teamColoured(f, true); });
    add("team 32x32, peers set their palette", Headline, recoloured,
        [](const auto& f) { return teamColoured(f, false); });
    add("keyed 32x32", Headline, small, keyed(32));
    add("keyed 32x32", Kernel, {{rgb555, {3, 2}}, {bgr565, {3, 2}}, {bgr888, {1}}, {xbgr8888, {2, 1.2}}},
        keyed(32));
    add("keyed 64x64", Kernel, parity, keyed(64));
    add("keyed 256x256", Headline, parity, keyed(256));
    for (const int side : {32, 256})
        add(fmt::format("keyed {0}x{0}, clipped", side), Kernel, parity,
            [=](const auto& f) { return prepared(f, clippedBlobs(f, side)); });
    for (const Flip flip : {Flip::None, Flip::Horizontal}) {
        const std::string how = flip == Flip::None ? "unprepared" : "unprepared, mirrored";
        add("keyed 32x32, " + how, Kernel, {{index8, {}}, {rgb565, {}}, {rgb888, {}}, {xrgb8888, {}}},
            [=](const auto& f) { return unprepared(f, blobs(f, 32), flip); });
        add("translucent 32x32, " + how, Kernel, {{rgb565, {}}, {xrgb8888, {}}},
            [=](const auto& f) { return unprepared(f, blobs(argb8888, 32), flip); });
    }
    add("translucent 32x32", Headline, blended, translucent);
    add("translucent 32x32", Kernel,
        {{rgb555, {3.5, 1.5}}, {bgr565, {3.5, 1.5}}, {rgb888, {1}}, {xbgr8888, {2, 1.7}}}, translucent);
    for (const int side : {32, 64, 256})
        add(fmt::format("mostly opaque {0}x{0}", side), side == 256 ? Headline : Kernel,
            {{rgb565, {1}}, {xrgb8888, {1}}}, [=](const auto& f) { return prepared(f, smoothBlobs(side)); });
    for (const int side : {64, 256})
        for (const int degrees : {30, 90, 203})
            add(fmt::format("rotate {0}x{0} by {1} degrees", side, degrees),
                degrees == 30 ? Headline : Kernel,
                degrees == 30 && side == 64 ? Goals{{rgb565, {1.5, 1.2}}, {xrgb8888, {1.5, 1.2}}}
                                            : Goals{{xrgb8888, {1.5, 1.2}}},
                [=](const auto& f) { return rotated(f, side, degrees); });
    return cases;
}

} // namespace tabard::bench
