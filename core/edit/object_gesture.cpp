#include "core/edit/map_gesture.h"
#include "core/model/object_geometry.h"

#include <cmath>
#include <numbers>

namespace tabard {
namespace {

bool near(Position a, Position b, double reach)
{
    return std::hypot(a.x - b.x, a.y - b.y) <= reach;
}

/// A gesture that makes one layer's objects afresh from those it started with.
class ObjectGesture : public MapGesture {
public:
    explicit ObjectGesture(const MapGestureStart& start) : MapGesture(start), objects_(before()) {}

    MapPtr result() override
    {
        TileMap changed = map();
        changed.editLayer(start_.layer).objects = std::make_shared<const MapObjects>(objects_);
        changed.nextObjectId =
            objects_.size() > before().size() ? objects_.back().id + 1 : changed.nextObjectId;
        return settled(start_.map, std::move(changed));
    }

protected:
    const TileMap& map() const { return *start_.map; }
    const MapObjects& before() const { return *map().layers[start_.layer]->objects; }

    /// In objects' coordinates: whole pixels, or with Ctrl whole cells.
    Position snapped(Position place, const Pointer& pointer) const
    {
        const Size cell = map().geometry.tile;
        const Position step =
            !pointer.control
                ? Position{1, 1}
                : Position{1.0 * (map().geometry.isometric() ? cell.height : cell.width), 1.0 * cell.height};
        return {std::round(place.x / step.x) * step.x + 0.0, std::round(place.y / step.y) * step.y + 0.0};
    }
    Position placeOf(const Pointer& pointer) const
    {
        return map().geometry.fromPixels(start_.inLayer(pointer));
    }

    MapObjects objects_;
};

class Adding : public ObjectGesture {
public:
    explicit Adding(const MapGestureStart& start)
        : ObjectGesture(start), from_(snapped(placeOf(start.press), start.press))
    {
        MapObject& added = objects_.emplace_back(MapObject{.id = map().freeObjectId(), .position = from_});
        hand_.objects = {added.id};
        if (start.tool == MapTool::AddTile) {
            added.tile = hand_.stamp.first();
            const auto pixels = map().pixelsOf(added.tile);
            const Size size = pixels ? pixels->area.size() : map().geometry.tile;
            added.extent = {1.0 * size.width, 1.0 * size.height};
        } else if (start.tool == MapTool::AddPolygon) {
            added.shape = Shape::Polyline;
            added.points.resize(1);
        } else if (start.tool != MapTool::AddRectangle) {
            added.shape = start.tool == MapTool::AddPoint ? Shape::Point : Shape::Ellipse;
        }
        follow(start.press);
    }

    void moveTo(const Pointer& pointer) override { follow(pointer); }

    /// A click on a polygon's first point closes it, and one on its last leaves it a line.
    bool release() override
    {
        MapObject& added = objects_.back();
        if (start_.tool != MapTool::AddPolygon) {
            if (added.shape != Shape::Point && (added.extent.x == 0 || added.extent.y == 0))
                added.extent = {1.0 * map().geometry.tile.width, 1.0 * map().geometry.tile.height};
            return true;
        }
        const bool closes = added.points.size() >= 3 && near(next_, {}, start_.press.reach);
        const bool ends = added.points.size() >= 2 && near(next_, added.points.back(), start_.press.reach);
        added.shape = closes ? Shape::Polygon : Shape::Polyline;
        if (!closes && !near(next_, added.points.back(), start_.press.reach))
            added.points.push_back(next_);
        return closes || ends;
    }

    MapPtr result() override
    {
        return objects_.back().points.size() == 1 ? start_.map : ObjectGesture::result();
    }

private:
    void follow(const Pointer& pointer)
    {
        MapObject& added = objects_.back();
        const Position to = snapped(placeOf(pointer), pointer);
        if (start_.tool == MapTool::AddPolygon) {
            next_ = to - from_;
            band_ = {map().geometry.toPixels(from_ + added.points.back()), map().geometry.toPixels(to)};
        } else if (start_.tool == MapTool::AddTile || added.shape == Shape::Point) {
            added.position = to;
        } else {
            added.position = {std::min(from_.x, to.x), std::min(from_.y, to.y)};
            added.extent = {std::abs(to.x - from_.x), std::abs(to.y - from_.y)};
        }
    }

    Position from_;
    Position next_;
};

class Choosing : public ObjectGesture {
public:
    explicit Choosing(const MapGestureStart& start) : ObjectGesture(start)
    {
        std::vector<int>& chosen = hand_.objects;
        const Position at = start.inLayer(start.press);
        const auto only =
            chosen.size() == 1 ? std::ranges::find(before(), chosen[0], &MapObject::id) : before().end();
        const std::vector<Position> handles =
            only != before().end() ? handlesOf(map(), *only, start.press.reach) : std::vector<Position>();
        if (const auto handle =
                std::ranges::find_if(handles, [&](Position p) { return near(p, at, start.press.reach); });
            handle != handles.end()) {
            held_ = only - before().begin();
            handle_ = handle - handles.begin();
            grip_ = handle_ + 1 == handles.size() ? Grip::Turn
                    : only->points.empty()        ? Grip::Corner
                                                  : Grip::Point;
            return;
        }
        const auto hit = objectAt(map(), before(), at, start.press.reach);
        const bool was = hit && std::ranges::count(chosen, before()[*hit].id) > 0;
        if (!start.press.shift && !was)
            chosen.clear();
        if (!hit)
            return;
        grip_ = Grip::Move;
        held_ = *hit;
        if (!was)
            chosen.push_back(before()[held_].id);
        else if (start.press.shift)
            std::erase(chosen, before()[held_].id);
    }

