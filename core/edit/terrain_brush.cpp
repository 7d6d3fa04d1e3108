#include "core/edit/terrain_brush.h"

#include "core/edit/stamp.h"

#include <cmath>
#include <deque>
#include <utility>

namespace tabard {
namespace {

constexpr int unreachable = 1000;

/// What the cell shows in each direction, of a tile with these marks.
TerrainMarks shownBy(const TerrainMarks& marks, Cell cell)
{
    TerrainMarks shown{};
    for (std::size_t n = 0; n < compass.size(); ++n) {
        Point way = cell.has(Cell::diagonal) ? Point{compass[n].y, compass[n].x} : compass[n];
        way = {cell.has(Cell::across) ? -way.x : way.x, cell.has(Cell::down) ? -way.y : way.y};
        shown[std::ranges::find(compass, way) - compass.begin()] = marks[n];
    }
    return shown;
}

Position alongLattice(const MapGeometry& geometry, Position offset)
{
    return geometry.square() ? offset : Position{offset.y + offset.x, offset.y - offset.x};
}

} // namespace

const TerrainSet* TerrainChoice::in(const TileMap& map) const
{
    if (tileset >= std::ssize(map.tilesets) || set >= std::ssize(map.tilesets[tileset]->terrainSets))
        return nullptr;
    const TerrainSet& found = map.tilesets[tileset]->terrainSets[set];
    return terrain <= std::ssize(found.terrains) ? &found : nullptr;
}

std::size_t nearestDirection(const TerrainSet& set, Position inTile)
{
    const auto* nearest = std::ranges::min_element(compass, {}, [&](const Point& way) {
        return set.uses(&way - compass.data()) ? std::hypot(inTile.x - way.x / 2.0, inTile.y - way.y / 2.0)
                                               : HUGE_VAL;
    });
    return nearest - compass.data();
}

void markTerrain(TileMap& map, TerrainChoice choice, int tile, Position inTile)
{
    TerrainSet& set = map.editTileset(choice.tileset).terrainSets[choice.set];
    set.marks[tile][nearestDirection(set, inTile)] = static_cast<std::uint8_t>(choice.terrain);
    if (set.marks[tile] == TerrainMarks{})
        set.marks.erase(tile);
}

void removeTerrain(TileMap& map, TerrainChoice choice)
{
    std::vector<TerrainSet>& sets = map.editTileset(choice.tileset).terrainSets;
    TerrainSet& set = sets[choice.set];
    set.terrains.erase(set.terrains.begin() + choice.terrain - 1);
    for (auto& entry : set.marks)
        for (std::uint8_t& mark : entry.second)
            mark = mark == choice.terrain ? 0 : mark - (mark > choice.terrain ? 1 : 0);
    std::erase_if(set.marks, [](const auto& entry) { return entry.second == TerrainMarks{}; });
    if (set.terrains.empty())
        sets.erase(sets.begin() + choice.set);
}

TerrainBrush::TerrainBrush(const TileMap& map, TerrainChoice choice, std::uint32_t seed)
    : geometry_(map.geometry), set_(*choice.in(map)), choice_(choice), random_(seed)
{
    for (auto& [id, marks] : set_.marks) {
        for (std::size_t n = 0; n < marks.size(); ++n)
            marks[n] = set_.uses(n) ? marks[n] : 0;
        if (marks != TerrainMarks{})
            addCandidates(*map.tilesets[choice.tileset], id, marks);
    }
    measureDistances();
    if (choice.terrain == 0)
        candidates_.emplace_back();
}

void TerrainBrush::addCandidates(const Tileset& tileset, int id, const TerrainMarks& marks)
{
    double weight = tileset.info(id).probability;
    for (const std::uint8_t mark : marks)
        weight *= mark > 0 ? set_.terrains[mark - 1].probability : 1;
    const Tileset::Turns turns = tileset.turns;
    std::vector cells{Cell::of(choice_.tileset, id)};
    for (std::size_t n = 0; n < cells.size(); ++n)
        for (const auto& [allowed, turn] :
             {std::pair(turns.across, Turn::Across), {turns.down, Turn::Down}, {turns.quarter, Turn::Right}})
            if (const Cell next = turned(cells[n], turn, false);
                allowed && std::ranges::count(cells, next) == 0)
                cells.push_back(next);
    for (const Cell cell : cells)
        candidates_.push_back(
            {cell, shownBy(marks, cell), weight * (turns.prefersPlain && cell.flags() != 0 ? 1e-6 : 1)});
}

void TerrainBrush::measureDistances()
{
    const std::size_t count = std::min<std::size_t>(set_.terrains.size(), TerrainSet::mostTerrains) + 1;
    distances_.assign(count, std::vector(count, unreachable));
    for (const Candidate& candidate : candidates_)
        for (std::size_t a = 0; a < compass.size(); ++a)
            for (std::size_t b = 0; b < compass.size(); ++b)
                if (set_.uses(a) && set_.uses(b))
                    distances_[candidate.marks[a]][candidate.marks[b]] = 1;
    for (std::size_t via = 0; via < count; ++via) {
        distances_[via][via] = 0;
        for (std::vector<int>& from : distances_)
            for (std::size_t to = 0; to < count; ++to)
                from[to] = std::min(from[to], from[via] + distances_[via][to]);
    }
}

TerrainMarks TerrainBrush::marksOf(Cell cell) const
{
    const auto found = cell.tileset() == choice_.tileset ? set_.marks.find(cell.id()) : set_.marks.end();
    return found != set_.marks.end() ? shownBy(found->second, cell) : TerrainMarks{};
}

std::vector<std::pair<Point, std::size_t>> TerrainBrush::cellsAt(Spot spot)
{
    std::vector<std::pair<Point, std::size_t>> cells;
    for (std::size_t n = 0; n < compass.size(); ++n)
        if (const Point twice = Point{spot.first, spot.second} - compass[n];
            twice.x % 2 == 0 && twice.y % 2 == 0)
            cells.emplace_back(Point{twice.x / 2, twice.y / 2}, n);
    return cells;
}

std::uint8_t TerrainBrush::markAround(const CellDraft& cells, Spot spot) const
{
    for (const auto& [place, way] : cellsAt(spot))
        if (const std::uint8_t mark = marksOf(cells.at(geometry_.fromLattice(place)))[way]; mark != 0)
            return mark;
    return 0;
}

const TerrainBrush::Candidate* TerrainBrush::choose(const TerrainMarks& wanted,
                                                    const std::array<bool, 8>& fixed, Cell present)
{
    const auto misfitOf = [&](const Candidate& candidate) {
        std::int64_t misfit = 0;
        for (std::size_t n = 0; n < wanted.size(); ++n) {
            const std::uint8_t mark = candidate.marks[n];
            // Where nothing is wanted and no tile has nothing, the brush's own terrain is best.
            const int distance =
                mark == wanted[n] ? 0 : 2 * distances_[wanted[n]][mark] - (mark == choice_.terrain ? 1 : 0);
            misfit += std::int64_t{distance} * (fixed[n] ? 16 * unreachable : 1);
        }
        return misfit;
    };
    const Candidate* best = nullptr;
    std::int64_t least = INT64_MAX;
    double weights = 0;
    for (const Candidate& candidate : candidates_) {
        const std::int64_t misfit = misfitOf(candidate);
        if (misfit == 0 && candidate.cell == present)
            return &candidate;
        if (misfit > least)
            continue;
        weights = (std::exchange(least, misfit) > misfit ? 0 : weights) + candidate.weight;
        if (weights <= candidate.weight ||
            std::uniform_real_distribution(0.0, weights)(random_) < candidate.weight)
            best = &candidate;
    }
    return best;
}

void TerrainBrush::paint(CellDraft& cells, Position pixel, bool whole,
                         const std::function<bool(Point)>& mayChange)
{
    const Point under = geometry_.cellAt(pixel);
    const Rect box = geometry_.boxOf(under);
    const Position from{(pixel.x - box.x) / box.width - 0.5, (pixel.y - box.y) / box.height - 0.5};
    const std::size_t nearest = nearestDirection(set_, alongLattice(geometry_, from));
    const auto spotOf = [](Point place, std::size_t way) {
        return Spot{2 * place.x + compass[way].x, 2 * place.y + compass[way].y};
    };

    std::map<Spot, std::uint8_t> settled;
    std::deque<Point> queue;
    std::set<Spot> queued;
    const auto settle = [&](Spot spot, std::uint8_t mark, bool painted) {
        settled.try_emplace(spot, mark);
        for (const auto& [place, way] : cellsAt(spot)) {
            const TerrainMarks present = marksOf(cells.at(geometry_.fromLattice(place)));
            if ((painted || (present != TerrainMarks{} && present[way] != mark)) &&
                mayChange(geometry_.fromLattice(place)) && queued.emplace(place.x, place.y).second)
                queue.push_back(place);
        }
    };
    for (std::size_t way = 0; way < compass.size(); ++way)
        if (set_.uses(way) && (whole || way == nearest))
            settle(spotOf(geometry_.toLattice(under), way), static_cast<std::uint8_t>(choice_.terrain), true);

    // A set that lacks tiles could pass the change on for ever.
    for (int left = 256; left > 0 && !queue.empty(); --left, queue.pop_front()) {
        const Point place = queue.front();
        const Point at = geometry_.fromLattice(place);
        TerrainMarks wanted = marksOf(cells.at(at));
        const bool known = wanted != TerrainMarks{};
        std::array<bool, 8> fixed{};
        for (std::size_t way = 0; way < compass.size(); ++way) {
            const auto found = settled.find(spotOf(place, way));
            fixed[way] = found != settled.end();
            wanted[way] = fixed[way]                 ? found->second
                          : known || !set_.uses(way) ? wanted[way]
                                                     : markAround(cells, spotOf(place, way));
        }
        const Candidate* best = choose(wanted, fixed, cells.at(at));
        if (!best || (!known && best->cell.empty()))
            continue;
        cells.set(at, best->cell);
        for (std::size_t way = 0; way < compass.size(); ++way)
            if (set_.uses(way) && !fixed[way])
                settle(spotOf(place, way), best->marks[way], false);
    }
}

} // namespace tabard
