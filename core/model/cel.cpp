#include "core/model/cel.h"

namespace tabard {

TexelImage Cel::read(Rect area) const
{
    TexelImage image(area.size());
    grid.forEachIn(area, [&](int index) {
        if (const auto& chunk = chunks[index])
            image.paste(*chunk, chunk->bounds(), grid.area(index).origin() - area.origin());
    });
    return image;
}

Rect Cel::usedArea() const
{
    Rect used;
    chunks.forEach([&](int index, const TexelImage&) { used = used.united(grid.area(index)); });
    return used;
}

} // namespace tabard
