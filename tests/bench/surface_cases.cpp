#include "core/surface/convert.h"
#include "core/surface/team_blit.h"
#include "core/surface/tile_blit.h"
#include "tests/bench/peers.h"
#include "tests/support/dice.h"
#include "tests/support/reference.h"

#include <fmt/core.h>

#include <numeric>

namespace tabard::bench {
namespace {

namespace reference = test::reference;
using test::Dice;

constexpr Size screenSize{1920, 1080};
constexpr RowLayout screenRows{.alignment = 4, .padding = 64};
constexpr int spriteCount = 32;
constexpr int teamCount = 8;
constexpr int shadeCount = 8;

Surface noise(Size size, const PixelFormat& format, RowLayout rows, std::uint32_t seed)
{
    Dice dice(seed);
    Surface surface(size, format, rows);
    forEachPoint(size, [&](Point p, std::size_t) {
        surface.view().set(p, (dice.bits() & format.usedBits()) | format.fillerBits());
    });
    if (format.indexed()) {
        Palette palette;
        while (!palette.full())
            palette.append(Rgba::hex(palette.size() * 0x9E3779));
        surface.setPalette(palette);
    }
    return surface;
}

/// A screen, and what it should hold after a job.
struct Screen {
    explicit Screen(const PixelFormat& format)
        : pixels(noise(screenSize, format, screenRows, 1)), start(converted(pixels.view(), format)),
          wanted(converted(pixels.view(), format))
    {
    }

    /// Peers round in their own ways, and the differences add up where translucent sprites overlap.
    bool check(const std::function<void()>& run, bool exact)
    {
        convert(pixels.view(), start.view());
        run();
        if (exact)
            return std::ranges::equal(converted(pixels.view(), pixels.format()).bytes(), wanted.bytes());
        const Surface got = converted(pixels.view(), formats::rgb888);
        const Surface expected = converted(wanted.view(), formats::rgb888);
        const auto farOff = std::inner_product(got.bytes().begin(), got.bytes().end(),
                                               expected.bytes().begin(), std::size_t{0}, std::plus(),
                                               [](int a, int b) { return std::abs(a - b) > 24 ? 1 : 0; });
        return farOff < got.bytes().size() / 1000;
    }

