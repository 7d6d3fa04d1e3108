#include "core/edit/map_gesture.h"
#include "core/model/object_geometry.h"
#include "core/render/tile_art.h"
#include <cmath>

namespace tabard {
namespace {

/// A sprite tool's gesture on the tile under the pointer. A freehand stroke goes on into the tiles that it
/// enters.
class PixelGesture : public MapGesture {
public:
    PixelGesture(const MapGestureStart& start, const TileSpot& spot)
        : MapGesture(start), map_(*start.map), spot_(spot), last_(start.press)
    {
        begin();
    }

    void moveTo(const Pointer& pointer) override
    {
        if (!gesture_)
            return;
        const Position from = last_.position;
        const bool freehand = traitsOf(start_.pixels.tool).trace == Trace::Freehand;
        const int steps =
            freehand
                ? 1 + static_cast<int>(std::hypot(pointer.position.x - from.x, pointer.position.y - from.y))
                : 0;
        for (int step = 1; step <= steps; ++step) {
            const Position at{std::lerp(from.x, pointer.position.x, 1.0 * step / steps),
                              std::lerp(from.y, pointer.position.y, 1.0 * step / steps)};
            const auto next = tileSpotAt(map_, start_.layer, at);
            if (!next || next->corner == spot_.corner || !map_.pictures[next->picture].paintable)
                continue;
            last_ = pointer;
            last_.position = at;
            gesture_->moveTo(inPicture(last_));
            keep(gesture_->result());
            spot_ = *next;
            begin();
        }
        gesture_->moveTo(inPicture(last_ = pointer));
    }

    bool release() override { return !gesture_ || gesture_->release(); }

    MapPtr result() override
    {
        if (gesture_)
            keep(gesture_->result());
        return settled(start_.map, map_);
    }

private:
    Pointer inPicture(Pointer pointer) const
    {
        pointer.position = spot_.inPicture(map_, pointer.position);
        return pointer;
    }

    void begin()
    {
        Draft draft(map_.pictures[spot_.picture].sprite);
        select(draft, PixelSet(spot_.area));
        GestureStart start{draft.snapshot(), {}, start_.pixels, inPicture(last_)};
        start.press.control = start.press.control && traitsOf(start.settings.tool).trace == Trace::TwoPoints;
        start.settings.target = PaintTarget::Art;
        start.settings.symmetry = {};
        if (const int owner = start_.palettePicture; owner >= 0 && owner < std::ssize(map_.pictures) &&
                                                     owner != spot_.picture && map_.pictures[owner].sprite)
            for (Swatch* swatch : {&start.settings.primary, &start.settings.secondary})
                *swatch = map_.pictures[owner].sprite->colourOf(*swatch);
        if (traitsOf(start.settings.tool).trace != Trace::Click) {
            gesture_ = beginGesture(start);
            return;
        }
        click(draft, start);
        keep(draft.snapshot());
    }

    void keep(const SpritePtr& painted)
    {
        MapPicture& picture = map_.pictures[spot_.picture];
        if (painted->sharesAllWith(*picture.sprite))
            return;
        Sprite unselected = *painted;
        unselected.selection = nullptr;
        picture.sprite = std::make_shared<const Sprite>(std::move(unselected));
        picture.edited = true;
    }

    TileMap map_;
    TileSpot spot_;
    Pointer last_;
    std::unique_ptr<Gesture> gesture_;
};

} // namespace

Position TileSpot::inPicture(const TileMap& map, Position pixel) const
{
    return unturned(pixel - Position{1.0 * corner.x, 1.0 * corner.y}, area.size(), cell,
                    map.geometry.hexagonal()) +
           Position{1.0 * area.x, 1.0 * area.y};
}

std::optional<TileSpot> tileSpotAt(const TileMap& map, int layer, Position pixel)
{
    const Point offset = rounded(map.lookOf(layer).offset);
    const Point place = map.geometry.cellAt(pixel - Position{1.0 * offset.x, 1.0 * offset.y});
    Cell cell = map.layers[layer]->cells.at(place);
    const Tileset* tileset = map.tilesetOf(cell);
    if (tileset && !tileset->info(cell.id()).animation.empty())
        cell = cell.withId(tileset->info(cell.id()).frameAt({}).first);
    const auto pixels = map.pixelsOf(cell);
    if (!pixels || !tileset)
        return std::nullopt;
    const Rect box = map.geometry.boxOf(place);
    const int height =
        cell.has(Cell::diagonal) && !map.geometry.hexagonal() ? pixels->area.width : pixels->area.height;
    return TileSpot{cell, Point{box.x, box.bottom() - height} + tileset->offset + offset,
                    pixels->use->picture, pixels->area};
}

Result<std::unique_ptr<MapGesture>> beginPixelGesture(const MapGestureStart& start)
{
    const auto spot = tileSpotAt(*start.map, start.layer, start.press.position);
    if (!spot)
        return fail(Message::tr("this layer has no tile there to paint"));
    if (!start.map->pictures[spot->picture].paintable)
        return fail(Message::tr("only tiles from PNG, BMP, TGA and PCX files can be painted here"));
    if (!traitsOf(start.pixels.tool).inks())
        return fail(Message::tr("that tool does not paint tiles"));
    return std::make_unique<PixelGesture>(start, *spot);
}

} // namespace tabard
