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

std::vector<Rect> Cel::usedParts() const
{
    std::vector<Rect> runs;
    chunks.forEach([&](int index, const Chunk&) {
        const Rect area = grid.area(index);
        if (!runs.empty() && runs.back().y == area.y && runs.back().right() == area.x)
            runs.back().width += area.width;
        else
            runs.push_back(area);
    });
    std::vector<Rect> parts;
    for (const Rect run : runs) {
        if (!parts.empty() && parts.back().x == run.x && parts.back().width == run.width &&
            parts.back().bottom() == run.y)
            parts.back().height += run.height;
        else
            parts.push_back(run);
    }
    return parts;
}

} // namespace tabard
