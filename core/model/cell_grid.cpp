#include "core/model/cell_grid.h"

namespace tabard {

std::vector<Cell> CellGrid::read(Rect area) const
{
    std::vector<Cell> cells(area.size().area());
    for (int y = area.y; y < area.bottom(); ++y) {
        for (int x = area.x, length = 0; x < area.right(); x += length) {
            length = std::min(side - (x & (side - 1)), area.right() - x);
            if (const Chunk* found = chunk(chunkOf({x, y})))
                std::copy_n(&(*found)[offsetOf({x, y})], length,
                            &cells[std::size_t{1} * (y - area.y) * area.width + x - area.x]);
        }
    }
    return cells;
}

Rect CellGrid::bounds() const
{
    Rect chunks;
    forEachDifference({}, [&](Point place) { chunks = chunks.united(Rect::at(place, {1, 1})); });
    const Rect inner{chunks.x + 1, chunks.y + 1, chunks.width - 2, chunks.height - 2};
    Rect area;
    forEachDifference({}, [&](Point place) {
        const Chunk& cells = *chunk(place);
        forEachPoint(inner.contains(place) ? Size{} : Size{side, side}, [&](Point p, std::size_t i) {
            if (!cells[i].empty())
                area = area.united(Rect::at(areaOf(place).origin() + p, {1, 1}));
        });
    });
    return area;
}

void CellGrid::forEachDifference(const CellGrid& other, const std::function<void(Point)>& visit) const
{
    const SharedArray<Chunk> none;
    rows_.forEachDifference(other.rows_, [&](int y) {
        (rows_[y] ? *rows_[y] : none).forEachDifference(other.rows_[y] ? *other.rows_[y] : none, [&](int x) {
            visit({unfolded(x), unfolded(y)});
        });
    });
}

Cell CellDraft::at(Point cell) const
{
    const Point place = CellGrid::chunkOf(cell);
    const auto found = touched_.find({place.y, place.x});
    return found != touched_.end() ? (*found->second)[CellGrid::offsetOf(cell)] : grid_.at(cell);
}

void CellDraft::touch(Point place)
{
    auto& own = touched_[{place.y, place.x}];
    if (const CellGrid::Chunk* old = grid_.chunk(place); !own)
        own = std::make_shared<CellGrid::Chunk>(old ? *old : CellGrid::Chunk{});
    last_ = own.get();
    lastPlace_ = place;
}

const CellGrid& CellDraft::freeze()
{
    using Row = SharedArray<CellGrid::Chunk>;
    static const CellGrid::Chunk blank{};
    std::map<int, Row> rows;
    for (const auto& [place, cells] : touched_) {
        const CellGrid::Chunk* old = grid_.chunk({place.second, place.first});
        if (*cells == (old ? *old : blank))
            continue;
        const auto& row = grid_.rows_[CellGrid::folded(place.first)];
        rows.try_emplace(place.first, row ? *row : Row())
            .first->second.set(CellGrid::folded(place.second), *cells == blank ? nullptr : cells);
    }
    for (auto& [y, row] : rows)
        grid_.rows_.set(CellGrid::folded(y),
                        row.empty() ? nullptr : std::make_shared<const Row>(std::move(row)));
    touched_.clear();
    last_ = nullptr;
    return grid_;
}

} // namespace tabard
