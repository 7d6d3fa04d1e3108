#include "core/edit/coverage.h"
#include "core/edit/map_gesture.h"

#include <cmath>
#include <deque>
#include <utility>

namespace tabard {
namespace {

Rect between(Point a, Point b)
{
    return Rect::at(a, {1, 1}).united(Rect::at(b, {1, 1}));
}

/// Puts tiles in one layer, within the map and its selection.
class TileInk {
public:
    explicit TileInk(const MapGestureStart& start)
        : start_(start), map_(*start.map), cells_(map_.layers[start.layer]->cells),
          limits_(map_.paintableCells()), random_(start.seed)
    {
        std::vector<double> weights;
        for (const auto& [place, cell] : start.hand.stamp.parts) {
            period_ = period_.united(Rect::at(place, {1, 1}));
            weights.push_back(
                map_.tilesetOf(cell) ? std::max(map_.tilesetOf(cell)->info(cell.id()).probability, 1e-9) : 1);
        }
        chance_ = {weights.begin(), weights.end()};
    }

    CellDraft& cells() { return cells_; }
    bool mayChange(Point at) const
    {
        return limits_.contains(at) && (!map_.selection || map_.selection->contains(at));
    }
    void set(Point at, Cell cell)
    {
        if (mayChange(at))
            cells_.set(at, cell);
    }

    void stamp(Point at)
    {
        if (start_.random)
            set(at, anyTile());
        for (const auto& [place, cell] :
             std::span(start_.hand.stamp.parts).first(start_.random ? 0 : start_.hand.stamp.parts.size()))
            set(map_.geometry.fromLattice(map_.geometry.toLattice(at) + place), cell);
    }

    /// With the stamp repeated, starting from `from`.
    void fill(const PixelSet& area, Point from)
    {
        std::vector<Cell> pattern(period_.size().area());
        for (const auto& [place, cell] : start_.hand.stamp.parts)
            pattern[(place.y - period_.y) * std::size_t{1} * period_.width + place.x - period_.x] = cell;
        for (const Span span : area.spans()) {
            for (int x = span.left; x < span.right; ++x) {
                const Point place = map_.geometry.toLattice({x, span.y}) - map_.geometry.toLattice(from);
                const Cell cell =
                    start_.random
                        ? anyTile()
                        : pattern[wrappedIn(place.y, period_.height) * std::size_t{1} * period_.width +
                                  wrappedIn(place.x, period_.width)];
                if (!cell.empty())
                    set({x, span.y}, cell);
            }
        }
    }

    MapPtr result()
    {
        TileMap changed = map_;
        changed.editLayer(start_.layer).cells = cells_.freeze();
        return settled(start_.map, std::move(changed));
    }

private:
    Cell anyTile() { return start_.hand.stamp.parts[chance_(random_)].cell; }

    const MapGestureStart& start_;
    const TileMap& map_;
    CellDraft cells_;
    Rect limits_;
    Rect period_;
    std::minstd_rand random_;
    std::discrete_distribution<std::size_t> chance_;
};

/// The stamp, the terrain brush and the eraser.
class TileStroke : public MapGesture {
public:
    explicit TileStroke(const MapGestureStart& start)
        : MapGesture(start), ink_(start_), last_(start.inLayer(start.press))
    {
        if (start.tool == MapTool::Terrain)
            terrain_ = std::make_unique<TerrainBrush>(
                *start.map,
                TerrainChoice{hand_.terrain.tileset, hand_.terrain.set,
                              start.press.secondary ? 0 : hand_.terrain.terrain},
                start.seed);
        lastCell_ = start.lineFrom;
        drawTo(start.press);
    }

    void moveTo(const Pointer& pointer) override { drawTo(pointer); }
    MapPtr result() override { return ink_.result(); }

private:
    void drawTo(const Pointer& pointer)
    {
        const MapGeometry& geometry = start_.map->geometry;
        const Position to = start_.inLayer(pointer);
        const Position from = std::exchange(last_, to);
        if (terrain_) {
            const int steps = 1 + static_cast<int>(3 * std::hypot(to.x - from.x, to.y - from.y) /
                                                   std::min(geometry.tile.width, geometry.tile.height));
            for (int step = 1; step <= steps; ++step)
                terrain_->paint(ink_.cells(),
                                {std::lerp(from.x, to.x, 1.0 * step / steps),
                                 std::lerp(from.y, to.y, 1.0 * step / steps)},
                                pointer.control, [this](Point at) { return ink_.mayChange(at); });
            return;
        }
        const Point cell = geometry.cellAt(to);
        const std::optional<Point> before = std::exchange(lastCell_, cell);
        for (const Point place :
             linePoints(geometry.toLattice(before.value_or(cell)), geometry.toLattice(cell))) {
            const Point at = geometry.fromLattice(place);
            if (start_.tool == MapTool::Eraser)
                ink_.set(at, {});
            else if (at != before || before == start_.lineFrom)
                ink_.stamp(at);
        }
    }

    TileInk ink_;
    std::unique_ptr<TerrainBrush> terrain_;
    Position last_;
    std::optional<Point> lastCell_;
};

/// What is dragged out as a rectangle of cells, or found by a click.
class AreaGesture : public MapGesture {
public:
    explicit AreaGesture(const MapGestureStart& start) : MapGesture(start), from_(start.cellOf(start.press))
    {
        stretchTo(start.press);
    }

    void moveTo(const Pointer& pointer) override { stretchTo(pointer); }
    bool slow() const override
    {
        constexpr std::size_t quickCells = 4096;
        return !captures() &&
               (floods() || (start_.tool != MapTool::Select && area_.size().area() > quickCells));
    }

