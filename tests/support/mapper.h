#pragma once

#include "tests/support/artist.h"
#include "tests/support/scratch.h"
#include "widgets/map/tile_view.h"

namespace tabard::test {

/// An artist with a new map of 8x4 cells, and the sample's tileset.
class Mapper : public Artist {
public:
    Mapper()
    {
        copySamples();
        keys("Ctrl+Shift+N");
        enter("new.columns", "8");
        enter("new.rows", "4");
        keys("Return");
        keys("Ctrl+T");
        chooseFile(scratch / "village.png");
        keys("Return");
    }

    MapPtr map() { return workspace().map(); }
    static Point middleOf(Point cell) { return {cell.x * 16 + 8, cell.y * 16 + 8}; }
    void sweep(Point from, Point to) { drag(middleOf(from), middleOf(to)); }

    void pickTiles(Point from, Point to)
    {
        auto* view = find<TileView>("tiles.view");
        dragIn(view->viewport(), view->rectOf(from).center(), view->rectOf(to).center());
        find("canvas")->setFocus();
    }

    /// Tile 0 is "a", and the rows are joined by "/".
    std::string cells()
    {
        std::string text;
        forEachPoint({8, 4}, [&](Point p, std::size_t i) {
            const Cell cell = map()->layers[0]->cells.at(p);
            text += i > 0 && p.x == 0 ? "/" : "";
            text += cell.empty() ? '.' : static_cast<char>('a' + cell.id());
        });
        return text;
    }

    Scratch scratch;
};

} // namespace tabard::test
