#pragma once

#include "core/model/tile_map.h"

#include <random>
#include <set>

namespace tabard {

struct TerrainChoice {
    int tileset = 0;
    int set = 0;
    /// 0 takes terrain away.
    int terrain = 1;

    /// Null if the map has no such set or terrain.
    const TerrainSet* in(const TileMap& map) const;
    friend bool operator==(TerrainChoice, TerrainChoice) = default;
};

/// The corner or side, among those that the set uses, that is nearest to a place in a tile, which runs from
/// -0.5 to 0.5.
std::size_t nearestDirection(const TerrainSet& set, Position inTile);

/// Gives the terrain to the tile's corner or side that is nearest to that place in it.
void markTerrain(TileMap& map, TerrainChoice choice, int tile, Position inTile);
/// With its marks. A set goes with its last terrain.
void removeTerrain(TileMap& map, TerrainChoice choice);

/// Paints the corners and sides of cells, and chooses the tiles around them to fit.
class TerrainBrush {
public:
    /// The choice must be in the map.
    TerrainBrush(const TileMap& map, TerrainChoice choice, std::uint32_t seed);

    /// The corner or side that is nearest to the pixel, or with `whole` all of its cell's.
    void paint(CellDraft& cells, Position pixel, bool whole, const std::function<bool(Point)>& mayChange);

private:
    struct Candidate {
        Cell cell;
        TerrainMarks marks{};
        double weight = 1;
    };
    /// Corners and sides are named on a lattice that is twice as fine as the cells'.
    using Spot = std::pair<int, int>;

    void addCandidates(const Tileset& tileset, int id, const TerrainMarks& marks);
    void measureDistances();
    TerrainMarks marksOf(Cell cell) const;
    /// The cells that touch it, on their own lattice, each with the way from it to the spot.
    static std::vector<std::pair<Point, std::size_t>> cellsAt(Spot spot);
    std::uint8_t markAround(const CellDraft& cells, Spot spot) const;
    const Candidate* choose(const TerrainMarks& wanted, const std::array<bool, 8>& fixed, Cell present);

    MapGeometry geometry_;
    TerrainSet set_;
    TerrainChoice choice_;
    std::vector<Candidate> candidates_;
    /// How many tiles it takes to get from one terrain to another.
    std::vector<std::vector<int>> distances_;
    std::minstd_rand random_;
};

} // namespace tabard