    Surface pixels;
    Surface start;
    Surface wanted;
};

Contest contestOn(const std::shared_ptr<Screen>& screen, int repeats, std::function<void()> ours,
                  std::vector<Entrant> peers)
{
    return {repeats, std::move(ours), std::move(peers),
            [screen](const auto& run, bool exact) { return screen->check(run, exact); }};
}

/// Whether a pixel is inside blob `seed`: a wavy disc with holes that covers about 55 % of its square.
bool inBlob(Point p, int side, int seed)
{
    const double x = (p.x + 0.5) / side - 0.5;
    const double y = (p.y + 0.5) / side - 0.5;
    const double radius = 0.44 + 0.06 * std::sin((3 + seed % 4) * std::atan2(y, x) + seed);
    const auto inHole = [&](double turn) {
        return std::hypot(x - 0.2 * std::cos(turn), y - 0.2 * std::sin(turn)) < 0.09;
    };
    return std::hypot(x, y) < radius && !inHole(seed) && !inHole(seed + 2.5);
}

std::vector<Placement> scatter(int side, int sprites)
{
    Dice dice(2);
    std::vector<Placement> placements(std::max(1'000'000 / (side * side), 32));
    for (Placement& placed : placements)
        placed = {dice.between(0, sprites - 1),
                  dice.pointIn({screenSize.width - side, screenSize.height - side})};
    return placements;
}

Surface keyedBlob(const PixelFormat& format, int side, int seed, Pixel key)
{
    Surface sprite = noise({side, side}, format, {}, seed);
    forEachPoint(sprite.size(), [&](Point p, std::size_t) {
        sprite.view().set(p, inBlob(p, side, seed) ? sprite.view().at(p) | 1 : key);
    });
    return sprite;
}

Contest spriteContest(const std::shared_ptr<Screen>& screen, const std::shared_ptr<DrawList>& list,
                      const std::function<void(const MutableView&)>& ours)
{
    for (const Placement& placed : list->placements) {
        const SurfaceView sprite = list->sprites[placed.sprite].view();
        reference::draw(screen->wanted.view(), sprite.size, placed.at, Flip::None, [&](Point p, Pixel old) {
            if (!list->key)
                return reference::blended(old, screen->pixels.format(), sprite.colourAt(p));
            return sprite.at(p) == list->key ? old : sprite.at(p);
        });
    }
    const MutableView target = screen->pixels.view();
    return contestOn(
        screen, static_cast<int>(list->placements.size()), [ours, target, list] { ours(target); },
        spritePeers(target, *list));
}

/// Peers get mirrored sprites ready-made; Tabard mirrors as it draws.
Contest keyed(const PixelFormat& format, int side, Flip flip)
{
    const Pixel key = format.fillerBits();
    const auto list = std::make_shared<DrawList>(DrawList{{}, key, scatter(side, spriteCount)});
    const auto owned = std::make_shared<std::vector<Surface>>();
    std::vector<SurfaceView> sprites;
    for (int seed = 0; seed < spriteCount; ++seed) {
        list->sprites.push_back(keyedBlob(format, side, seed, key));
        owned->push_back(converted(list->sprites.back().view(), format));
        blit(owned->back().view(), list->sprites.back().view(), {}, flip);
        sprites.push_back(owned->back().view());
    }
    return spriteContest(
        std::make_shared<Screen>(format), list,
        [owned, sprites, key, flip, &placements = list->placements](const MutableView& target) {
            for (const Placement& placed : placements)
                blitKeyed(target, sprites[placed.sprite], placed.at, key, flip);
        });
}

Contest translucent(const PixelFormat& format, int side)
{
    const auto list = std::make_shared<DrawList>(DrawList{{}, std::nullopt, scatter(side, spriteCount)});
    std::vector<SurfaceView> sprites;
    for (int seed = 0; seed < spriteCount; ++seed) {
        list->sprites.push_back(keyedBlob(formats::argb8888, side, seed, 0));
        sprites.push_back(list->sprites.back().view());
    }
    return spriteContest(std::make_shared<Screen>(format), list,
                         [sprites, &placements = list->placements](const MutableView& target) {
                             for (const Placement& placed : placements)
                                 blitAlpha(target, sprites[placed.sprite], placed.at);
                         });
}

/// Tabard recolours as it draws, from one copy of the art. Peers get a sprite baked for each team.
Contest teamColoured(const PixelFormat& format, int side)
{
    struct Assets {
        std::vector<Surface> planes;
        std::vector<TeamArt> arts;
        std::vector<ShadeTable> teams;
    };
    const auto assets = std::make_shared<Assets>();
    const Pixel key = format.fillerBits();
    const auto list = std::make_shared<DrawList>(DrawList{{}, key, scatter(side, spriteCount * teamCount)});
    const auto shadeOf = [&](int team, int shade) {
        return ((0x9E3779U * (team * shadeCount + shade) | 1) & format.usedBits()) | key;
    };
    for (int team = 0; team < teamCount; ++team) {
        std::array<Pixel, shadeCount> pixels{};
        for (int shade = 0; shade < shadeCount; ++shade)
            pixels[shade] = shadeOf(team, shade + 1);
        assets->teams.emplace_back(pixels);
    }
    for (int seed = 0; seed < spriteCount; ++seed) {
        Surface art = keyedBlob(format, side, seed, key);
        Surface mask(art.size(), formats::index8);
        forEachPoint(art.size(), [&](Point p, std::size_t i) {
            mask.view().set(p, art.view().at(p) != key && p.y > side / 2 ? 1 + i % shadeCount : 0);
        });
        for (int team = 0; team < teamCount; ++team) {
            const MutableView baked = list->sprites.emplace_back(converted(art.view(), format)).view();
            forEachPoint(art.size(), [&](Point p, std::size_t) {
                if (const Pixel shade = mask.view().at(p); shade != 0)
                    baked.set(p, shadeOf(team, static_cast<int>(shade)));
            });
        }
        assets->arts.push_back({art.view(), mask.view(), key});
        assets->planes.push_back(std::move(art));
        assets->planes.push_back(std::move(mask));
    }
    return spriteContest(std::make_shared<Screen>(format), list,
                         [assets, &placements = list->placements](const MutableView& target) {
                             for (const Placement& placed : placements)
                                 blitShades(target, assets->arts[placed.sprite / teamCount], placed.at,
                                            assets->teams[placed.sprite % teamCount]);
                         });
}

/// A screen of opaque ground under two keyed layers, 40 and 15 % full, and so many sprites of 32x32 over it.
/// Peers blit tile by tile. Both sides have each sprite baked for eight teams.
Contest tiled(const PixelFormat& format, int side, int actors = 0)
{
    const Pixel key = format.fillerBits();
    const auto list = std::make_shared<DrawList>(DrawList{{}, key, {}});
    const auto bank = std::make_shared<TileBank>(Size{side, side}, format);
    for (int seed = 0; seed < 2 * spriteCount; ++seed) {
        const MutableView tile = list->sprites.emplace_back(keyedBlob(format, side, seed, key)).view();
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
        list->sprites.push_back(keyedBlob(format, 32, n, key));
    for (int n = 0; n < actors; ++n)
        list->placements.push_back({2 * spriteCount + dice.between(0, spriteCount * teamCount - 1),
                                    dice.pointIn({screenSize.width - 32, screenSize.height - 32})});
    Contest contest = spriteContest(std::make_shared<Screen>(format), list, [=](const MutableView& target) {
        const std::array layers{numbers.data(), &numbers[size.area()], &numbers[2 * size.area()]};
        drawTiles(target, *bank, {size, layers}, {});
        for (const Placement& placed : std::span(list->placements).subspan(firstActor))
            blitKeyed(target, list->sprites[placed.sprite].view(), placed.at, key);
    });
    contest.repeats = 1;
    return contest;
}

Contest conversion(const PixelFormat& from, const PixelFormat& to)
{
    const auto screen = std::make_shared<Screen>(to);
    const auto source = std::make_shared<Surface>(noise(screenSize, from, screenRows, 3));
    forEachPoint(screenSize, [&](Point p, std::size_t) {
        screen->wanted.view().set(p, to.pack(source->view().colourAt(p)));
    });
    const MutableView target = screen->pixels.view();
    return contestOn(
        screen, 1, [target, source] { convert(target, source->view()); },
        conversionPeers(target, source->view()));
}

Contest filling(const PixelFormat& format, std::optional<int> side)
{
    const auto screen = std::make_shared<Screen>(format);
    const Rgba colour = Rgba::hex(0xC86432);
    std::vector<Rect> areas;
    for (const Placement& placed : side ? scatter(*side, 1) : std::vector<Placement>(1))
        areas.push_back(Rect::at(placed.at, side ? Size{*side, *side} : screenSize));
    for (const Rect area : areas)
        reference::draw(screen->wanted.view(), area.size(), area.origin(), Flip::None,
                        [&](Point, Pixel) { return format.pack(colour); });
    const MutableView target = screen->pixels.view();
    const auto ours = [target, areas, value = format.pack(colour)] {
        for (const Rect area : areas)
            fill(target.part(area), value);
    };
    return contestOn(screen, static_cast<int>(areas.size()), ours, fillPeers(target, areas, colour));
}

Contest zooming(int factor)
{
    const auto screen = std::make_shared<Screen>(formats::xrgb8888);
    const auto source = std::make_shared<Surface>(
        noise({screenSize.width / factor, screenSize.height / factor}, formats::xrgb8888, {}, 4));
    forEachPoint(screenSize, [&](Point p, std::size_t) {
        screen->wanted.view().set(p, source->view().at({p.x / factor, p.y / factor}));
    });
    const MutableView target = screen->pixels.view();
    return contestOn(
        screen, 1, [target, source, factor] { zoom(target, source->view(), factor); },
        zoomPeers(target, source->view()));
}

} // namespace

std::vector<Case> surfaceCases()
{
    using namespace formats;
    constexpr std::array depths{index8, rgb565, rgb888, xrgb8888};
    std::vector<Case> cases;
    const auto add = [&](const std::string& name, const PixelFormat& format, std::function<Contest()> prepare,
                         double target = 0) {
        cases.push_back(
            {fmt::format("{}, {}-bit", name, format.bitsPerPixel()), target, true, std::move(prepare)});
    };
    for (const int side : {32, 64, 256})
        for (const PixelFormat& format : depths)
            add(
                fmt::format("keyed {0}x{0}", side), format, [=] { return keyed(format, side, Flip::None); },
                side == 32 && format.bytesPerPixel() <= 2 ? 2 : 0);
    for (const PixelFormat& format : {index8, rgb565, xrgb8888})
        add("keyed mirrored 32x32", format, [=] { return keyed(format, 32, Flip::Horizontal); });
    for (const PixelFormat& format : {index8, rgb565, xrgb8888})
        add("team 32x32", format, [=] { return teamColoured(format, 32); });
    for (const int side : {16, 32})
        for (const PixelFormat& format : {index8, rgb565, xrgb8888})
            add(
                fmt::format("map of {0}x{0} tiles", side), format, [=] { return tiled(format, side); },
                side == 16 ? 3 : 0);
    for (const int actors : {1000, 10000})
        for (const PixelFormat& format : {index8, rgb565, xrgb8888})
            add(
                fmt::format("scene of {} sprites", actors), format, [=] { return tiled(format, 16, actors); },
                actors > 1000 && format == xrgb8888 ? 1.5 : 2.5);
    for (const PixelFormat& format : {rgb565, xrgb8888})
        add("alpha 32x32", format, [=] { return translucent(format, 32); });
    for (const PixelFormat& format : {rgb565, xrgb8888}) {
        add("fill 32x32", format, [=] { return filling(format, 32); });
        add("fill screen", format, [=] { return filling(format, std::nullopt); });
    }
    for (const PixelFormat& format : {index8, rgb565, rgb888})
        add("convert screen to 32-bit", format, [=] { return conversion(format, xrgb8888); });
    for (const PixelFormat& format : {rgb565, rgb888})
        add("convert screen from 32-bit", format, [=] { return conversion(xrgb8888, format); });
    for (const int factor : {2, 3, 8})
        add(fmt::format("zoom x{}", factor), xrgb8888, [=] { return zooming(factor); });
    return cases;
}

} // namespace tabard::bench