    bool release() override
    {
        const TileMap& map = *start_.map;
        if (captures())
            hand_.stamp = TileStamp::of(map.geometry, PixelSet(area_),
                                        [&](Point at) { return map.layers[start_.layer]->cells.at(at); });
        return true;
    }

    MapPtr result() override
    {
        if (captures())
            return start_.map;
        const PixelSet area =
            floods() ? cellsLike(*start_.map, start_.layer, from_, start_.tool != MapTool::SameTile)
            : start_.tool == MapTool::Ellipse ? ellipseIn(area_)
                                              : PixelSet(area_);
        if (start_.tool >= MapTool::Select) {
            const Combine how = GestureStart{.press = start_.press}.combine();
            TileMap changed = *start_.map;
            // A click without a drag lets go of the selection.
            selectCells(changed,
                        start_.tool == MapTool::Select && !dragged_ && how == Combine::Replace ? PixelSet()
                                                                                               : area,
                        how);
            return settled(start_.map, std::move(changed));
        }
        TileInk ink(start_);
        if (start_.tool != MapTool::Eraser)
            ink.fill(area, floods() ? from_ : area_.origin());
        for (const Span span : start_.tool == MapTool::Eraser ? area.spans() : Spans())
            for (int x = span.left; x < span.right; ++x)
                ink.set({x, span.y}, {});
        return ink.result();
    }

private:
    bool captures() const
    {
        return start_.press.secondary && start_.tool < MapTool::Select && start_.tool != MapTool::Eraser;
    }
    bool floods() const { return start_.tool == MapTool::Fill || start_.tool > MapTool::Select; }

    void stretchTo(const Pointer& pointer)
    {
        const MapGeometry& geometry = start_.map->geometry;
        Point to = start_.cellOf(pointer);
        dragged_ = dragged_ || std::hypot(pointer.position.x - start_.press.position.x,
                                          pointer.position.y - start_.press.position.y) > pointer.reach;
        if (const int side = std::max(std::abs(to.x - from_.x), std::abs(to.y - from_.y));
            pointer.shift && start_.tool < MapTool::Select)
            to = from_ + Point{to.x < from_.x ? -side : side, to.y < from_.y ? -side : side};
        area_ = between(from_, to).intersected(start_.map->paintableCells().grown(1));
        band_.clear();
        if (area_.empty() || (floods() && !captures()))
            return;
        const Rect pixels = geometry.pixelsOf(area_);
        for (const Point corner : {Point{0, 0}, {1, 0}, {1, 1}, {0, 1}})
            band_.push_back(
                geometry.isometric()
                    ? geometry.toPixels({1.0 * (area_.x + corner.x * area_.width) * geometry.tile.height,
                                         1.0 * (area_.y + corner.y * area_.height) * geometry.tile.height})
                    : Position{1.0 * (pixels.x + corner.x * pixels.width),
                               1.0 * (pixels.y + corner.y * pixels.height)});
    }

    Point from_;
    Rect area_;
    bool dragged_ = false;
};

} // namespace

PixelSet cellsLike(const TileMap& map, int layer, Point seed, bool joined)
{
    const CellGrid& cells = map.layers[layer]->cells;
    const Cell wanted = cells.at(seed);
    // An infinite map is filled as far as it has been drawn.
    const Rect within = map.selection && joined && map.selection->contains(seed) && map.infinite
                            ? map.selection->bounds()
                            : map.usedCells();
    if (!within.contains(seed) || !limits::checkImage(within.width, within.height))
        return {};
    if (!joined)
        return pixelsWhere(within, [&](Point at) { return cells.at(at) == wanted; });
    std::vector<bool> taken(within.size().area());
    const auto flag = [&](Point at) {
        return taken[(at.y - within.y) * std::size_t{1} * within.width + at.x - within.x];
    };
    const std::vector<Point> steps = map.geometry.sideSteps();
    Rect reached = Rect::at(seed, {1, 1});
    flag(seed) = true;
    for (std::deque open{seed}; !open.empty(); open.pop_front()) {
        for (const Point step : steps) {
            const Point next = map.geometry.fromLattice(map.geometry.toLattice(open.front()) + step);
            if (within.contains(next) && !flag(next) && cells.at(next) == wanted) {
                flag(next) = true;
                reached = reached.united(Rect::at(next, {1, 1}));
                open.push_back(next);
            }
        }
    }
    return pixelsWhere(reached, flag);
}

void selectCells(TileMap& map, const PixelSet& cells, Combine how)
{
    const PixelSet old = map.selection ? *map.selection : PixelSet();
    PixelSet now = combined(old, cells, how);
    if (!map.infinite)
        now = now.intersected(PixelSet(map.paintableCells()));
    map.selection = now.empty() ? nullptr : std::make_shared<const PixelSet>(std::move(now));
}

Result<std::unique_ptr<MapGesture>> beginTileGesture(const MapGestureStart& start)
{
    const MapTool tool = start.tool;
    if (tool == MapTool::Terrain && !start.hand.terrain.in(*start.map))
        return fail(Message::tr("choose a terrain in the Tiles panel first"));
    if (tool < MapTool::Select && tool != MapTool::Terrain && tool != MapTool::Eraser &&
        !start.press.secondary && start.hand.stamp.parts.empty())
        return fail(Message::tr("choose tiles in the Tiles panel first, or right-drag over some on the map"));
    if (tool == MapTool::Terrain || (tool <= MapTool::Eraser && !start.press.secondary))
        return std::make_unique<TileStroke>(start);
    return std::make_unique<AreaGesture>(start);
}

} // namespace tabard
