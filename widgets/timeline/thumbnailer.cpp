#include "widgets/timeline/thumbnailer.h"

#include "widgets/workspace/bridge.h"

namespace tabard {

QImage Thumbnailer::thumbnail(const Sprite& sprite, const CelPtr& cel, int side, PaintBudget& budget)
{
    // Several screens' worth.
    constexpr std::size_t mostKept = 4096;
    if (kept_.size() > mostKept)
        std::erase_if(kept_, [](const auto& entry) { return entry.first.expired(); });
    if (kept_.size() > mostKept)
        kept_.clear();

    const auto palette = sprite.indexed() ? sprite.palette : nullptr;
    Kept& kept = kept_[cel];
    if ((kept.palette != palette || kept.side != side) && budget.allows())
        kept = {palette, side, make(sprite, *cel, side).convertToFormat(QImage::Format_ARGB32_Premultiplied)};
    return kept.picture;
}

QImage Thumbnailer::make(const Sprite& sprite, const Cel& cel, int side)
{
    const int longest = std::max(sprite.size.width, sprite.size.height);
    const int step = partsCovering(longest, 2 * side);
    const Size size{partsCovering(sprite.size.width, step), partsCovering(sprite.size.height, step)};
    if (step != step_ || cel.grid.canvas != sampled_.grid.canvas) {
        step_ = step;
        sampled_ = {};
        samples_.assign(size.area(), {});
    }
    cel.chunks.forEachDifference(sampled_.chunks, [&](int index) {
        const Rect area = cel.grid.area(index);
        const Chunk* chunk = cel.chunks[index].get();
        for (int y = partsCovering(area.y, step); y * step < area.bottom(); ++y)
            for (int x = partsCovering(area.x, step); x * step < area.right(); ++x)
                samples_[y * size.width + x] =
                    chunk ? chunk->at(Point{x * step, y * step} - area.origin()) : Texel{};
    });
    sampled_ = cel;

    std::vector<Rgba> colours(samples_.size());
    std::ranges::transform(samples_, colours.begin(), [&](Texel texel) { return sprite.colourOf(texel); });
    const QImage image = toImage(viewOf(colours, size));
    const int zoom = side / longest;
    return zoom >= 1 ? image.scaled(image.size() * zoom)
                     : image.scaled(side, side, Qt::KeepAspectRatio, Qt::SmoothTransformation);
}

} // namespace tabard