    void moveTo(const Pointer& pointer) override
    {
        dragged_ = dragged_ || !near(pointer.position, start_.press.position, pointer.reach / 2);
        if (!dragged_)
            return;
        objects_ = before();
        if (grip_ == Grip::Band)
            chooseWithin(pointer);
        else if (grip_ == Grip::Move)
            move(pointer);
        else if (grip_ == Grip::Corner)
            stretch(objects_[held_], pointer);
        else
            grip_ == Grip::Turn ? turn(objects_[held_], pointer) : movePoint(objects_[held_], pointer);
    }

private:
    enum class Grip : std::uint8_t { Band, Move, Corner, Point, Turn };

    void chooseWithin(const Pointer& pointer)
    {
        const Position a = start_.inLayer(start_.press);
        const Position b = start_.inLayer(pointer);
        band_ = {a, {b.x, a.y}, b, {a.x, b.y}};
        hand_.objects = start_.press.shift ? start_.hand.objects : std::vector<int>();
        std::set<int> ids(hand_.objects.begin(), hand_.objects.end());
        for (const MapObject& object : objects_)
            if (object.visible && !boundsOf(outlineOf(map(), object)).intersected(boundsOf(band_)).empty() &&
                ids.insert(object.id).second)
                hand_.objects.push_back(object.id);
    }

    void move(const Pointer& pointer)
    {
        const Position from = objects_[held_].position;
        const Position by = snapped(from + placeOf(pointer) - placeOf(start_.press), pointer) - from;
        const std::set<int> ids(hand_.objects.begin(), hand_.objects.end());
        for (MapObject& object : objects_)
            object.position = object.position + (ids.contains(object.id) ? by : Position{});
    }

    /// Moves it so that this corner of its frame is where it was.
    void pin(MapObject& object, std::size_t corner, Position where) const
    {
        const MapGeometry& geometry = map().geometry;
        object.position = object.position + geometry.fromPixels(where) -
                          geometry.fromPixels(frameOf(map(), object)[corner]);
    }

    void stretch(MapObject& object, const Pointer& pointer) const
    {
        const std::size_t opposite = (handle_ + 2) % 4;
        const Position anchor = frameOf(map(), object)[opposite];
        Position reach = turnedAbout(start_.inLayer(pointer), anchor, -object.degrees);
        reach = object.tile.empty() ? map().geometry.fromPixels(reach) - map().geometry.fromPixels(anchor)
                                    : reach - anchor;
        const Position size = snapped(
            {handle_ == 1 || handle_ == 2 ? reach.x : -reach.x, handle_ >= 2 ? reach.y : -reach.y}, pointer);
        object.extent = {std::max(size.x, 1.0), std::max(size.y, 1.0)};
        pin(object, opposite, anchor);
    }

    void movePoint(MapObject& object, const Pointer& pointer) const
    {
        const MapGeometry& geometry = map().geometry;
        const Position upright =
            turnedAbout(start_.inLayer(pointer), geometry.toPixels(object.position), -object.degrees);
        object.points[handle_] = snapped(geometry.fromPixels(upright), pointer) - object.position;
    }

    void turn(MapObject& object, const Pointer& pointer) const
    {
        const Outline frame = frameOf(map(), object);
        const Position middle{(frame[0].x + frame[2].x) / 2, (frame[0].y + frame[2].y) / 2};
        const auto angle = [&](const Pointer& p) {
            return std::atan2(start_.inLayer(p).y - middle.y, start_.inLayer(p).x - middle.x) * 180 /
                   std::numbers::pi;
        };
        const double step = pointer.control ? 15 : 1;
        const double by = std::round((object.degrees + angle(pointer) - angle(start_.press)) / step) * step -
                          object.degrees;
        object.degrees = std::remainder(object.degrees + by, 360);
        pin(object, 0, turnedAbout(frame[0], middle, by));
    }

    Grip grip_ = Grip::Band;
    std::size_t held_ = 0;
    std::size_t handle_ = 0;
    bool dragged_ = false;
};

} // namespace

std::vector<Position> handlesOf(const TileMap& map, const MapObject& object, double reach)
{
    if (object.shape == Shape::Point || map.spriteOf(object))
        return {};
    const Outline frame = frameOf(map, object);
    std::vector<Position> handles = object.points.empty() ? frame : outlineOf(map, object);
    const Position top{(frame[0].x + frame[1].x) / 2, (frame[0].y + frame[1].y) / 2};
    handles.push_back(turnedAbout(top - Position{0, 3 * reach}, top, object.degrees));
    return handles;
}

Result<std::unique_ptr<MapGesture>> beginObjectGesture(const MapGestureStart& start)
{
    if (start.tool == MapTool::AddTile && start.hand.stamp.parts.empty())
        return fail(Message::tr("choose tiles in the Tiles panel first, or right-drag over some on the map"));
    if (start.tool == MapTool::Objects)
        return std::make_unique<Choosing>(start);
    return std::make_unique<Adding>(start);
}

} // namespace tabard
