#include "core/model/tile_map.h"

#include <cmath>
#include <numeric>

namespace tabard {
namespace {

template <class T>
T& replaceWithCopy(std::shared_ptr<const T>& shared)
{
    auto copy = std::make_shared<T>(*shared);
    shared = copy;
    return *copy;
}

} // namespace

LayerLook TileMap::lookOf(int layer) const
{
    LayerLook all;
    forEachAround(layers, layer, [&](const MapLayer& each) {
        const auto [alpha, tint, offset, parallax] = each.look;
        all = {all.alpha * alpha,
               multiplied(all.tint, tint),
               all.offset + offset,
               {all.parallax.x * parallax.x, all.parallax.y * parallax.y}};
    });
    const auto within = [](Position p, double most) {
        return Position{std::clamp(p.x, -most, most), std::clamp(p.y, -most, most)};
    };
    all.offset = within(all.offset, limits::mapPixels);
    all.parallax = within(all.parallax, 16);
    return all;
}

std::vector<int> TileMap::idsOf(const Tileset& tileset) const
{
    std::vector<int> ids(gridOf(tileset).area());
    std::iota(ids.begin(), ids.end(), 0);
    for (const auto& [id, info] : tileset.tiles)
        if (tileset.collection() && info.image.picture >= 0)
            ids.push_back(id);
    return ids;
}

std::optional<TilePixels> TileMap::pixelsOf(Cell cell) const
{
    const Tileset* tileset = tilesetOf(cell);
    if (!tileset)
        return std::nullopt;
    const TileInfo& info = tileset->info(cell.id());
    const PictureUse& use = tileset->collection() ? info.image : tileset->image;
    const Sprite* picture = use.picture >= 0 ? pictures[use.picture].sprite.get() : nullptr;
    const Size grid = gridOf(*tileset);
    if (!picture || (!tileset->collection() && cell.id() >= grid.width * grid.height))
        return std::nullopt;
    const Rect area = tileset->collection()
                          ? info.part.value_or(picture->bounds()).intersected(picture->bounds())
                          : tileset->areaOf(cell.id(), grid.width);
    return area.empty() ? std::nullopt : std::optional(TilePixels{&use, area});
}

int TileMap::overhang() const
{
    int most = 0;
    for (const auto& tileset : tilesets) {
        int longest = std::max(tileset->tile.width, tileset->tile.height);
        for (const auto& [id, info] : tileset->tiles)
            if (const auto pixels =
                    info.image.picture >= 0
                        ? std::optional(info.part.value_or(Rect::of(pictures[info.image.picture].size())))
                        : std::nullopt)
                longest = std::max({longest, pixels->width, pixels->height});
        const int past =
            geometry.hexagonal() ? longest : longest - std::min(geometry.tile.width, geometry.tile.height);
        most = std::max(most, std::max(past, 0) +
                                  std::max(std::abs(tileset->offset.x), std::abs(tileset->offset.y)));
    }
    return most;
}

const Sprite* TileMap::spriteOf(const MapObject& object) const
{
    const Property* file = object.property(spriteProperty);
    const auto found = file && file->type == Property::Type::File ? sprites.find(file->value) : sprites.end();
    return found != sprites.end() ? found->second.get() : nullptr;
}

TexturePtr TileMap::textureOf(const MapObject& object) const
{
    const Property* file = object.property(textureProperty);
    const auto found =
        file && file->type == Property::Type::File ? textures.find(file->value) : textures.end();
    return found != textures.end() ? found->second : nullptr;
}

Rect TileMap::paintableCells() const
{
    const int reach =
        std::min(limits::side, limits::mapPixels / std::max(geometry.tile.width, geometry.tile.height)) / 2;
    return infinite ? Rect{}.grown(reach) : Rect::of(geometry.size);
}

Rect TileMap::usedCells() const
{
    constexpr int block = 16;
    Rect used;
    for (const auto& layer : layers)
        used = infinite ? used.united(layer->cells.bounds()) : used;
    if (used.empty())
        return Rect::of(geometry.size);
    const Point first{floorDivided(used.x, block) * block, floorDivided(used.y, block) * block};
    return Rect::at(first, {partsCovering(used.right() - first.x, block) * block,
                            partsCovering(used.bottom() - first.y, block) * block});
}

Rect TileMap::pixelBounds() const
{
    const Rect plain = geometry.pixelsOf(usedCells());
    Rect all = plain;
    for (int layer = 0; layer < layerCount(); ++layer) {
        const Position offset = layers[layer]->group() ? Position{} : lookOf(layer).offset;
        const auto outwards = [](double value) {
            return static_cast<int>(value < 0 ? std::floor(value) : std::ceil(value));
        };
        all = all.united(plain.translated({outwards(offset.x), outwards(offset.y)}));
    }
    return all;
}

int TileMap::freeObjectId() const
{
    int id = nextObjectId;
    for (const auto& layer : layers)
        for (const MapObject& object : *layer->objects)
            id = std::max(id, object.id + 1);
    return id;
}

bool TileMap::sharesAllWith(const TileMap& other) const
{
    return subject == other.subject && geometry == other.geometry && infinite == other.infinite &&
           background == other.background && parallaxOrigin == other.parallaxOrigin && data == other.data &&
           layers == other.layers && tilesets == other.tilesets && pictures == other.pictures;
}

MapLayer& TileMap::editLayer(int layer)
{
    return replaceWithCopy(layers[layer]);
}

MapObjects& TileMap::editObjects(int layer)
{
    return replaceWithCopy(editLayer(layer).objects);
}

Tileset& TileMap::editTileset(int tileset)
{
    Tileset& copy = replaceWithCopy(tilesets[tileset]);
    copy.edited = true;
    return copy;
}

Result<> checkGeometry(const MapGeometry& geometry)
{
    const std::int64_t cells = std::int64_t{geometry.size.width} * geometry.size.height;
    const int longest = std::max(geometry.size.width, geometry.size.height);
    if (geometry.size.empty() || geometry.tile.empty() || longest > limits::side ||
        cells > limits::imagePixels ||
        std::int64_t{longest} * std::max(geometry.tile.width, geometry.tile.height) > limits::mapPixels)
        return fail(Message::tr("a map has 1 to %1 cells a side, %2 in all, and at most %3 pixels a side")
                        .arg(limits::side)
                        .arg(limits::imagePixels)
                        .arg(limits::mapPixels));
    return {};
}

} // namespace tabard
