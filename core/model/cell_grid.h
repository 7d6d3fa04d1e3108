#pragma once

#include "core/model/pixel_set.h"
#include "core/model/shared_array.h"

#include <array>
#include <functional>
#include <map>

namespace tabard {

/// One place of a tile layer: a tile of one of the map's tilesets, and how it is turned. The default is
/// empty.
struct Cell {
    /// Tiled's. A tile is mirrored about its diagonal first; on a hexagonal map that bit is a turn of 60
    /// degrees.
    static constexpr std::uint32_t across = 0x80000000;
    static constexpr std::uint32_t down = 0x40000000;
    static constexpr std::uint32_t diagonal = 0x20000000;
    static constexpr std::uint32_t third = 0x10000000;
    static constexpr std::uint32_t allFlags = 0xF0000000;

    std::uint32_t bits = 0;

    /// Tileset -1 keeps a number that belongs to none.
    static constexpr Cell of(int tileset, int id, std::uint32_t flags = 0)
    {
        return {flags | static_cast<std::uint32_t>((tileset + 1) << 20 | id)};
    }

    constexpr bool empty() const { return (bits & ~allFlags) == 0; }
    constexpr int tileset() const { return static_cast<int>(bits >> 20 & 0xFF) - 1; }
    constexpr int id() const { return static_cast<int>(bits & 0xFFFFF); }
    constexpr std::uint32_t flags() const { return bits & allFlags; }
    constexpr bool has(std::uint32_t flag) const { return (bits & flag) != 0; }
    constexpr Cell plain() const { return {bits & ~allFlags}; }
    constexpr Cell withId(int other) const { return of(tileset(), other, flags()); }
    friend constexpr auto operator<=>(Cell, Cell) = default;
};

/// Cells without end in every direction, in chunks that copies share.
class CellGrid {
public:
    static constexpr int side = 32;
    using Chunk = std::array<Cell, std::size_t{side} * side>;

    /// Chunks are counted from the one that starts at cell (0, 0). Null if it is empty.
    const Chunk* chunk(Point place) const
    {
        const auto& row = rows_[folded(place.y)];
        return row ? (*row)[folded(place.x)].get() : nullptr;
    }
    static Point chunkOf(Point cell) { return {floorDivided(cell.x, side), floorDivided(cell.y, side)}; }
    static Rect areaOf(Point place) { return {place.x * side, place.y * side, side, side}; }
    static std::size_t offsetOf(Point cell) { return (cell.y & (side - 1)) * side + (cell.x & (side - 1)); }

    Cell at(Point cell) const
    {
        const Chunk* found = chunk(chunkOf(cell));
        return found ? (*found)[offsetOf(cell)] : Cell{};
    }
    /// Row by row.
    std::vector<Cell> read(Rect area) const;
    /// The smallest area that holds every tile.
    Rect bounds() const;

    /// Calls `visit(place)` for each chunk that is not one and the same in both.
    void forEachDifference(const CellGrid& other, const std::function<void(Point)>& visit) const;
    /// Calls `visit(point, cell)` for each cell that is not empty.
    template <class Visit>
    void forEach(const Visit& visit) const
    {
        forEachDifference({}, [&](Point place) {
            const Chunk& cells = *chunk(place);
            forEachPoint({side, side}, [&](Point p, std::size_t i) {
                if (!cells[i].empty())
                    visit(areaOf(place).origin() + p, cells[i]);
            });
        });
    }

private:
    friend class CellDraft;
    /// 0, -1, 1, -2, ... become 0, 1, 2, 3, ...
    static int folded(int n) { return n >= 0 ? 2 * n : -2 * n - 1; }
    static int unfolded(int n) { return n % 2 == 0 ? n / 2 : -(n + 1) / 2; }

    SharedArray<SharedArray<Chunk>> rows_;
};

/// A grid being edited. A chunk is cloned when first touched; the grid it started from never changes.
class CellDraft {
public:
    explicit CellDraft(CellGrid start = {}) : grid_(std::move(start)) {}
    CellDraft(const CellDraft&) = delete;
    CellDraft& operator=(const CellDraft&) = delete;
    ~CellDraft() = default;

    Cell at(Point cell) const;
    void set(Point cell, Cell value)
    {
        if (const Point place = CellGrid::chunkOf(cell); !last_ || place != lastPlace_)
            touch(place);
        (*last_)[CellGrid::offsetOf(cell)] = value.empty() ? Cell{} : value;
    }
    /// Chunks that came out as they were are still shared. The draft can go on being edited.
    const CellGrid& freeze();

private:
    void touch(Point place);

    CellGrid grid_;
    /// By row and then column.
    std::map<std::pair<int, int>, std::shared_ptr<CellGrid::Chunk>> touched_;
    CellGrid::Chunk* last_ = nullptr;
    Point lastPlace_;
};

} // namespace tabard
