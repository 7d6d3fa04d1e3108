#include "core/edit/map_operations.h"
#include "core/model/draft.h"
#include "core/render/flatten.h"
#include "core/render/tile_merger.h"
#include "core/surface/convert.h"

#include <cmath>

namespace tabard {

Result<MapPtr> mapFromMockUp(const Sprite& picture, Size cell, bool mirrors, const std::string& name)
{
    const Size grid{partsCovering(picture.size.width, cell.width),
                    partsCovering(picture.size.height, cell.height)};
    auto start = newMap({.size = grid, .tile = cell}, false, name);
    if (!start)
        return start;
    TexelImage texels = flatten(picture, 0);
    std::ranges::replace_if(texels.values(), [](Rgba value) { return value.a == 0; }, Rgba{});
    const SurfaceView view = viewOf(texels.values(), texels.size());
    TileMerger tiles(cell, mirrors);
    CellDraft cells;
    forEachPoint(grid, [&](Point p, std::size_t) {
        const Rect area = Rect::at({p.x * cell.width, p.y * cell.height}, cell).intersected(picture.bounds());
        if (pixelsWhere(area, [&](Point at) { return view.at(at) != 0; }).empty() ||
            tiles.count() == limits::tilesInSet)
            return;
        const TileMerger::Use use = tiles.add(view, area.origin());
        cells.set(p, Cell::of(0, use.number, use.flags));
    });
    if (tiles.count() == 0 || tiles.count() == limits::tilesInSet)
        return fail(tiles.count() == 0 ? Message::tr("every frame is empty")
                                       : Message::tr("tile %1 is past the limit of %2 in a tileset")
                                             .arg(tiles.count())
                                             .arg(limits::tilesInSet));

    const auto columns = static_cast<int>(std::ceil(std::sqrt(tiles.count())));
    const Surface sheet = tiles.sheet(columns);
    TexelImage gathered(sheet.size());
    convert(mutableViewOf(gathered.values(), sheet.size()), sheet.view());
    Sprite outline = Sprite::blank(sheet.size(), picture.mode, name);
    outline.palette = picture.palette;
    outline.transparentIndex = picture.transparentIndex;
    Draft draft(std::move(outline));
    draft.cel({}).paste(gathered, gathered.bounds(), {});

    TileMap map = **start;
    map.editLayer(0).cells = cells.freeze();
    map.pictures = {{.sprite = draft.snapshot(), .edited = true}};
    map.tilesets = {std::make_shared<const Tileset>(
        Tileset{.name = name, .tile = cell, .image = {0}, .columnsAssumed = columns})};
    return std::make_shared<const TileMap>(std::move(map));
}

} // namespace tabard
