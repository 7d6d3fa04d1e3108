#include "core/render/tile_art.h"

#include "core/model/object_geometry.h"
#include "core/render/flatten.h"

#include "core/render/generated_art.h"
#include "core/surface/blit.h"
#include "core/surface/convert.h"

#include <cmath>

namespace tabard {
namespace {

std::span<Rgba> pixelsOf(Surface& colours)
{
    return {reinterpret_cast<Rgba*>(colours.view().pixels), colours.size().area()};
}

double degreesOf(Cell cell)
{
    return (cell.has(Cell::diagonal) ? 60 : 0) + (cell.has(Cell::third) ? 120 : 0);
}

/// As Tiled does it: a translucent pixel is tinted as if it lay on white.
Rgba tinted(Rgba colour, Rgba tint)
{
    if (tint.opaque() != Rgba::grey(255))
        colour = mix(Rgba::grey(255), colour, colour.a).withAlpha(colour.a);
    return multiplied(colour, tint);
}

Rgba averageOf(const SurfaceView& colours)
{
    std::array<std::int64_t, 4> sums{};
    forEachPoint(colours.size, [&](Point p, std::size_t) {
        const Rgba c = Rgba::fromBits(colours.at(p));
        sums = {sums[0] + c.r * c.a, sums[1] + c.g * c.a, sums[2] + c.b * c.a, sums[3] + c.a};
    });
    const auto mean = [](std::int64_t sum, std::int64_t count) {
        return static_cast<std::uint8_t>(sum / std::max<std::int64_t>(count, 1));
    };
    return {mean(sums[0], sums[3]), mean(sums[1], sums[3]), mean(sums[2], sums[3]),
            mean(sums[3], static_cast<std::int64_t>(colours.size.area()))};
}

/// Its edges stay hard, so that neighbours leave no seams.
Surface shrunk(const Surface& colours, int step)
{
    Surface small({partsCovering(colours.size().width, step), partsCovering(colours.size().height, step)},
                  formats::abgr8888);
    forEachPoint(small.size(), [&](Point p, std::size_t i) {
        const SurfaceView block = colours.view().part({p.x * step, p.y * step, step, step});
        pixelsOf(small)[i] =
            averageOf(block).withAlpha(block.colourAt({block.size.width / 2, block.size.height / 2}).a);
    });
    return small;
}

} // namespace

Surface coloursOf(const TileMap& map, const PictureUse& use, Rect area)
{
    const Sprite& sprite = *map.pictures[use.picture].sprite;
    Surface colours(area.size(), formats::abgr8888);
    const TexelImage texels = flatten(sprite, 0, area);
    std::ranges::transform(texels.values(), pixelsOf(colours).begin(), [&](Rgba value) {
        const Rgba colour = sprite.colourOf(Texel{value, {}});
        return colour == use.key || colour.a == 0 ? Rgba{} : colour;
    });
    return colours;
}

Position unturned(Position shown, Size tile, Cell cell, bool hexagonal)
{
    const bool swapped = !hexagonal && cell.has(Cell::diagonal);
    const Position extent{1.0 * (swapped ? tile.height : tile.width),
                          1.0 * (swapped ? tile.width : tile.height)};
    Position p = hexagonal ? turnedAbout(shown, {extent.x / 2, extent.y / 2}, -degreesOf(cell)) : shown;
    p = {cell.has(Cell::across) ? extent.x - p.x : p.x, cell.has(Cell::down) ? extent.y - p.y : p.y};
    return swapped ? Position{p.y, p.x} : p;
}

TilePicture pictureOf(const TileMap& map, Cell cell)
{
    const auto source = map.pixelsOf(cell);
    if (!source) {
        constexpr int largest = 256;
        const Size size{std::min(map.geometry.tile.width, largest),
                        std::min(map.geometry.tile.height, largest)};
        return {crossOf(size), {0, -size.height}};
    }
    Surface plain = coloursOf(map, *source->use, source->area);
    const Size size = plain.size();
    const bool hexagonal = map.geometry.hexagonal();
    const Size shown = !hexagonal && cell.has(Cell::diagonal) ? Size{size.height, size.width} : size;
    const Point offset = map.tilesetOf(cell)->offset - Point{0, shown.height};
    if (cell.flags() == 0)
        return {std::move(plain), offset};
    const int reach =
        static_cast<int>(std::hypot(size.width, size.height)) - std::min(size.width, size.height);
    const Rect area = Rect::of(shown).grown(hexagonal && degreesOf(cell) != 0 ? reach / 2 + 1 : 0);
    Surface turned(area.size(), formats::abgr8888);
    forEachPoint(area.size(), [&](Point p, std::size_t i) {
        const Point from = rounded(unturned(Position::middleOf(p + area.origin()), size, cell, hexagonal) -
                                   Position{0.5, 0.5});
        pixelsOf(turned)[i] = Rect::of(size).contains(from) ? plain.view().colourAt(from) : Rgba{};
    });
    return {std::move(turned), offset + area.origin()};
}

ArtCache::ArtCache(const TileMap& map, Device device)
    : map_{.geometry = map.geometry, .tilesets = map.tilesets, .pictures = map.pictures}, device_(device),
      bank_({map.geometry.tile.width / device_.step, map.geometry.tile.height / device_.step}, device_.format)
{
    for (const std::uint8_t index : paintableIndices(device_.palette, device_.clear))
        indices_.try_emplace(device_.palette[index].opaque().bits(), index);
}

bool ArtCache::suits(const TileMap& map) const
{
    return map.geometry == map_.geometry && map.tilesets == map_.tilesets && map.pictures == map_.pictures;
}

Surface ArtCache::indicesOf(const Surface& colours)
{
    Surface indices(colours.size(), formats::index8);
    forEachPoint(colours.size(), [&](Point p, std::size_t) {
        const Rgba colour = Rgba::fromBits(colours.view().at(p));

        if (!colour.solid()) {
            indices.view().set(p, device_.clear);
            return;
        }
        const auto [known, isNew] = indices_.try_emplace(colour.opaque().bits());
        if (isNew && device_.grows && !device_.palette.full()) {
            known->second = device_.palette.append(colour.opaque());
        } else if (isNew) {
            lossy_ = true;
            if (!matcher_)
                matcher_.emplace(device_.palette, paintableIndices(device_.palette, device_.clear));
            known->second = matcher_->nearest(colour.opaque());
        }
        indices.view().set(p, known->second);
    });
    return indices;
}

Art ArtCache::prepareAsItIs(Surface colours, Rgba tint)
{
    if (tint != Rgba::grey(255))
        std::ranges::transform(pixelsOf(colours), pixelsOf(colours).begin(),
                               [tint](Rgba colour) { return tinted(colour, tint); });
    return {device_.format.indexed() ? indicesOf(colours) : std::move(colours)};
}

Art ArtCache::prepare(Surface colours, Point offset, Rgba tint, bool banks)
{
    const int step = device_.step;
    const Size cell = map_.geometry.tile;
    banks = banks && colours.size() == cell && offset == Point{0, -cell.height} && cell.width % step == 0 &&
            cell.height % step == 0;
    const Rgba average = step > 1 ? tinted(averageOf(colours.view()), tint) : Rgba{};
    Art art = prepareAsItIs(step > 1 ? shrunk(colours, step) : std::move(colours), tint);
    art.offset = offset;
    art.average = average;
    if (banks)
        art.banked =
            device_.format.indexed() ? bank_.add(art.pixels.view(), device_.clear) : addToBank(art.pixels);
    return art;
}

// Each tile has a key of its own, which none of its pixels has.
TileBank::Number ArtCache::addToBank(Surface& colours)
{
    const std::span<const Rgba> all = pixelsOf(colours);
    if (std::ranges::any_of(all, [](Rgba colour) { return colour.a != 0 && colour.a != 255; }))
        return 0;
    Surface packed = converted(colours.view(), device_.format);
    const MutableView view = packed.view();
    std::vector<bool> taken(std::min<std::size_t>(all.size() + 1, 1 << 15));
    forEachPoint(view.size, [&](Point p, std::size_t i) {
        if (const Pixel value = view.at(p) & view.format.usedBits(); all[i].a != 0 && value < taken.size())
            taken[value] = true;
    });
    const auto key = static_cast<Pixel>(std::ranges::find(taken, false) - taken.begin());
    forEachPoint(view.size, [&](Point p, std::size_t i) { view.set(p, all[i].a == 0 ? key : view.at(p)); });
    return key < taken.size() ? bank_.add(view, key) : 0;
}

const Art& ArtCache::tile(Cell cell, Rgba tint)
{
    const auto [found, isNew] = tiles_.try_emplace(std::uint64_t{tint.bits()} << 32 | cell.bits);
    if (isNew) {
        TilePicture picture = pictureOf(map_, cell);
        found->second = prepare(std::move(picture.pixels), picture.offset, tint, true);
        if (const Tileset* tileset = map_.tilesetOf(cell);
            tileset && !tileset->info(cell.id()).animation.empty())
            found->second.animation = &tileset->info(cell.id());
    }
    return found->second;
}

const Art& ArtCache::picture(const PictureUse& use, Rgba tint)
{
    const auto [found, isNew] =
        pictures_.try_emplace({use.picture, use.key.value_or(Rgba{}).bits(), tint.bits()});
    if (const SpritePtr& sprite = map_.pictures[use.picture].sprite; isNew)
        found->second =
            prepare(sprite ? coloursOf(map_, use, sprite->bounds()) : crossOf({32, 32}), {}, tint);
    return found->second;
}

const GeneratedTexture& ArtCache::texture(const TexturePtr& recipe, Size size, const std::string& team)
{
    // Resizing an object asks for every size on the way.
    if (constexpr std::size_t mostKept = 1 << 25; texturePixels_ > mostKept) {
        textures_.clear();
        texturePixels_ = 0;
    }
    const auto [found, isNew] = textures_.try_emplace({recipe, size.width, size.height, team});
    if (isNew) {
        auto made = generate(*recipe, size, team);
        found->second = made ? std::move(*made) : GeneratedTexture{crossOf(size), {}, Rect::of(size)};
        texturePixels_ += found->second.colours.size().area();
    }
    return found->second;
}

void ArtCache::draw(const MutableView& target, const Art& art, Point at) const
{
    if (target.format.indexed())
        blitKeyed(target, art.pixels.view(), at, device_.clear);
    else
        blitAlpha(target, art.pixels.view(), at);
}

} // namespace tabard
